// A headless browser has no push service and no tray, so both are stood in for. Nothing here sends a real notice.
import { createECDH } from "node:crypto";
import { expect, test } from "./fixtures.ts";
import { takeTurn } from "./spheres/spheres-steps.ts";
import { api } from "./steps.ts";

test.use({ serviceWorkers: "allow" });

const KEYS = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };

/** The subscription is kept in localStorage, where a test can take it away. */
function standInForPush(keys) {
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "granted" });
  Notification.requestPermission = async () => "granted";
  const held = () => {
    const { endpoint } = localStorage;
    const unsubscribe = async () => localStorage.removeItem("endpoint");
    return endpoint ? { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe } : null;
  };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async () => {
    if (localStorage.broken) throw new DOMException("No push service", "AbortError");
    localStorage.endpoint ??= `https://fcm.googleapis.com/${crypto.randomUUID()}`;
    return held();
  };
}

const storedEndpoint = async (page) => (await api(page, "GET", "/me/push")).endpoint;
const heldEndpoint = (page) => page.evaluate(() => localStorage.endpoint);

async function withNotices(page, name) {
  await page.addInitScript(standInForPush, KEYS);
  const { player } = await api(page, "POST", "/players", { name });
  await page.goto("/me");
  await page.getByLabel("Notices on this device").click();
  await expect(page.getByRole("button", { name: "Send me a test" })).toBeVisible();
  return player;
}

/** The server first forgets the subscription, so that it can have nowhere to send a notice. */
async function tableWithFriend(page, friend) {
  await api(page, "DELETE", "/me/push");
  const seats = [{ kind: "open" }, { kind: "me" }, { kind: "bot", level: 1 }, { kind: "bot", level: 1 }];
  await api(friend, "POST", "/players", { name: "Bo" });
  const { id } = await api(friend, "POST", "/tables", { game: "spheres", seats });
  await api(page, "POST", `/tables/${id}/join`, {});
  return id;
}

test("notices follow the device's language when it changes", async ({ page }) => {
  await withNotices(page, "Ann");
  await page.getByRole("button", { name: "Language: English" }).click();
  await page.getByRole("button", { name: "Deutsch" }).click();
  await expect.poll(async () => (await api(page, "GET", "/me/push")).language).toBe("de");
});

test("a lost subscription is repaired for all who share the browser, and a usual visit asks nothing", async ({
  page,
}) => {
  const ann = await withNotices(page, "Ann");
  await withNotices(page, "Kid");
  const first = await heldEndpoint(page);
  const asked = [];
  page.on("request", (request) => request.url().endsWith("/push") && asked.push(request.method()));
  await page.goto("/", { waitUntil: "networkidle" });
  expect(asked).toEqual([]);

  await page.evaluate(() => localStorage.removeItem("endpoint"));
  await Promise.all([page.waitForResponse((answer) => answer.request().method() === "PUT"), page.goto("/")]);
  expect(asked).toEqual(["GET", "PUT"]);
  await api(page, "PUT", "/browser/player", { id: ann.id });
  const second = await heldEndpoint(page);
  expect([second === first, await storedEndpoint(page)]).toEqual([false, second]);

  // The server drops a subscription that the push service calls dead, though the browser still holds it.
  await api(page, "DELETE", "/me/push");
  await page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await page.goto("/");
  await expect.poll(() => storedEndpoint(page)).not.toBeNull();
  expect(await storedEndpoint(page)).not.toBe(second);
});

test("notices come back with a player who signs out and in again", async ({ page }) => {
  await withNotices(page, "Ann");
  const { code } = await api(page, "POST", "/me/recovery-code", {});
  const [device] = (await api(page, "GET", "/me/devices")).devices;
  await api(page, "DELETE", `/me/devices/${device.id}`);
  await page.goto(`/sign-in#${code}`);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("Signed in as Ann")).toBeVisible();
  await expect.poll(() => storedEndpoint(page)).not.toBeNull();
  expect(await storedEndpoint(page)).toBe(await heldEndpoint(page));
});

test("the service worker renews a changed subscription by itself, and notices switched off stay off", async ({
  page,
}) => {
  const ann = await withNotices(page, "Ann");
  await withNotices(page, "Kid");
  await page.getByLabel("Notices on this device").click();
  await expect(page.getByRole("button", { name: "Send me a test" })).toBeHidden();
  const renewed = { endpoint: "https://fcm.googleapis.com/renewed", keys: KEYS };
  await page
    .context()
    .serviceWorkers()[0]
    .evaluate((subscription) => {
      PushManager.prototype.subscribe = async () => subscription;
      const started = [];
      const event = Object.assign(new Event("pushsubscriptionchange"), {
        waitUntil: (work) => started.push(work),
      });
      self.dispatchEvent(event);
      return Promise.all(started);
    }, renewed);
  await page.goto("/", { waitUntil: "networkidle" });
  expect(await storedEndpoint(page)).toBeNull();
  await api(page, "PUT", "/browser/player", { id: ann.id });
  expect(await storedEndpoint(page)).toBe(renewed.endpoint);
});

for (const [loss, stored] of [
  ["cannot be repaired", { broken: "yes" }],
  ["has lost its permission", { permission: "default" }],
]) {
  test(`a subscription that ${loss} is offered again`, async ({ page, visitor }) => {
    const ann = await withNotices(page, "Ann");
    await page.evaluate((items) => void Object.assign(localStorage, items).removeItem("endpoint"), {
      ...stored,
      [`parlour:offered:notices:${ann.id}`]: "true",
    });
    await page.goto(`/t/${await tableWithFriend(page, await visitor())}`);
    await takeTurn(page);
    await expect(page.getByText("Want a notice when it is your turn?")).toBeVisible();
  });
}

test("opening a table clears its notices for that player, and no others", async ({ page, visitor }) => {
  const ann = await withNotices(page, "Ann");
  const id = await tableWithFriend(page, await visitor());
  const tray = [`/t/${id}?as=${ann.id}`, `/t/${id}?as=KID`, `/t/OTHER?as=${ann.id}`];
  await page.addInitScript((paths) => {
    window.tray = new Set(paths);
    ServiceWorkerRegistration.prototype.getNotifications = async () =>
      [...window.tray].map((data) => ({ data, close: () => window.tray.delete(data) }));
  }, tray);
  await page.goto(`/t/${id}`);
  await expect.poll(() => page.evaluate(() => [...window.tray])).toEqual(tray.slice(1));
});

test("a test notice says that it was refused, or taken, and then that it arrived", async ({ page }) => {
  const ann = await withNotices(page, "Ann");
  for (const [outcome, status, told] of [
    ["refused", 403, "Google refused it, with status 403."],
    ["sent", 201, "Google has taken it."],
  ]) {
    // In the page, since a route would not catch what passes a service worker.
    await page.evaluate(
      (delivery) => {
        window.fetch = async () => Response.json({ delivery });
      },
      { outcome, status, service: "Google" },
    );
    await page.getByRole("button", { name: "Send me a test" }).click();
    await expect(page.getByText(told)).toBeVisible();
  }
  await page
    .context()
    .serviceWorkers()[0]
    .evaluate(
      (data) => {
        self.navigator.setAppBadge = async () => {};
        self.registration.showNotification = async () => {};
        self.dispatchEvent(new PushEvent("push", { data }));
      },
      JSON.stringify({ title: "Test", body: "", tableId: null, playerId: ann.id }),
    );
  await expect(page.getByText("The test reached this device.")).toBeVisible();
});

test("sound is started during the first press, on any page", async ({ visitor }) => {
  const page = await visitor("phone");
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.startedDuring = window.event?.type;
      }
    };
  });
  await page.goto("/");
  await page.getByRole("heading").first().tap();
  expect(await page.evaluate(() => window.startedDuring)).toBe("touchend");
});

for (const [system, advice] of [
  ["iPhone; CPU iPhone OS 16_3 like Mac OS X) Version/16.3", "notices need iOS 16.4 or later"],
  ["iPhone; CPU iPhone OS 17_1_2 like Mac OS X) CriOS/120.0", "Before iOS 17.2 it opens signed out"],
  ["Macintosh; Intel Mac OS X 10_15_7) Version/16.6", "Before iOS 17.2 it opens signed out"],
  [
    "iPhone; CPU iPhone OS 17_2 like Mac OS X) Version/17.2",
    "On an iPhone or iPad, notices need the Home Screen",
  ],
]) {
  test(`${system} is told: ${advice}`, async ({ visitor }) => {
    const page = await visitor("phone", { userAgent: `Mozilla/5.0 (${system} Safari/604.1` });
    await page.addInitScript(() => {
      navigator.standalone = false;
      Reflect.deleteProperty(window, "PushManager");
    });
    await api(page, "POST", "/players", { name: "Ann" });
    await page.goto("/me");
    await expect(page.getByText(advice)).toBeVisible();
  });
}

// Keeping a seat and a game over days: devices, recovery, lost seats, being offline, chat and deadlines.

import { expect, test } from "../fixtures.ts";
import { boardOn, square, takeTurn } from "../spheres/spheres-steps.ts";
import { api, isKept, status, tableOf } from "../steps.ts";

/** Ann, to move on the first page, against Bo on the second. */
async function duel(ann, bo, request = {}) {
  await api(ann, "POST", "/players", { name: "Ann" });
  await api(bo, "POST", "/players", { name: "Bo" });
  return another(ann, bo, request);
}

async function another(ann, bo, request = {}) {
  const seats = [{ kind: "me" }, { kind: "open" }, { kind: "bot", level: 1 }, { kind: "bot", level: 1 }];
  const { id } = await api(ann, "POST", "/tables", { game: "spheres", seats, ...request });
  await api(bo, "POST", `/tables/${id}/join`, {});
  return `/t/${id}`;
}

test("a player moves to a second browser by link and plays on, and whoever was there is kept", async ({
  page: ann,
  visitor,
}) => {
  const tablet = await visitor("phone");
  const table = await duel(ann, tablet);
  await ann.goto("/me");
  await ann.getByRole("button", { name: "Add a device" }).click();
  await tablet.goto(await ann.getByRole("textbox", { name: "Link" }).inputValue());
  await tablet.getByRole("button", { name: "Sign in" }).click();
  await tablet.getByRole("link", { name: /Spheres with Bo Your turn/ }).click();
  await takeTurn(tablet);
  await expect(status(tablet)).toHaveText("Waiting for Bo");

  await tablet.goto("/me");
  await tablet.getByRole("button", { name: "Bo", exact: true }).click();
  await expect(tablet.getByRole("heading", { level: 1 })).toHaveText("Bo");
  await tablet.goto(table);
  await expect(status(tablet)).toHaveText("Your turn");
});

test("a player is offered a recovery code after their first move, clears cookies and recovers by it", async ({
  page: ann,
  visitor,
}) => {
  await ann.addInitScript(() => Reflect.deleteProperty(window, "PushManager"));
  const table = await duel(ann, await visitor());
  await ann.goto(table);
  await expect(status(ann)).toHaveText("Your turn");
  await expect(ann.getByRole("region", { name: "A question for you" })).toBeHidden();
  await takeTurn(ann);
  await ann.getByRole("button", { name: "Get a code" }).click();
  const code = await ann.locator("code").textContent();

  await ann.context().clearCookies();
  await ann.goto("/sign-in");
  await ann.getByRole("textbox").fill(code.slice(2));
  await ann.keyboard.press("Enter");
  await expect(ann.getByText("That code is mistyped.")).toBeVisible();
  await ann.getByRole("textbox").fill(code.toLowerCase());
  await ann.keyboard.press("Enter");
  await expect(ann.getByRole("link", { name: /Spheres with Bo/ })).toBeVisible();
});

test("a player who comes back in another browser gets their seat back from a friend", async ({
  page: ann,
  visitor,
}) => {
  const [chatApp, browser] = [await visitor("phone"), await visitor("phone")];
  const table = await duel(ann, chatApp);
  await Promise.all([ann, browser].map((page) => page.goto(table)));
  await takeTurn(ann);
  await browser.getByRole("button", { name: "This is my seat" }).click();
  await browser.getByRole("button", { name: "I am Bo" }).click();
  await ann.getByRole("button", { name: "Give it to them" }).click();
  await takeTurn(browser);
  await expect(status(ann)).toHaveText("Your turn");
  await chatApp.goto(table);
  const resignOffers = async (page) => {
    await page.getByRole("button", { name: "Table menu" }).click();
    await expect(page.getByRole("button", { name: "Seats" })).toBeVisible();
    return page.getByRole("button", { name: "Resign" }).count();
  };
  expect(await resignOffers(browser)).toBe(0);
  await chatApp.getByRole("button", { name: "Take it back" }).click();
  await expect(status(chatApp)).toHaveText("Waiting for Ann");
  expect(await resignOffers(chatApp)).toBe(1);
});

test("a removed player is told so, and is offered no seat", async ({ page: ann, visitor }) => {
  const bo = await visitor("phone");
  const table = await duel(ann, bo);
  await bo.goto(table);
  await api(ann, "PUT", `/tables/${table.slice("/t/".length)}/seats/1`, { kind: "open" });
  await expect(bo.getByText("The host removed you from this table.")).toBeVisible();
  await expect(bo.getByRole("button", { name: /^Join|This is my seat/ })).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a move made offline is kept through a reload and arrives once", async ({
    page: ann,
    visitor,
    server,
  }) => {
    const table = await duel(ann, await visitor());
    await ann.goto(table);
    await expect(status(ann)).toHaveText("Your turn");
    await isKept(ann);
    await server.kill();
    await square(ann, "B2").click();
    await expect(status(ann)).toHaveText("Reconnecting. Your move is kept.");
    await ann.goto("/");
    await expect(ann.getByText("The games room cannot be reached.")).toBeVisible();
    await ann.getByRole("link", { name: /Spheres with Bo Your move is waiting to be sent/ }).click();
    await expect(status(ann)).toHaveText("Reconnecting. Your move is kept.");
    await expect.poll(async () => (await boardOn(ann))[6]).toBe(0);
    await ann.goto("/");

    await server.restart();
    await ann.getByRole("link", { name: /Spheres with Bo Waiting for Bo/ }).click();
    await expect(status(ann)).toHaveText("Waiting for Bo");
    expect(await tableOf(ann)).toMatchObject({ version: 1, state: { board: { 6: 0 } } });
  });
});

test("the title counts the tables waiting, the next is one press away, and chat stays text and can be muted", async ({
  page: ann,
  visitor,
}) => {
  const bo = await visitor();
  const first = await duel(ann, bo);
  const second = await another(ann, bo);
  await ann.goto(first);
  await expect(ann).toHaveTitle(/^\(2\) Your turn/);
  const say = (text) => api(bo, "POST", `/tables/${first.slice(3)}/chat`, { text });
  await say("<img src=x> hello");
  await ann.getByRole("button", { name: "Chat, 1 unread" }).click();
  await ann.getByRole("textbox", { name: "Message" }).fill("Hi");
  await ann.keyboard.press("Enter");
  const lines = ann.getByRole("log", { name: "Messages" }).locator("p");
  await expect(lines).toHaveText(["Bo <img src=x> hello", "Ann Hi"]);
  await ann.getByLabel("Mute the others").check();
  await expect(lines).toHaveText(["Ann Hi"]);
  await ann.keyboard.press("Escape");

  await takeTurn(ann);
  await expect(ann).toHaveTitle(/^\(1\) Waiting for Bo/);
  await ann.getByRole("link", { name: "Next game" }).click();
  await expect(ann).toHaveURL(second);
});

test("when a friend is late, the waiting player chooses what happens", async ({ page: bo, visitor }) => {
  await bo.goto(await duel(await visitor(), bo, { turnHours: 0.0003 }));
  await expect(bo.getByText("Ann has run out of time.")).toBeVisible();
  await bo.getByRole("button", { name: "Let the computer play" }).click();
  await expect(status(bo)).toHaveText("Your turn");
});

test("a pushed notice is shown as text, and leads to its table as the player that it was for", async ({
  visitor,
  server,
}) => {
  const page = await visitor("desktop", { permissions: ["notifications"], serviceWorkers: "allow" });
  const table = await duel(page, await visitor());
  const { player } = await api(page, "GET", "/me");
  await api(page, "POST", "/players", { name: "Kid" });
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [worker] = page.context().serviceWorkers();
  const notice = {
    title: "Your turn at Spheres",
    body: "With <b>Bo</b>.",
    tableId: table.slice(3),
    playerId: player.id,
  };
  // A headless browser has no tray for a notice and no icon for a badge, so the calls that would show them are caught.
  const shown = await worker.evaluate(
    (data) =>
      new Promise((resolve) => {
        self.navigator.setAppBadge = async () => {};
        self.registration.showNotification = async (title, options) => resolve({ title, ...options });
        self.dispatchEvent(new PushEvent("push", { data }));
      }),
    JSON.stringify(notice),
  );
  expect(shown).toMatchObject({
    title: notice.title,
    body: notice.body,
    renotify: true,
    tag: `${notice.tableId}:${player.id}`,
  });
  await page.goto(new URL(shown.data, server.url).href);
  await expect(status(page)).toHaveText("Your turn");
});

test("a spent quota says when the room opens again, and the page stops asking", async ({ page }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  let requests = 0;
  await page.route("/api/**", (route) => {
    requests++;
    return route.fulfill({ status: 429, contentType: "text/html", body: "Error 1027" });
  });
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(page.getByText(/free allowance for today.*opens again at \d/)).toBeVisible();
  await page.getByRole("link", { name: "You" }).click();
  await expect(page.getByRole("region", { name: "Who is playing?" })).toContainText("free allowance");
  expect(requests).toBe(1);
});

test("the operator's own rate rule is not taken for a spent quota", async ({ page }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  const headers = { "Retry-After": "10" };
  await page.route("/api/**", (route) => route.fulfill({ status: 429, headers, body: "Error 1015" }));
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(page.getByText("Too much is being asked from this network.")).toBeVisible();
  await page.unroute("/api/**");
  await page.getByRole("link", { name: "You" }).click();
  await expect(page.getByText(/free allowance|Too much/)).toHaveCount(0);
  await page.getByRole("link", { name: "Leaderboards" }).click();
  // An earlier test on this server may have left a score.
  const entry = page.getByRole("link", { name: /^Watch .* game$/ });
  await expect(entry.or(page.getByText(/No scores|Nobody/)).first()).toBeVisible();
});

test("a move that is refused as too fast is sent again", async ({ page, visitor }) => {
  let [sent, table] = [0, null];
  await page.routeWebSocket(/socket/, (near) => {
    const far = near.connectToServer();
    far.onMessage((text) => {
      table = JSON.parse(text).table;
      near.send(text);
    });
    near.onMessage((text) => {
      const { type, id } = JSON.parse(text);
      if (type !== "move" || sent++ > 0) return far.send(text);
      const error = { code: "rate-limit", reason: "request.too-fast", message: "Too fast." };
      near.send(JSON.stringify({ type: "refused", id, error, table }));
    });
  });
  await page.goto(await duel(page, await visitor("phone")));
  await expect.poll(() => table).not.toBeNull();
  await takeTurn(page);
  await expect.poll(async () => (await tableOf(page)).version).toBe(1);
  // The first try never reached the table. The second may have gone by either route.
  expect(sent).toBeGreaterThanOrEqual(1);
});

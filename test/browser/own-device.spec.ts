// What a page does when its network, its cookies or its player are not what it took them for.
import { expect, test } from "./fixtures.ts";
import { square } from "./spheres/spheres-steps.ts";
import { api, status, tableOf } from "./steps.ts";

const BOT = { kind: "bot", level: 1 };

async function invitation(host) {
  await api(host, "POST", "/players", { name: "Ann" });
  const seats = [{ kind: "me" }, { kind: "open" }, BOT, BOT];
  return `/t/${(await api(host, "POST", "/tables", { game: "spheres", seats })).id}`;
}

test("after five minutes with no server, a kept move goes within a second of its return", async ({
  page,
  server,
}) => {
  await page.clock.install();
  await page.goto(await invitation(page));
  await expect(status(page)).toHaveText("Your turn");
  await server.kill();
  await square(page, "B2").click();
  await expect(status(page)).toHaveText("Reconnecting. Your move is kept.");
  // From here the page's clock moves only when it is told to. Each attempt is given a moment to fail.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (let seconds = 0; seconds < 300; seconds += 15) {
    await page.clock.fastForward(15_000);
    await page.waitForTimeout(50);
  }
  await server.restart();
  expect((await tableOf(page)).version).toBe(0);
  await page.clock.runFor(1000);
  await expect.poll(async () => (await tableOf(page)).version).toBe(1);
});

test("with cookies blocked, joining names the cause", async ({ page, visitor }) => {
  const link = await invitation(await visitor());
  await page.route("**/api/players", async (route) => {
    const json = { player: { id: "0000000000000000", name: "Bo" }, token: "never kept" };
    await route.fulfill({ status: 201, json });
  });
  await page.goto(link);
  await page.getByLabel("Your name").fill("Bo");
  await page.getByRole("button", { name: "Join", exact: true }).click();
  await expect(page.getByText("This browser is blocking cookies").first()).toBeVisible();
});

for (const when of ["before", "after"])
  test(`a page whose device is signed out from elsewhere, ${when} its socket opens, says so and stops using the name`, async ({
    page,
    visitor,
  }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    const { promise: isLive, resolve: heard } = Promise.withResolvers();
    await page.routeWebSocket(/\/socket/, async (socket) => {
      if (when === "before") await released;
      socket.connectToServer().onMessage((text) => heard(socket.send(text)));
    });
    await page.goto(await invitation(page));
    await expect(status(page)).toHaveText("Your turn");
    if (when === "after") await isLive;
    const [[device], other] = [(await api(page, "GET", "/me/devices")).devices, await visitor()];
    await api(other, "POST", "/devices", { code: (await api(page, "POST", "/me/device-links")).code });
    await api(other, "DELETE", `/me/devices/${device.id}`);
    release();
    await expect(page.getByText("This device has been signed out.")).toBeVisible();
    await expect(page.getByLabel("Your name")).toBeVisible();
  });

test("a second sign-in link in the same tab uses its own code, whatever follows it", async ({
  page,
  visitor,
}) => {
  const links = [];
  for (const name of ["Ann", "Bo"]) {
    const owner = await visitor();
    await api(owner, "POST", "/players", { name });
    links.push((await api(owner, "POST", "/me/device-links")).url);
  }
  await page.goto(links[0]);
  await expect(page.getByRole("textbox")).not.toBeEmpty();
  await page.goto(`${links[1]}).`);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("Signed in as Bo")).toBeVisible();
});

test("Back returns to a leaderboard's period, and someone who keeps off it is told so", async ({ page }) => {
  await api(page, "POST", "/players", { name: "Ann" });
  await api(page, "PATCH", "/me", { hidden: true });
  await page.goto("/leaderboards");
  await page.getByText("This week").click();
  await page.getByRole("link", { name: "your page" }).click();
  await expect(page.getByLabel("Show me on the leaderboards")).not.toBeChecked();
  await expect(page.getByRole("region", { name: "Devices" })).toContainText(/Signed in .*\d{4}, \d+:\d\d/);
  await page.goBack();
  await expect(page.getByRole("radio", { name: "This week" })).toBeChecked();
});

test("a browser that is too old is told so in its language, and fetches no script", async ({ visitor }) => {
  const page = await visitor("phone", { locale: "de-DE" });
  await page.addInitScript("delete Array.prototype.toSorted");
  const scripts = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await page.goto("/");
  await expect(page.getByText("Dieser Browser ist zu alt")).toBeVisible();
  expect(scripts).toEqual([]);
});

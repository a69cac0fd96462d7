import { expect, test } from "../fixtures.ts";
import { takeTurn } from "../spheres/spheres-steps.ts";
import { api, standInForPage, status } from "../steps.ts";

async function duelWithChat(ann, bo) {
  await api(ann, "POST", "/players", { name: "Ann" });
  await api(bo, "POST", "/players", { name: "Bo" });
  const { id } = await api(ann, "POST", "/tables", { game: "spheres", options: { duel: true } });
  await api(bo, "POST", `/tables/${id}/join`, {});
  await api(bo, "POST", `/tables/${id}/chat`, { text: "</script>Your go" });
  return id;
}

test("a visit from a notice reads its chat and moves with nothing asked but the page, the socket and that the chat was seen", async ({
  page,
  visitor,
}) => {
  const id = await duelWithChat(page, await visitor());
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  page.on("websocket", (socket) => asked.push(new URL(socket.url()).pathname));
  const { player } = await api(page, "GET", "/me");
  await page.addInitScript((ann) => localStorage.setItem("parlour:last-player", JSON.stringify(ann)), player);
  const isLive = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await page.goto(`/t/${id}?as=${player.id}`);
  await isLive;
  await page.getByRole("button", { name: "Chat, 1 unread" }).click();
  await expect(page.getByRole("log", { name: "Messages" })).toContainText("</script>Your go");
  await page.keyboard.press("Escape");
  await takeTurn(page);
  await expect(status(page)).toHaveText("Waiting for Bo");
  await expect
    .poll(() => asked.filter((path) => /^\/(api|t)\//.test(path)).sort())
    .toEqual([`/api/tables/${id}/seen`, `/api/tables/${id}/socket`, `/t/${id}`]);
});

test("a page that was asked for without the cookie does not sign its player out", async ({
  page,
  visitor,
}) => {
  const id = await duelWithChat(page, await visitor());
  await page.goto(`/t/${id}`);
  await expect(status(page)).toHaveText("Your turn");
  const stranger = await visitor();
  await standInForPage(page, `/t/${id}`, async (route) =>
    route.fulfill({ response: await stranger.request.get(`/t/${id}`) }),
  );
  const isLive = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await page.reload();
  await isLive;
  await expect(status(page)).toHaveText("Your turn");
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("parlour:last-player")).name)).toBe("Ann");
});

test("a page that was cut short asks for its table", async ({ page, visitor }) => {
  const id = await duelWithChat(page, await visitor());
  await standInForPage(page, `/t/${id}`, async (route) => {
    const whole = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/html",
      body: whole.slice(0, whole.indexOf('id="visit"') + 100),
    });
  });
  await page.goto(`/t/${id}`);
  await expect(status(page)).toHaveText("Your turn");
});

test("that the chat was seen is said again on reconnecting, while the first request still hangs", async ({
  page,
  visitor,
}) => {
  const id = await duelWithChat(page, await visitor());
  const sockets = [];
  await page.routeWebSocket(/socket/, (socket) => {
    sockets.push(socket);
    socket.connectToServer();
  });
  let [hanging, isCut] = [0, true];
  await page.route("**/seen", (route) => (isCut ? void hanging++ : route.continue()));
  await page.goto(`/t/${id}`);
  await expect.poll(() => hanging * sockets.length).toBeGreaterThan(0);
  isCut = false;
  await sockets[0].close();
  await expect
    .poll(async () => (await api(page, "GET", `/tables/${id}`)).unread, { timeout: 10_000 })
    .toBe(0);
});

test("Home goes on reading the inbox after a late answer for a table that was left", async ({
  page,
  visitor,
}) => {
  const id = await duelWithChat(page, await visitor());
  const [asked, release] = [Promise.withResolvers(), Promise.withResolvers()];
  await page.route("**/visit?*", async (route) => {
    asked.resolve();
    await release.promise;
    await route.continue();
  });
  await page.goto("/");
  await page.locator(`a[href="/t/${id}"]`).first().click();
  await asked.promise;
  await Promise.all([page.waitForResponse("**/me/tables"), page.goBack()]);
  release.resolve();
  await page.waitForResponse("**/visit?*");
  const other = await api(page, "POST", "/tables", { game: "spheres", options: { duel: true } });
  await expect(page.locator(`a[href="/t/${other.id}"]`).first()).toBeVisible({ timeout: 15_000 });
});

import { expect, test } from "../fixtures.ts";
import {
  api,
  chooseFromMenu,
  fitsWindow,
  interceptSocket,
  joinGame,
  PLAYING_SIZES,
  status,
  tableOf,
} from "../steps.ts";
import { boardOn, square, startSpheres, takeTurn } from "./spheres-steps.ts";

test("two friends play through a link, and carry on without reloading after the server is killed", async ({
  page: ann,
  visitor,
  server,
}) => {
  test.slow();
  const link = await startSpheres(ann, { turns: 3 });
  await square(ann, "C3").click();
  await expect(status(ann)).toHaveText("Send this link to a friend");

  const bo = await visitor("phone");
  await bo.goto(link);
  await expect(status(bo)).toHaveText("Ann invites you to play");
  await joinGame(bo, link, "Bo");
  await expect(status(ann)).toHaveText("Waiting for Bo");
  await expect(ann.getByRole("button", { name: "Tell Bo" })).toBeVisible();
  await takeTurn(bo);
  await expect(ann.getByRole("log")).toContainText(/Bo took [A-E]\d/);
  await expect(status(ann)).toHaveText("Your turn");

  for (const page of [ann, bo]) await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  await server.kill();
  await expect(status(bo)).toHaveText("Reconnecting");
  await ann
    .getByRole("button", { name: /, empty\. Becomes/ })
    .last()
    .click();
  await expect(status(ann)).toHaveText("Reconnecting. Your move is kept.");
  await server.restart();

  for (const page of [bo, ann, bo]) await takeTurn(page);
  for (const page of [ann, bo]) {
    await expect(page.getByRole("button", { name: "Rematch" })).toBeVisible();
    const { state, version } = await tableOf(page);
    expect([await boardOn(page), version]).toEqual([state.board, 12]);
    await expect(page.locator(".spheres-scores strong")).toHaveText(state.scores.map(String));
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  }

  await ann.getByRole("button", { name: "Rematch" }).click();
  await bo.getByRole("button", { name: "Join Ann’s rematch" }).click();
  await expect(bo.getByRole("heading", { name: /Spheres · game 2 \(\d–\d\)/ })).toBeVisible();
  expect(bo.url()).toBe(ann.url());
});

test("a solo score is on the leaderboard, and its entry opens a replay to step through", async ({ page }) => {
  await page.goto("/leaderboards/spheres-solo");
  await page.getByRole("link", { name: "Play for a place" }).click();
  await expect(page.getByText("Your score will count")).toBeVisible();
  await page.getByLabel("Your name").fill("Soloist");
  await page.getByRole("button", { name: "Start" }).click();
  await expect(status(page)).toHaveText("Your turn");
  const { id } = await tableOf(page);
  await page.goto("/");
  for (let turn = 0; turn < 15; turn++) {
    await expect
      .poll(async () => (await api(page, "GET", `/tables/${id}`)).version, { intervals: [30] })
      .toBe(4 * turn);
    await api(page, "POST", `/tables/${id}/moves`, { id: `${turn}`, move: { square: 10 + (turn % 5) } });
  }
  await expect.poll(async () => (await api(page, "GET", "/leaderboards/spheres-solo")).you).not.toBeNull();
  const { state } = await api(page, "GET", `/tables/${id}`);

  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Soloist" }).locator("strong")).toHaveText(
    `${state.scores[0]}`,
  );
  await page.getByRole("link", { name: "Watch Soloist’s game" }).click();
  await page.getByRole("button", { name: "Next move" }).click();
  expect(await boardOn(page)).toEqual(Array(25).fill(null).with(10, 0));
  await page.getByRole("slider").press("End");
  expect(await boardOn(page)).toEqual(state.board);
});

test("four people pass one device round by keyboard, with each move previewed and announced", async ({
  page,
}) => {
  await api(page, "POST", "/players", { name: "Ann" });
  const seats = [undefined, "Bo", "Cy", "Di"].map((name) => ({ kind: "me", name }));
  const { id } = await api(page, "POST", "/tables", { game: "spheres", seats });
  await page.goto(`/t/${id}`);
  await square(page, "C3").focus();
  const turns = { Ann: [], Bo: ["ArrowUp"], Cy: ["ArrowUp"], Di: ["ArrowLeft"] };
  for (const [name, keys] of Object.entries(turns)) {
    await expect(status(page)).toHaveText(`${name}’s turn`);
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
  }
  await expect(status(page)).toHaveText("Ann’s turn");
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName("C2, Green. Becomes Red, 1 point");
  await expect(page.locator(".promise")).toHaveText("+1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log").locator("p").last()).toHaveText("Ann turned C2 red for 1 point.");

  await chooseFromMenu(page, "End the game");
  await page.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
  await expect(status(page)).toHaveText("Ann won");
});

test("a refused move is taken back with the reason", async ({ page }) => {
  const isLive = await interceptSocket(page, (text, server) =>
    server.send(text.replace('"version":0', '"version":9')),
  );
  await startSpheres(page);
  await isLive();
  await square(page, "A1").click();
  await expect(page.getByRole("alert")).toContainText("taken back. The game has moved on");
  expect(await boardOn(page)).toEqual(Array(25).fill(null));
});

test("a half-open socket is noticed, and the move arrives once", async ({ page }) => {
  const sockets = new Set();
  let swallowed = 0;
  const isLive = await interceptSocket(page, (text, server) => {
    if (sockets.add(server).size === 1) swallowed++;
    else server.send(text);
  });
  await startSpheres(page);
  await isLive();
  await square(page, "A1").click();
  await expect.poll(async () => (await tableOf(page)).version, { timeout: 15_000 }).toBe(2);
  expect([swallowed, sockets.size]).toEqual([1, 2]);
});

test("coming back replays the moves that were missed, and a watcher cannot move", async ({
  page,
  visitor,
}) => {
  const link = await startSpheres(page);
  await takeTurn(page);
  await expect(status(page)).toHaveText("Send this link to a friend");
  await page.getByRole("link", { name: "Home" }).click();
  const bo = await visitor();
  await joinGame(bo, link, "<i>Bo</i>");
  await takeTurn(bo);

  await page.getByRole("link", { name: /Spheres with <i>Bo<\/i> Your turn/ }).click();
  await expect(page.getByRole("log")).toContainText(/<i>Bo<\/i> took .*Orange (took|turned)/);
  await expect(status(page)).toHaveText("Your turn");

  const watcher = await visitor();
  await watcher.goto(link);
  await expect(watcher.getByText("You are watching.")).toBeVisible();
  await expect(square(watcher, "E5")).toBeDisabled();
});

test("the link can be copied and shown as a QR code, and an open seat played here", async ({ visitor }) => {
  const page = await visitor("desktop", { permissions: ["clipboard-read", "clipboard-write"] });
  const link = await startSpheres(page);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.getByRole("button", { name: "Show the link and its QR code" }).click();
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Play this seat here" }).click();
  await page.getByLabel("Their name").fill("Gran");
  await page.keyboard.press("Enter");
  await takeTurn(page);
  await expect(status(page)).toHaveText("Gran’s turn");
});

test("the table fits every size of screen", async ({ page }) => {
  await startSpheres(page);
  await expect(square(page, "A1")).toBeVisible();
  for (const size of PLAYING_SIZES) {
    await page.setViewportSize(size);
    expect(await fitsWindow(page), JSON.stringify(size)).toBe(true);
    expect((await square(page, "A1").boundingBox()).width).toBeGreaterThanOrEqual(44);
  }
});

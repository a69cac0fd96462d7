import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { ROOT } from "../../../scripts/project.ts";
import { expect, test } from "../fixtures.ts";
import {
  api,
  chooseFromMenu,
  fitsWindow,
  joinGame,
  PLAYING_SIZES,
  startGame,
  status,
  tableOf,
} from "../steps.ts";
import { pressOnLayout } from "../words/words-steps.ts";
import {
  begin,
  button,
  canvasShows,
  directionsSent,
  isPlaying,
  nearEndOfStage,
  panel,
  scoreShown,
  sitDown,
} from "./hopper-steps.ts";

/** The colour of a ghost's name, which nothing else in the first stage has. */
const GHOST = [0xa2, 0xf4, 0xea];
/** A colour of the floors in each world. */
const MEADOW = [0xb4, 0xec, 0x6a];
const CAVERN = [0xd8, 0xdc, 0xf5];

test("real keys play until the game is over, and the score on the screen is the leaderboard's", async ({
  page,
}) => {
  test.setTimeout(180_000);
  const link = await startGame(page, { game: "Hopper", way: "Play", name: "Keys" });
  await expect(button(page, "Play")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Stage 1 of 6 · ranked");
  // Pacing the lowest floor eats some of its food, and soon brings the beetles.
  while (!(await panel(page, "Game over").isVisible())) {
    for (const key of ["ArrowLeft", "Numpad6"]) await page.keyboard.press(key, { delay: 1300 });
  }
  const score = await scoreShown(page);
  expect(score).toBeGreaterThan(0);
  await expect.poll(async () => (await api(page, "GET", "/leaderboards/hopper")).you?.value).toBe(score);
  expect(await directionsSent(page, (await tableOf(page)).id)).toEqual(expect.arrayContaining([-1, 1]));
  const verdict = execFileSync(process.execPath, [join(ROOT, "scripts/parlour.ts"), "verify", link], {
    encoding: "utf8",
  });
  expect(verdict).toContain(`1. Keys: ${score}`);

  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(link);
  await isPlaying(page);
});

test("a pause advances nothing and counts down, and a reload or a lost server loses nothing", async ({
  page,
  server,
}) => {
  await sitDown(page);
  await begin(page);
  await page.keyboard.press("Escape");
  const secondsLeft = async () => Number(/\d+/.exec(await page.getByRole("timer").textContent()));
  const tickSent = async () => (await tableOf(page)).state.tick;
  const picture = () =>
    page.locator(".hopper-display canvas").evaluate(async (canvas) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return canvas.toDataURL();
    });
  const [seconds, still] = [await secondsLeft(), await picture()];
  await expect.poll(secondsLeft).toBeLessThan(seconds - 1);
  expect((await picture()) === still, "the picture stands still").toBe(true);
  await expect.poll(tickSent).toBeGreaterThan(0);
  const tick = await tickSent();
  await page.reload();
  await expect(panel(page, "Paused")).toBeVisible();
  expect(await tickSent()).toBe(tick);

  await server.kill();
  await page.keyboard.press("n");
  await page.keyboard.press("ArrowLeft", { delay: 2000 });
  await page.keyboard.press("Escape");
  await page.keyboard.press("y");
  await expect(panel(page, "Run ended")).toContainText("Sending your run");
  await server.restart();
  await expect(panel(page, "Run ended")).toContainText("Stage 1 of 6", { timeout: 30_000 });
  const table = await tableOf(page);
  expect(table.state.tick).toBeGreaterThan(tick);
  expect(table.scores).toMatchObject([{ board: "hopper", value: await scoreShown(page) }]);
});

test("the halves of a phone's screen steer, and hiding the page or opening a menu pauses", async ({
  visitor,
}) => {
  const page = await visitor("phone");
  const id = await sitDown(page);
  await begin(page);
  for (const [x, direction] of [
    [60, -1],
    [330, 1],
  ]) {
    // Hiding the page pauses, which sends what has been played.
    await expect(async () => {
      await page.touchscreen.tap(x, 300);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await button(page, "Play on").tap();
      expect((await directionsSent(page, id)).findLast(Boolean)).toBe(direction);
    }).toPass({ intervals: [300], timeout: 30_000 });
  }
  await button(page, "Table menu").tap();
  await expect(page.locator(".hopper")).toHaveAttribute("data-mode", "paused");
  await page.keyboard.press("y");
  await page.keyboard.press("Escape");
  await expect(panel(page, "Paused")).toBeVisible();
});

test("a friend joins by link and races the first run's ghost, at the table only", async ({
  page,
  visitor,
}) => {
  const id = await sitDown(page, { seats: [{ kind: "me" }, { kind: "open" }] });
  for (const move of [{ type: "start" }, { type: "inputs", from: 0, to: 120, keys: [] }, { type: "quit" }]) {
    await api(page, "POST", `/tables/${id}/moves`, { id: move.type, move });
  }
  const friend = await visitor("phone");
  const log = friend.waitForResponse(/\/moves\?after/, { timeout: 60_000 });
  await joinGame(friend, page.url(), "Bo");
  await expect(panel(friend, "Menu")).toContainText("not on the leaderboard");
  await (await log).finished();
  await Promise.all([canvasShows(friend, GHOST), button(friend, "Play").tap()]);
  await expect(status(friend)).toHaveText("Stage 1 of 6 · unranked");
  await button(friend, "Pause").tap();
  await button(friend, "Quit").tap();
  await button(friend, "End the run").tap();
  await expect(page.getByRole("list", { name: "Standings" })).toContainText(/Bo\s*Stage 1 of 6/);
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(friend.getByText("Unranked. Someone at this table had already seen")).toBeVisible();
});

test("the list of runs says who resigned, and who did not play before the table closed", async ({
  page,
  visitor,
}) => {
  const id = await sitDown(page, { seats: [{ kind: "me" }, { kind: "open" }] });
  const friend = await visitor();
  await joinGame(friend, page.url(), "Bo");
  const runs = page.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await expect(runs).toHaveText([/Ann\s*Yet to play/, /Bo\s*Yet to play/]);
  await api(friend, "POST", `/tables/${id}/resign`, {});
  await expect(runs.filter({ hasText: "Bo" })).toContainText("Resigned");
  await api(page, "POST", `/tables/${id}/moves`, { id: "close", move: { type: "close" } });
  await expect(runs.filter({ hasText: "Ann" })).toContainText("Did not play");
});

test("on one device, a seat that has resigned is not asked to play", async ({ page }) => {
  await api(page, "POST", "/players", { name: "Ann" });
  const seats = [{ kind: "me" }, { kind: "me", name: "Cy" }, { kind: "open" }];
  const { id } = await api(page, "POST", "/tables", { game: "hopper", seats });
  await api(page, "POST", `/tables/${id}/resign`, { seat: 1 });
  await page.goto(`/t/${id}`);
  await button(page, "Play as Ann").click();
  await isPlaying(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("y");
  await expect(panel(page, "Run ended")).toContainText("Stage 1 of 6");
  await expect(button(page, "Play as Cy")).toBeHidden();
  await page.reload();
  await expect(panel(page, "Run ended")).toContainText(/Cy\s*Resigned/);
});

test("a thumb that is still steering presses nothing, and the letter keys work on a Russian layout", async ({
  visitor,
}) => {
  const page = await visitor("phone", { reducedMotion: "reduce" });
  await sitDown(page);
  await begin(page);
  await page.keyboard.press("Escape");
  await pressOnLayout(page, "т", "KeyN");
  await isPlaying(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await page.touchscreen.tap(60, 300);
  await page.keyboard.press("Escape");
  await button(page, "Quit").tap({ force: true });
  await expect(panel(page, "Paused")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();

  const link = page.url();
  await pressOnLayout(page, "н", "KeyY");
  // The page needs its timers to show the button, and all the while the thumb goes on tapping.
  while (!(await button(page, "Play again").isVisible())) {
    await page.touchscreen.tap(60, 150);
    await page.clock.runFor(10);
  }
  await button(page, "Play again").tap({ force: true });
  await expect(button(page, "Play again")).toBeDisabled();
  await page.clock.resume();
  await expect(button(page, "Play again")).toBeEnabled();
  expect(page.url()).toBe(link);
});

test("a later stage is drawn in its own art, and can be played even if that art never arrives", async ({
  page,
  visitor,
}) => {
  await nearEndOfStage(page, 3);
  await canvasShows(page, CAVERN);

  const unlucky = await visitor();
  await unlucky.route("**/assets/later-*.js", (route) => route.abort());
  await nearEndOfStage(unlucky, 3);
  await canvasShows(unlucky, MEADOW);
  await unlucky.keyboard.press("n");
  await expect(button(unlucky, "On to Ember Deep")).toBeFocused();
});

test("Enter passes from a cleared stage to the next, and the sixth leads to the ending", async ({ page }) => {
  await nearEndOfStage(page, 1);
  await page.keyboard.press("n");
  await expect(button(page, "On to Windmill Rain")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText(/^Stage 2 of 6/);
  await isPlaying(page);

  const score = await nearEndOfStage(page, 6);
  await page.keyboard.press("n");
  await expect(panel(page, "You reached the moon")).toContainText("All six stages");
  expect(await scoreShown(page)).toBe(score);
});

test("a run that has used up its pauses says why it is unranked, and plays on", async ({ page }) => {
  await nearEndOfStage(page, 1, { pausedMs: 61_000 });
  await expect(page.getByRole("timer")).toContainText("Unranked. The run fell more than 60 seconds behind");
  await expect(status(page)).toHaveText("Stage 1 of 6 · unranked");
  await page.keyboard.press("n");
  await button(page, "On to Windmill Rain").click();
  await expect(status(page)).toHaveText("Stage 2 of 6 · unranked");
});

test("the menu works by arrows and Enter, S saves numbered screenshots, and options are kept", async ({
  page,
}) => {
  const id = await sitDown(page);
  for (const name of ["hopper-001.png", "hopper-002.png"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
    expect(download.suggestedFilename()).toBe(name);
  }
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  for (const choice of ["Slow", "Bright", "Stripped", "Continuous", "Battery saver"])
    await page.getByLabel(choice).first().check();
  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(RegExp(id));
  // The table that was left is thrown away, and so is not among the player's games.
  await expect.poll(async () => (await page.request.get(`/api/tables/${id}`)).ok()).toBe(false);
  await page.reload();
  await expect(panel(page, "Menu")).toContainText("Only normal speed counts");
  await button(page, "Options").click();
  for (const choice of ["Slow", "Bright", "Stripped", "Continuous", "Battery saver"]) {
    await expect(page.getByLabel(choice).first()).toBeChecked();
  }
});

test("the replay viewer plays, pauses, seeks through the stages and changes speed", async ({ page }) => {
  const body = readFileSync(join(ROOT, "test/games/hopper/replays/whole-game.json"), "utf8");
  await page.route("**/api/tables/*/replay", (route) =>
    route.fulfill({ contentType: "application/json", body }),
  );
  await page.goto("/t/0000000000/replay");
  const slider = page.getByRole("slider", { name: "Time" });
  await expect(slider).not.toHaveValue("0");
  await button(page, "Pause").click();
  const length = Number(await slider.getAttribute("max"));
  await slider.fill(String(length - 600));
  await page.keyboard.press("ArrowLeft");
  await expect(slider).toHaveValue(String(length - 900));
  await page.getByLabel("Speed").selectOption("8×");
  await button(page, "Play").click();
  const [score] = JSON.parse(body).result.scores;
  await expect(
    page.getByRole("img", { name: `Stage 6, ${score.toLocaleString("en")} points` }),
  ).toBeVisible();
});

for (const colorScheme of ["light", "dark"]) {
  test(`every screen fits every size, and axe finds nothing, by ${colorScheme}`, async ({ visitor }) => {
    const page = await visitor("desktop", { colorScheme, reducedMotion: "reduce" });
    async function inspect() {
      for (const size of colorScheme === "light" ? PLAYING_SIZES : []) {
        await page.setViewportSize(size);
        await expect.poll(() => fitsWindow(page), `at ${size.width}x${size.height}`).toBe(true);
      }
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
    await sitDown(page, { seats: [{ kind: "me" }, { kind: "open" }] });
    await inspect();
    await button(page, "Options").click();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.keyboard.press("Escape");
    await button(page, "Play").click();
    await isPlaying(page);
    await inspect();
    await page.keyboard.press("Escape");
    await inspect();
    await page.keyboard.press("y");
    await chooseFromMenu(page, "Close the table");
    await button(page, "Close the table").click();
    await expect(page.getByRole("link", { name: "Replay" })).toBeVisible();
    await inspect();
    await page.getByRole("link", { name: "Replay" }).click();
    await expect(page.getByRole("slider")).toBeVisible();
    await inspect();
  });
}

import { AxeBuilder } from "@axe-core/playwright";
import { diceOf } from "#games/words/board.ts";
import { resources } from "../../games/resources.ts";
import { expect, test } from "../fixtures.ts";
import {
  api,
  chooseFromMenu,
  expectCopied,
  fitsWindow,
  joinGame,
  PLAYING_SIZES,
  startGame,
  status,
  tableOf,
} from "../steps.ts";
import {
  dice,
  drag,
  finish,
  found,
  lit,
  openTable,
  pressByKeyboard,
  scores,
  shake,
  swipe,
  type,
  verdict,
  wordLine,
} from "./words-steps.ts";

const ME = { kind: "me" };
const OPEN = { kind: "open" };

test("two race live, one dragging diagonally by touch and one typing Qu, and a shared word is cancelled", async ({
  page: ann,
  visitor,
}) => {
  const link = await startGame(ann, {
    game: "Words",
    way: "Play a friend",
    name: "Ann",
    async adjust() {
      await ann.getByLabel("Live").check();
      await ann.getByLabel("The board’s letters").fill("QAIC/DRNE/ETAS/NNIL");
    },
  });
  const bo = await visitor("phone");
  await joinGame(bo, link, "Bo");
  await expect(bo.getByText("Ann starts the clock for all.")).toBeVisible();
  await shake(ann);

  // From T to C the touch is seen only at the ends, and must pick up the N that it crosses.
  await swipe(bo, [9, 3]);
  await expect(verdict(bo)).toHaveText("TNC is not in the dictionary.");
  await swipe(bo, [5, 10, 6]);
  await swipe(bo, [4, 1, 6, 3, 7]);
  await expect(found(bo)).toHaveText(["dance2", "ran"]);
  await type(ann, "quart", "ran", "train");
  await expect(found(ann)).toHaveText(["quart2", "ran", "train2"]);
  await expect(bo.getByRole("list", { name: "Other players" })).toHaveText("Ann3 words?");

  await finish(ann);
  await expect(scores(ann)).toHaveText(["1stAnn3 words5", "Bo2 words so far?"]);
  await finish(bo);
  await expect(status(ann)).toHaveText("You won");
  await expect(scores(bo)).toHaveText(["1stAnn3 words4", "2ndBo2 words2"]);
  await expect(bo.locator(".words-group s")).toHaveText(["ran", "ran"]);

  await bo.getByRole("button", { name: "Rematch" }).click();
  await bo.getByRole("button", { name: "Earlier rounds" }).click();
  await expect(bo.getByRole("dialog")).toContainText("Ann 4 quart ran train");
});

test("past rounds are fetched when opened, follow a seat that changes hands, and never travel by socket", async ({
  page: ann,
  visitor,
}) => {
  const bo = await visitor("phone");
  await joinGame(bo, await openTable(ann, {}, [ME, OPEN]), "Bo");
  for (const [page, word] of [
    [ann, "train"],
    [bo, "quart"],
  ]) {
    await shake(page);
    await type(page, word);
    await finish(page);
  }
  const first = ann.url();
  await ann.getByRole("button", { name: "Rematch" }).click();
  await expect(ann).not.toHaveURL(first);
  const frames = [];
  ann.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(`${payload}`)));
  await ann.reload();

  const release = Promise.withResolvers();
  const asked = ann.waitForRequest(/brief=false/);
  await ann.route("**/api/tables/*?brief=false", (route) => release.promise.then(() => route.abort()), {
    times: 1,
  });
  await ann.getByRole("button", { name: "Earlier rounds" }).click();
  const past = ann.getByRole("dialog");
  await asked;
  await expect(past.getByRole("status")).toHaveText("Loading");
  release.resolve();
  await past.getByRole("button", { name: "Try again" }).click();
  await expect(past).toContainText(/Ann 2 train\s+Bo 2 quart/);

  const { id } = await tableOf(ann);
  await api(ann, "PUT", `/tables/${id}/seats/1`, OPEN);
  await joinGame(await visitor(), ann.url(), "Cy");
  await expect(ann.getByRole("list", { name: "Other players", includeHidden: true })).toContainText("Cy");
  await expect(past).toContainText(/Ann 2 train\s+Former player 2 quart/);

  expect(frames.join()).toMatch(/"pastRounds":1.*"Cy"/);
  expect(frames.join()).not.toMatch(/"log"|"quart"/);
});

test("someone who resigns before playing is not said to be still to play", async ({ page: ann, visitor }) => {
  const bo = await visitor();
  await joinGame(bo, await openTable(ann, {}, [ME, OPEN, OPEN]), "Bo");
  await api(bo, "POST", `/tables/${(await tableOf(bo)).id}/resign`, {});
  await expect(ann.getByRole("list", { name: "Other players" })).toHaveText("Boresigned");
  await shake(ann);
  await finish(ann);
  await expect(scores(ann)).toHaveText([/Ann0 words/, /Boresigned/]);
  await expect(status(ann)).toHaveText("You are winning");
});

test("two play one board at different times, and review what they missed", async ({ page: ann, visitor }) => {
  const link = await openTable(ann, { addWords: ["nnil"] }, [ME, OPEN]);
  await shake(ann);
  await type(ann, "rain", "nnil");
  await finish(ann);
  await expect(status(ann)).toHaveText("Send this link to a friend");
  await ann.close();

  const bo = await visitor("phone");
  await joinGame(bo, link, "Bo");
  await expect(bo.getByText("Also allowed: NNIL")).toBeVisible();
  await expect(bo.locator('[data-face="Qu"]')).toHaveCount(0);
  await shake(bo);
  for (const cell of [9, 5, 1, 2, 6]) await dice(bo).nth(cell).tap();
  await bo.getByRole("button", { name: "Enter the word" }).tap();
  await type(bo, "rain");
  await finish(bo);
  await expect(scores(bo)).toHaveText(["1stBo2 words2", "2ndAnn2 words1"]);

  await bo.getByLabel("Missed").check();
  await bo.getByRole("button", { name: "quart, 2 points" }).click();
  await expect(lit(bo)).toHaveCount(4);
  await expect(bo.getByRole("region", { name: "Meaning" })).toContainText(/2 points · missed.*unit/);

  await bo.getByRole("link", { name: "Replay" }).click();
  await bo.getByRole("slider").fill("3");
  await expect(bo.getByRole("region", { name: "Meaning" })).toContainText(/train.*Bo at 0:\d\d/);
  await bo.goBack();
  await bo.getByRole("button", { name: "Same board again" }).click();
  await shake(bo);
  await type(bo, "quart");
  await expect(found(bo)).toHaveText(["quart2"]);
});

test("a slow answer does not cover what was said of a later word", async ({ page }) => {
  const release = Promise.withResolvers();
  await page.routeWebSocket("**/socket?*", (socket) =>
    socket.connectToServer().onMessage(async (text) => {
      if (text.includes('"train"')) await release.promise;
      socket.send(text);
    }),
  );
  await openTable(page);
  await shake(page);
  await type(page, "train", "zzz");
  release.resolve();
  await expect(page.getByRole("log", { name: "Moves" })).toContainText("TRAIN, 2 points");
  await expect(verdict(page)).toHaveText("ZZZ is not on the board.");
});

test("every way of making a word works, on a turned board too, and a reload keeps words and clock", async ({
  page,
}) => {
  await openTable(page);
  await shake(page);
  await drag(page, [9, 10, 11, 10, 6]);
  for (const cell of [11, 10, 14, 15]) await dice(page).nth(cell).click();
  await dice(page).first().click({ button: "right" });
  await expect(found(page)).toHaveText(["sail", "tan"]);

  await page.keyboard.type("qa");
  await expect(lit(page)).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(wordLine(page)).toHaveValue("");
  await type(page, "tan");
  await expect(verdict(page)).toHaveText("You already have TAN.");
  await type(page, "trainx");
  await expect(verdict(page)).toHaveText("TRAINX is not on the board.");
  for (const key of ["Enter", "Backspace", "Enter"]) await page.keyboard.press(key);
  await expect(verdict(page)).toHaveText("TRAIN, 2 points");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Rotate the board" }).click();
  await drag(page, [0, 1, 4]);
  await dice(page).nth(5).focus();
  // Turned once, the board's own up is to the right.
  for (const key of ["Space", "ArrowRight", "Space", "ArrowDown", "Space", "Enter"])
    await page.keyboard.press(key);
  await expect(found(page)).toHaveText(["quad", "rai", "sail", "tan", "train2"]);
  await page.getByRole("button", { name: /^Word order/ }).click();
  await expect(found(page)).toHaveText(["rai", "tan", "quad", "sail", "train2"]);
  await page.getByRole("button", { name: /^Word order/ }).click();

  await chooseFromMenu(page, "How to play");
  await page.keyboard.type("ran");
  await expect(wordLine(page)).toHaveValue("");

  // A device whose own clock is an hour out must still show the server's.
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.reload();
  await expect(found(page)).toHaveText(["train2", "quad", "sail", "rai", "tan"]);
  await expect(async () => {
    const [minutes, seconds] = (await page.locator(".words-clock").innerText()).match(/\d+/g).map(Number);
    const { now, state } = await tableOf(page);
    expect(Math.abs(60 * minutes + seconds - (state.endsAt - now) / 1000)).toBeLessThan(2);
  }).toPass();
  for (const shown of [".words-bar", ".words-hourglass"]) {
    const timer = page.getByRole("button", { name: /Change the timer/ });
    await timer.click();
    await expect(timer.locator(shown)).toBeVisible();
  }
});

test("on one device the board is hidden between turns, and the clock ends a round", async ({ page }) => {
  await openTable(page, { seconds: 5 }, [ME, { kind: "me", name: "Cy" }]);
  await page.getByRole("button", { name: "Shake the dice" }).click();
  await expect(page.getByRole("heading", { name: "Pass to Cy" })).toBeVisible({ timeout: 30_000 });
  await expect(page.locator('[data-face="Qu"]')).toHaveCount(0);
  await page.getByRole("button", { name: "Shake the dice" }).click();
  await expect(scores(page)).toHaveText([/Ann/, /Cy/], { timeout: 30_000 });
});

test("the daily is played once by keyboard alone, is hidden from others, and is shared with no spoiler", async ({
  visitor,
}) => {
  const ann = await visitor("desktop", { permissions: ["clipboard-read", "clipboard-write"] });
  const link = await startGame(ann, { game: "Words", way: "Today’s challenge", name: "Ann" });
  await expect(ann.getByRole("button", { name: "Shake the dice" })).toBeFocused();
  await ann.keyboard.press("Enter");
  await expect(wordLine(ann)).toBeVisible();
  const board = (await tableOf(ann)).state.board.map(diceOf).join("");
  const word = resources.dictionary.solve(board, 3).common.find(({ length }) => length === 4);
  await type(ann, word);
  await expect(found(ann)).toHaveText([word]);
  await pressByKeyboard(ann, "Finish");
  await pressByKeyboard(ann, "Finish now");
  await expect(status(ann)).toHaveText("You scored 1 point");

  await expect(ann.getByRole("button", { name: "Share result" })).toBeVisible({ timeout: 30_000 });
  await pressByKeyboard(ann, "Share result");
  await expectCopied(
    ann,
    /^Words, \d+ \w+: 1 point from 1 word\. My longest had 4 letters\. \S+\/new\/words\?board=words-daily$/,
  );
  await expect(ann.getByRole("link", { name: "Another board" })).toBeVisible();
  expect(await startGame(ann, { game: "Words", way: "Today’s challenge" })).toBe(link);
  await ann.getByLabel("Missed").check();
  await expect(ann.getByRole("button", { name: /^[a-z]{3,}, \d+ points?$/ }).nth(5)).toBeVisible();

  const watcher = await visitor();
  await watcher.goto(link);
  await expect(watcher.getByRole("heading", { name: "No peeking" })).toBeVisible();
  await expect(watcher.locator('[data-face=" "]')).toHaveCount(16);
});

test("the form reports house words that cannot be played, and the word graph is served to nobody", async ({
  page,
}) => {
  await page.goto("/new/words?way=alone");
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Big").check();
  await expect(page.getByLabel("5×5")).toBeChecked();
  await page.getByLabel("House words to allow").fill("Zorp, it's");
  await expect(page.getByText("1 entry cannot be played (“it's”)")).toBeVisible();
  await expect(page.getByText("Unranked. The table has house words.")).toBeVisible();
  expect((await page.request.get("/dictionary/en.bin")).status()).toBe(404);
});

for (const colorScheme of ["light", "dark"]) {
  test(`each screen fits every size, and axe finds nothing, in the ${colorScheme} theme`, async ({
    visitor,
  }) => {
    test.slow();
    const page = await visitor("desktop", { colorScheme, reducedMotion: "reduce" });
    const check = async (screen) => {
      for (const size of PLAYING_SIZES.toReversed()) {
        await page.setViewportSize(size);
        await expect.poll(() => fitsStage(page), `${screen} at ${size.width}`).toBe(true);
      }
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        screen,
      ).toEqual([]);
    };
    await openTable(page, { board: "ytroneieanazinlspglehoesf", showWords: false }, [
      ME,
      { kind: "bot", level: 1 },
      OPEN,
    ]);
    await expect(page.getByRole("list", { name: "Rules" })).toContainText("3+ letters");
    await check("ready");
    await shake(page);
    await type(page, "tire", "spelean", "sell");
    await expect(found(page).filter({ hasText: "sell" })).toHaveAttribute("data-mark", "newest");
    await expect(page.locator(".words-sheet")).toContainText("3+ letters");
    await check("play");
    expect(await fitsWindow(page)).toBe(true);
    await finish(page);
    await check("review");
  });
}

/** Whether each part of the screen is within the stage. Lists may scroll inside themselves. */
const fitsStage = (page) =>
  page.evaluate(() => {
    const stage = document.querySelector(".stage").getBoundingClientRect();
    return [...document.querySelectorAll(".words-stage > * > *")].every((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return (
        left >= stage.left - 1 &&
        top >= stage.top - 1 &&
        right <= stage.right + 1 &&
        bottom <= stage.bottom + 1
      );
    });
  });

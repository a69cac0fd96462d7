// Reasons to come back: today's challenges on Home, earlier days, and the ladder.

import { current } from "#games/list.ts";
import { findPath } from "#games/words/board.ts";
import { expect, test } from "./fixtures.ts";
import { api, chooseWay, expectCopied, tableOf } from "./steps.ts";
import { finish, shake, type } from "./words/words-steps.ts";

const today = (page) => page.getByRole("region", { name: "Today’s challenges" });
const tile = (page, game) => today(page).getByRole("link", { name: new RegExp(`^${game}`) });

/** The common words on the table's dice, as another table with the same dice shows them once it is over. */
async function wordsOn(page) {
  const board = (await tableOf(page)).state.board.map((face) => face[0].toLowerCase()).join("");
  const { id } = await api(page, "POST", "/tables", {
    game: "words",
    options: { board },
    seats: [{ kind: "me" }],
  });
  await api(page, "POST", `/tables/${id}/moves`, { id: "1", move: { type: "start" } });
  const { state } = await api(page, "POST", `/tables/${id}/moves`, { id: "2", move: { type: "stop" } });
  return { board, words: state.review.all.common };
}

test("today's four are on a small phone's first screen, one press starts one, and its result can be shared", async ({
  visitor,
}) => {
  const page = await visitor("phone", {
    viewport: { width: 360, height: 640 },
    timezoneId: "Asia/Kolkata",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const areAllInView = async () => {
    await expect(today(page).getByRole("link")).toHaveCount(current.length);
    await expect(today(page).getByRole("list")).toBeInViewport({ ratio: 1 });
  };
  await page.goto("/");
  await areAllInView();
  await expect(today(page)).toContainText(/New ones at 0?5:30/);
  await api(page, "POST", "/players", { name: "Ann" });
  for (let n = 0; n < 5; n++) await api(page, "POST", "/tables", { game: "pool" });
  await page.reload();
  await expect(page.getByRole("button", { name: "Show all 5" })).toBeVisible();
  await areAllInView();

  await tile(page, "Words").click();
  await expect(page).toHaveURL(/\/t\//);
  await page.goto("/");
  await expect(tile(page, "Words")).toContainText("Carry on");
  await expect(page.getByRole("button", { name: "Show all 5" })).toBeVisible();
  await tile(page, "Words").click();
  await shake(page);
  const [word, ...missed] = (await wordsOn(page)).words.filter(({ length }) => length === 4);
  await type(page, word);
  await finish(page);
  await page.getByRole("radio", { name: "Missed" }).check();
  await expect(page.getByRole("button", { name: new RegExp(`^${missed.at(-1)}\\b`, "i") })).toBeAttached();
  await expect(page.getByRole("button", { name: "Share result" })).toBeVisible();

  await page.getByRole("link", { name: "Home" }).click();
  await expect(tile(page, "Words")).toHaveAccessibleName(/^Words Played 1 point \d+\w\w 1 day in a row$/);
  await today(page).getByRole("button", { name: "Share" }).click();
  await expectCopied(page, /^Parlour, \d+ \w+\nWords: 1 point · \d+\w\w\n http:\S+$/);
});

test("an earlier day says that it is unranked before it is begun", async ({ page }) => {
  await chooseWay(page, "Words", "Today’s challenge");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Day").selectOption({ index: 2 });
  await expect(page.getByText("Unranked. Only today’s challenge counts")).toBeVisible();
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.getByText("Unranked. That day’s challenge is over.")).toBeVisible();
});

test("a newcomer meets the weakest, a win offers the next, and the profile says how far they have got", async ({
  visitor,
}) => {
  const page = await visitor("phone");
  await chooseWay(page, "Words", "Against the computer");
  await expect(page.getByRole("radio", { name: "Pip" })).toBeChecked();
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("button", { name: "Start" }).click();
  await shake(page);
  const [{ id }, { board, words }] = [await tableOf(page), await wordsOn(page)];
  for (const word of words)
    await api(page, "POST", `/tables/${id}/moves`, {
      id: word,
      move: { type: "word", path: findPath(board, word) },
    });
  await finish(page);
  await expect(page.getByText("You beat Pip.")).toBeVisible();
  await expect(page.getByText("Pip", { exact: true }).first()).toBeVisible();
  await page.getByRole("button", { name: "Play Dot next" }).click();
  await expect(page.getByRole("heading", { name: "Words · Dot" })).toBeVisible();

  await expect.poll(async () => (await api(page, "GET", "/me/ladder")).ladder.length).toBe(1);
  await chooseWay(page, "Words", "Against the computer");
  await expect(page.getByRole("radio", { name: "Pip Beaten" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Dot" })).toBeChecked();
  await page.goto(`/p/${(await api(page, "GET", "/me")).player.id}`);
  await expect(page.getByText("Beat Pip, level 1 of 3")).toBeVisible();
});

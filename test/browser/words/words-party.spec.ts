import { AxeBuilder } from "@axe-core/playwright";
import { diceOf } from "#games/words/board.ts";
import { resources } from "../../games/resources.ts";
import { expect, test } from "../fixtures.ts";
import { api, fitsWindow, joinGame, keepTapping, startGame, status, tableOf } from "../steps.ts";
import { finish, found, openTable, shake, type, verdict, wordLine } from "./words-steps.ts";

const lines = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");

/** Three common words of three or four letters, which are a point each. */
async function shortWords(phone) {
  const board = (await tableOf(phone)).state.board.map(diceOf).join("");
  return resources.dictionary.solve(board, 3).common.filter(({ length }) => length < 5);
}

async function play(phone, ...words) {
  await expect(wordLine(phone)).toBeVisible();
  await type(phone, ...words);
  await expect(phone.locator(".words-points strong")).toHaveText(`${words.length}`);
}

test("a TV and three phones play two party rounds, with a latecomer, and the totals are right", async ({
  visitor,
}) => {
  test.slow();
  const [ann, bo, cy] = [await visitor("phone"), await visitor("phone"), await visitor("phone")];
  const tv = await visitor("desktop", { viewport: { width: 1920, height: 1080 } });
  const link = await startGame(ann, {
    game: "Words",
    way: "Party",
    name: "Ann",
    async adjust() {
      await ann.getByLabel("Rounds").fill("2");
      await ann.getByLabel("Seconds").fill("600");
    },
  });
  await ann.getByRole("button", { name: "Show on a TV" }).click();
  await tv.goto(await ann.getByRole("dialog").getByRole("textbox").inputValue());
  await ann.keyboard.press("Escape");
  await expect(tv.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  const typed = `http://${await tv.locator(".tv-address").textContent()}`;
  await joinGame(bo, typed, "Bo");
  await expect(lines(tv, "Players")).toHaveText(["Ann", "Bo"]);

  await ann.getByRole("button", { name: "Shake the dice" }).click();
  await expect(wordLine(ann)).toBeVisible();
  const [shared, anns, annsOther] = await shortWords(ann);
  await play(ann, shared, anns, annsOther);
  await play(bo, shared);
  await expect(lines(tv, "Words found")).toHaveText(["Ann3", "Bo1"]);
  await expect(tv.locator('.words-die [data-face=" "]')).toHaveCount(0);
  for (const phone of [ann, bo]) await finish(phone);
  await expect(tv.getByText(anns, { exact: true }).first()).toBeVisible();
  await expect(lines(tv, "Totals")).toHaveText(["Ann+55", "Bo+11"], { timeout: 30_000 });
  await expect(tv.getByText("Everyone missed")).toBeVisible();
  await expect(bo.getByText(/Ann.* begins the next round/)).toBeVisible();

  await ann.getByRole("button", { name: "Next round" }).click();
  for (const page of [tv, bo]) await expect(page.getByText("Round 2 of 2")).toBeVisible();
  await expect(bo.getByRole("heading", { level: 1 }), "a second tally").toHaveText("Words");
  await expect(lines(tv, "Players")).toHaveText(["Ann5", "Bo1"]);
  await ann.getByRole("button", { name: "Shake the dice" }).click();
  await expect(wordLine(ann)).toBeVisible();
  // The first round's link leads to the second, where the dice are hidden from whoever has no seat.
  await cy.goto(link);
  await expect(cy.getByText("Round 2 of 2")).toBeVisible();
  await expect(cy.locator('.words-die [data-face=" "]')).toHaveCount(16);
  await joinGame(cy, cy.url(), "Cy");
  const [one, two, three, four] = await shortWords(ann);
  await play(ann, one);
  await play(bo, one, two, three);
  await play(cy, one, four);
  for (const phone of [ann, bo, cy]) await finish(phone);

  await expect(lines(tv, "Totals")).toHaveText(["Ann+16", "Bo+56", "Cy+33"], { timeout: 30_000 });
  await expect(lines(cy, "Totals").locator("strong")).toHaveText(["6", "6", "3"]);
  await expect(status(cy)).toHaveText(/A tie for .*Ann.* and .*Bo/);
  for (const part of await tv.locator(".tv :is(h1, li, dd, .words-tray)").all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect((await new AxeBuilder({ page: tv }).analyze()).violations).toEqual([]);
});

test("a host who is tapping as the last guest finishes does not begin the next round", async ({
  visitor,
}) => {
  const [ann, bo] = [await visitor("phone"), await visitor()];
  await openTable(ann, { pace: "live", rounds: 2, seconds: 600 }, [{ kind: "me" }, { kind: "open" }]);
  const { id } = await tableOf(ann);
  await api(bo, "POST", "/players", { name: "Bo" });
  await api(bo, "POST", `/tables/${id}/join`, {});
  await api(ann, "POST", `/tables/${id}/moves`, { id: "start", move: { type: "start" } });
  await finish(ann);
  await expect(status(ann)).toContainText("Bo");
  const gotThrough = await keepTapping(ann, "Next round");
  // A guard that began as her own round ended has lifted by now, however long she taps.
  await expect(ann.locator(".dock")).not.toHaveAttribute("aria-disabled");
  await api(bo, "POST", `/tables/${id}/moves`, { id: "stop", move: { type: "stop" } });
  expect(await gotThrough(), "whether the tap got through").toBe(false);
  expect((await tableOf(ann)).rematch).toBeNull();
});

test("the TV keeps the result when a guest asks for the rematch, which its key would not open", async ({
  page,
  visitor,
}) => {
  const link = await openTable(page, { pace: "live" }, [{ kind: "me" }, { kind: "open" }]);
  const [{ id }, bo] = [await tableOf(page), await visitor()];
  await api(bo, "POST", "/players", { name: "Bo" });
  await api(bo, "POST", `/tables/${id}/join`, {});
  const screen = `${link}/screen#${(await api(page, "POST", `/tables/${id}/screen`, {})).key}`;
  await page.goto(screen);
  for (const type of ["start", "close"])
    await api(page, "POST", `/tables/${id}/moves`, { id: `${type}-by-the-host`, move: { type } });
  await api(bo, "POST", `/tables/${id}/rematch`, {});
  await expect(page.locator(".tv header")).toContainText(/Bo.* hosts the next game/);
  await expect(lines(page, "Totals")).toHaveText(["Ann0", "Bo0"]);
  await expect(page).toHaveURL(screen);
});

test("a round shows goals and gives hints, and a refused word is disputed in one tap", async ({
  visitor,
}) => {
  const page = await visitor("phone", { viewport: { width: 360, height: 640 } });
  await openTable(page, { seconds: 0 });
  await shake(page);
  const goals = page.getByRole("region", { name: "Common words" });
  await type(page, "quart", "ret");
  await expect(found(page)).toHaveCount(2);
  await expect(goals).toContainText(/Beginner\d+ more for Speller.*5 letters: 1 of \d+/);
  await expect(page.locator('[data-bonus="true"]')).toHaveText("ret");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".words-hint")).toHaveText("A··");

  await type(page, "tnc", "tnr");
  await expect(verdict(page)).toHaveText("TNR is not in the dictionary.");
  await page.getByRole("button", { name: "Dispute TNR" }).click();
  await expect(page.getByRole("button", { name: "Sent: TNR" })).toBeVisible();
  expect([await fitsWindow(page), (await new AxeBuilder({ page }).analyze()).violations]).toEqual([true, []]);
  await finish(page);
  await expect(page.locator(".words-summary")).toContainText(/1 of \d+ common wordsand 1 bonus word/);
  await page.getByRole("button", { name: "Dispute TNC" }).click();
  await expect(page.getByRole("button", { name: "Sent: TNC" })).toBeVisible();
});

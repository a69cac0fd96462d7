// A slip costs nothing, whatever the device and its settings.
import { expect, test } from "../fixtures.ts";
import { api, tableOf } from "../steps.ts";
import { dice, drag, found, openTable, pressOnLayout, shake, wordLine } from "./words-steps.ts";

const ME = { kind: "me" };

test("a stray tap spoils no drag, a clicked button keeps no key, and any layout types", async ({ page }) => {
  await openTable(page);
  await shake(page);
  await dice(page).nth(4).click();
  await drag(page, [5, 1, 2, 6]);
  await expect.soft(found(page)).toHaveText(["rain"]);
  // A drag from a lit die goes on with the word.
  for (const cell of [9, 5]) await dice(page).nth(cell).click();
  await drag(page, [5, 1, 2, 6]);
  await expect.soft(found(page)).toContainText(["train"]);

  for (const [word, name] of [
    ["sail", "Rotate the board"],
    ["quad", /Change the timer/],
  ]) {
    await page.keyboard.type(word);
    await page.getByRole("button", { name }).click();
    await page.keyboard.press("Enter");
    await expect.soft(found(page)).toContainText([word]);
  }

  await page.keyboard.press("Escape");
  for (const [key, code] of [
    ["е", "KeyT"],
    // On AZERTY, A is where Q would be.
    ["a", "KeyQ"],
    ["т", "KeyN"],
  ])
    await pressOnLayout(page, key, code);
  await expect.soft(wordLine(page)).toHaveValue("tan");

  for (const letters of [wordLine(page), dice(page).first(), found(page).first()])
    expect.soft(await letters.evaluate((element) => element.translate)).toBe(false);
});

test("a thumb that is still on the dice does not start the next person's clock", async ({ visitor }) => {
  const page = await visitor("phone");
  await page.clock.install();
  await openTable(page, {}, [ME, { kind: "me", name: "Cy" }]);
  await shake(page);
  const { id } = await tableOf(page);
  await page.clock.pauseAt(Date.now() + 5000);
  await dice(page).nth(5).tap();
  await api(page, "POST", `/tables/${id}/moves`, { id: "stop", seat: 0, move: { type: "stop" } });
  const start = page.getByRole("button", { name: "Shake the dice" });
  await start.tap({ force: true });
  await page.clock.resume();
  await expect(start).toBeEnabled();
  expect((await tableOf(page)).state).toMatchObject({ phase: "ready", seat: 1 });
});

test("the form changes no number unseen, and Back to standard clears all that was typed", async ({
  page,
}) => {
  await page.goto("/new/words?way=alone");
  await page.getByText("Options", { exact: true }).click();
  const [seconds, points] = [page.getByLabel("Seconds"), page.getByLabel("Minimum points")];
  await seconds.clear();
  await seconds.pressSequentially("2000");
  await page.getByLabel("House words to allow").fill("it's");
  await expect(seconds).toHaveValue("2000");
  await page.getByLabel("5×5").check();
  await points.fill("2000");
  await page.getByLabel("4×4").check();
  await expect(points).toHaveValue("2000");
  await expect(page.getByText(/from 0 to 1,?500/)).toBeVisible();
  await page.getByRole("button", { name: "Back to standard" }).click();
  await expect(seconds).toHaveValue("180");
  await expect(page.getByLabel("House words to allow")).toHaveValue("");
});

test("a thumb that is still on the dice as the round ends does not open another table", async ({
  visitor,
}) => {
  const page = await visitor("phone", { reducedMotion: "reduce" });
  await page.clock.install();
  await openTable(page);
  await shake(page);
  const { id } = await tableOf(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.touchscreen.tap(200, 700);
  await api(page, "POST", `/tables/${id}/moves`, { id: "stop", move: { type: "stop" } });
  const again = page.getByRole("button", { name: "Same board again" });
  await expect(again).toBeDisabled();
  await again.tap({ force: true });
  await page.clock.resume();
  await expect(again).toBeEnabled();
  expect((await tableOf(page)).id).toBe(id);
});

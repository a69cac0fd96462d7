// "Ranked" on Hopper's screen is what the table would say.
import { STARTED_AT, Table } from "../../games/hopper/table.ts";
import { expect, test } from "../fixtures.ts";
import { api, keepTapping, status, tableOf } from "../steps.ts";
import { setTextSize } from "../words/words-steps.ts";
import { button, holdClocks, openAnsweredBy, panel, sitDown } from "./hopper-steps.ts";

const START = { type: "start" };

/** A run that is paused at its first tick, `pausedMs` behind the clock, which only `wait` moves. */
async function openHeld(page, pausedMs, options) {
  const table = new Table(options);
  table.send(START);
  table.now += pausedMs;
  const wait = await holdClocks(page, table);
  const network = await openAnsweredBy(page, table);
  await expect(async () => {
    await page.clock.runFor(20);
    await expect(panel(page, "Paused")).toBeVisible({ timeout: 200 });
    expect(network.isOpen).toBe(true);
  }).toPass({ intervals: [50] });
  return { table, network, wait };
}

test.use({ viewport: { width: 480, height: 360 }, reducedMotion: "reduce" });

test("a 45-second outage leaves a run ranked, on the screen and at the table", async ({ page }) => {
  const { table, network, wait } = await openHeld(page, 0);
  await network.cut();
  await page.keyboard.press("n");
  await wait(6);
  await page.keyboard.press("Escape");
  await wait(39);
  expect(table.view().tick).toBe(0);
  network.restore();
  await wait(2);
  await expect.poll(() => table.view().tick).toBeGreaterThan(300);
  await expect(page.getByRole("timer")).toHaveText(/^Ranked for 1\d more seconds/);
  await page.keyboard.press("y");
  await wait(1);
  await expect.poll(() => table.scores).toMatchObject([{ board: "hopper" }]);
});

test("offline, the time left is counted from the oldest keys that the table has not had", async ({
  page,
}) => {
  const { table, network, wait } = await openHeld(page, 50_000);
  await network.cut();
  await page.keyboard.press("n");
  await wait(16);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("timer")).toContainText("Unranked. The run fell more than 60 seconds behind");
  network.restore();
  await wait(2);
  await expect.poll(() => table.view().unrankedReason).toBe("hopper.unranked.behind");
});

test("the header and the panel agree as a pause runs out, or as a daily's day ends", async ({
  page,
  visitor,
}) => {
  for (const [player, pausedMs, options, why] of [
    [page, 57_000, {}, "60 seconds behind"],
    [await visitor(), 0, { dayEndsAt: STARTED_AT + 3000 }, "That day’s challenge is over"],
  ]) {
    const { wait } = await openHeld(player, pausedMs, options);
    await expect(status(player)).toHaveText("Stage 1 of 6 · ranked");
    await expect(player.getByRole("timer")).toHaveText(/^Ranked for [0-3] more/);
    await wait(4);
    await expect(player.getByRole("timer")).toContainText(why);
    await expect(status(player)).toHaveText("Stage 1 of 6 · unranked");
  }
});

test("a paused run goes on from the table's tick, if keys from before a reload arrive late", async ({
  page,
}) => {
  const id = await sitDown(page);
  await api(page, "POST", `/tables/${id}/moves`, { id: "start", move: START });
  await expect(panel(page, "Paused")).toBeVisible();
  const heard = page
    .waitForEvent("websocket")
    .then((socket) => socket.waitForEvent("framereceived", ({ payload }) => /"tick":\[?90\b/.test(payload)));
  await page.reload();
  await expect(panel(page, "Paused")).toBeVisible();
  const late = { type: "inputs", from: 0, to: 90, keys: [] };
  await api(page, "POST", `/tables/${id}/moves`, { id: "late", move: late });
  await heard;
  await page.keyboard.press("n");
  await expect(page.getByRole("log", { name: "Moves" })).toContainText("Go.");
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await tableOf(page)).state.tick).toBeGreaterThan(90);
  await expect(page.getByRole("alert").getByText("overlap")).toBeHidden();
});

test("a friend is asked before overtaking the run that counts, which can then end while it still does", async ({
  page: ann,
  visitor,
}) => {
  const table = new Table({ people: 2 });
  table.playStage({ seat: 0 });
  table.playStage({ seat: 1 });
  const bo = await visitor();
  await openAnsweredBy(bo, table, { others: ["Bo"], seat: 1 });
  await expect(panel(bo, "Stage 1 cleared")).toContainText("Ann has not reached Windmill Rain");
  await button(bo, "On to Windmill Rain").click();
  expect(table.view(1).stage).toBe(1);
  await button(bo, "Go first").click();
  await expect.poll(() => table.view(1).stage).toBe(2);
  await bo.close();

  await openAnsweredBy(ann, table, { others: ["Bo"] });
  await expect(panel(ann, "Stage 1 cleared")).toContainText("Bo reached Windmill Rain first");
  await button(ann, "End here, ranked").click();
  await ann.getByRole("dialog").getByRole("button", { name: "End the run" }).click();
  await expect.poll(() => table.scores).toMatchObject([{ seat: 0, board: "hopper" }]);
});

test("a thumb that is tapping as a friend overtakes does not go on unranked", async ({ page }) => {
  const table = new Table({ people: 2 });
  table.playStage({ seat: 0 });
  table.playStage({ seat: 1 });
  const network = await openAnsweredBy(page, table, { others: ["Bo"] });
  await expect(button(page, "On to Windmill Rain")).toBeEnabled();
  await expect.poll(() => network.isOpen).toBe(true);
  const gotThrough = await keepTapping(page, "Go on, unranked");
  table.send(START, 1);
  network.tell();
  expect(await gotThrough(), "whether the tap got through").toBe(false);
  expect(table.view(0).stage).toBe(1);
});

test("equal scores show the times that split them, and large text squeezes out no name", async ({ page }) => {
  await setTextSize(page, 32);
  const table = new Table({ people: 2 });
  for (const [seat, to] of [63, 62].entries()) {
    table.send(START, seat);
    table.send({ type: "inputs", from: 0, to, keys: [] }, seat);
    table.send({ type: "quit" }, seat);
  }
  await openAnsweredBy(page, table, { others: ["Bo"] });
  await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveText([
    /^1Bo.*0:01\.03/,
    /^2Ann.*0:01\.05/,
  ]);
  await page.setViewportSize({ width: 320, height: 640 });
  const name = page.locator(".hopper-scores bdi").last();
  await expect.poll(() => name.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
});

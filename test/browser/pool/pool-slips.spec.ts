// In Pool, a slip of the thumb or a stray key costs nothing.
import { D } from "#games/pool/physics/english-table.ts";
import { expect, test } from "../fixtures.ts";
import { api, chooseFromMenu, tableOf } from "../steps.ts";
import { button, drag, dragBall, onScreen, reading, referee, rewriteView, sit } from "./pool-steps.ts";

const TWO_HERE = [{ kind: "me" }, { kind: "me", name: "Bo" }];
const panel = (page) => page.getByRole("group", { name: "Spin and elevation" });

test("tapping the white opens the spin panel clear of it, and tapping the cloth only closes it", async ({
  visitor,
}) => {
  const page = await visitor("phone");
  await sit(page, { mode: "break" });
  await expect(button(page, "Shoot")).toBeEnabled();
  const white = await onScreen(page, (await tableOf(page)).state.balls[0]);
  const aim = await reading(page, "Aim");
  await drag(page, white);
  await expect(panel(page)).toBeVisible();
  const { y, height } = await panel(page).boundingBox();
  expect(y + height).toBeLessThan(white.y - 22);
  await drag(page, await onScreen(page, { x: 600, y: 100 }));
  await expect(panel(page)).toBeHidden();
  expect(await reading(page, "Aim")).toBe(aim);
});

test("after a snooker, the white moves only when it is dragged to the D, and can be put back", async ({
  visitor,
}) => {
  const page = await visitor("phone");
  const white = { colour: "white", x: 900, y: 200 };
  const sent = await rewriteView(page, (view) => ({
    ...view,
    call: "free-shot-s",
    breaking: false,
    balls: view.balls.with(0, white),
  }));
  await sit(page, { first: 0 }, TWO_HERE);
  await expect(referee(page)).toContainText("Free shot S");
  await expect(button(page, "Shoot")).toBeEnabled();
  await dragBall(page, white, D);
  await dragBall(page, D, { x: D.x - 40, y: D.y });
  await button(page, "Put the white back").tap();
  await dragBall(page, white, { x: 940, y: 230 });
  await button(page, "Shoot").tap();
  await expect.poll(() => sent.length).toBe(1);
  expect(sent[0].from).toBeUndefined();
});

test("a re-rack asks first, by button or key, and a double click does not answer", async ({ page }) => {
  await page.clock.install();
  const id = await sit(page, { first: 0 }, TWO_HERE);
  await api(page, "POST", `/tables/${id}/moves`, { id: "1", move: { type: "shot", angle: 0, power: 5 } });
  await expect(button(page, "Re-rack and break")).toBeEnabled();
  // However busy the machine, the second click comes at once.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await button(page, "Re-rack and break").click();
  const { x, y } = await button(page, "Re-rack").boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await page.clock.resume();
  await button(page, "Not now").click();
  await page.keyboard.press("r");
  expect((await tableOf(page)).state.racks).toBe(1);
  await button(page, "Re-rack").click();
  await expect.poll(async () => (await tableOf(page)).state.racks).toBe(2);
});

test("keys go to the game whatever was last clicked, and to a control that is reached by Tab", async ({
  page,
}) => {
  await sit(page, { mode: "break" });
  await expect(button(page, "Shoot")).toBeEnabled();
  const stroke = async () => [await reading(page, "Aim"), await reading(page, "Power")];
  async function changedBy(key) {
    const before = await stroke();
    await page.keyboard.press(key);
    return (await stroke()).map((value, i) => value !== before[i]);
  }
  await page.getByRole("slider", { name: "Power" }).click();
  expect(await changedBy("ArrowLeft")).toEqual([true, false]);
  await page.getByRole("slider", { name: "Aim" }).click();
  expect(await changedBy("ArrowUp")).toEqual([false, true]);

  await page.getByRole("button", { name: /^Spin and/ }).press("Tab");
  expect(await changedBy("ArrowLeft")).toEqual([false, true]);

  await page.getByRole("button", { name: /^Spin and/ }).click();
  await page.keyboard.press("Space");
  await expect.poll(async () => (await tableOf(page)).version).toBe(1);
  await button(page, "Table menu").click();
  await button(page, "Close").click();
  await expect(button(page, "Shoot")).toBeEnabled();
  await page.keyboard.press("Space");
  await expect.poll(async () => (await tableOf(page)).version).toBe(2);
});

test("the Keys sheet shows the player's own layout, leaves a key on Escape, and asks before taking one", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyQ: "a", KeyA: "q" }));
  });
  await page.goto("/play/pool/practice");
  await chooseFromMenu(page, "Keys");
  const row = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
  await expect(row("Lower the cue")).toHaveText("Lower the cue A");

  await row("Tip up").click();
  await page.keyboard.press("Escape");
  await expect(row("Tip up")).toHaveText("Tip up W");

  await row("Tip up").click();
  await page.keyboard.press("s");
  await expect(page.getByText("S is used for “Tip down”.")).toBeVisible();
  await expect(row("Tip down")).toHaveText("Tip down S");
  await page.keyboard.press("s");
  await expect(row("Tip up")).toHaveText("Tip up S");
  await expect(row("Tip down")).toHaveText("Tip down None");
});

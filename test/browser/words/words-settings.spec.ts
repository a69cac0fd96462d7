// Words on a small screen, with large text and in forced colours.
import { expect, test } from "../fixtures.ts";
import { fitsWindow, PLAYING_SIZES } from "../steps.ts";
import { dice, finish, lit, openTable, setTextSize, shake, type } from "./words-steps.ts";

const SEATS = [{ kind: "me" }, { kind: "open" }];
const NARROW = { width: 320, height: 553 };

const spills = (locator) => locator.evaluate((element) => element.scrollWidth > element.clientWidth + 1);

test("with text at 200%, the dice are large enough to press and every control is on the screen", async ({
  visitor,
}) => {
  const page = await visitor("desktop", { viewport: NARROW, reducedMotion: "reduce" });
  await setTextSize(page, 32);
  await openTable(page, {}, SEATS);
  const start = page.getByRole("button", { name: "Shake the dice" });
  for (const size of [NARROW, ...PLAYING_SIZES]) {
    await page.setViewportSize(size);
    const { width, height } = await start.boundingBox();
    expect([await spills(start), width > height], `at ${size.width}`).toEqual([false, true]);
  }
  await shake(page);
  for (const size of [NARROW, ...PLAYING_SIZES]) {
    await page.setViewportSize(size);
    await expect.poll(() => fitsWindow(page), `at ${size.width}`).toBe(true);
    expect((await dice(page).first().boundingBox()).width, `at ${size.width}`).toBeGreaterThanOrEqual(44);
  }
  await finish(page);
  for (const size of [NARROW, ...PLAYING_SIZES]) {
    await page.setViewportSize(size);
    await expect.poll(() => spills(page.locator(".words-review")), `at ${size.width}`).toBe(false);
  }
});

test("on a short phone the review's list has room, and forced colours keep the path and the choice", async ({
  visitor,
}) => {
  const page = await visitor("phone", { viewport: { width: 375, height: 553 }, forcedColors: "active" });
  const look = (locator) => locator.evaluate((element) => getComputedStyle(element).background);
  await openTable(page, {}, SEATS);
  await shake(page);
  await type(page, "rain", "sail");
  await page.keyboard.type("d");
  const unlit = page.locator('.words-die[data-lit="false"] span').first();
  expect.soft(await look(lit(page).locator("span"))).not.toBe(await look(unlit));
  await finish(page);
  const [rain, sail] = [/^rain,/, /^sail,/].map((name) => page.getByRole("button", { name }));
  await rain.click();
  expect.soft(await look(rain)).not.toBe(await look(sail));
  expect((await page.locator(".words-lists").boundingBox()).height).toBeGreaterThanOrEqual(3 * 44);
});

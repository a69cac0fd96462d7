// What Pool's screen says is what the server has.
import { TRICKS } from "../../../client/games/pool/practice/tricks.ts";
import { expect, test } from "../fixtures.ts";
import { api, recordStatus } from "../steps.ts";
import { button, referee, rewriteView, sit, skipUntil } from "./pool-steps.ts";

const TOO_SOFT = { type: "shot", angle: 0, power: 5 };
const figure = (page, name) => page.locator(".pool-figures div", { hasText: name }).locator("dd");

test("the computer's shots are not credited to the person it stands in for, live or in the replay", async ({
  page,
  visitor,
}) => {
  await api(page, "POST", "/players", { name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "pool", options: { first: 1 } });
  const bo = await visitor();
  await api(bo, "POST", "/players", { name: "Bo" });
  await api(bo, "POST", `/tables/${id}/join`, {});
  await api(bo, "PUT", `/tables/${id}/seats/1`, { kind: "bot", level: 1 });
  await expect.poll(async () => (await api(bo, "GET", `/tables/${id}`)).version).toBeGreaterThan(0);
  await api(bo, "POST", `/tables/${id}/join`, { seat: 1 });

  const statuses = await recordStatus(page);
  await page.goto(`/t/${id}`);
  const log = page.getByRole("log", { name: "Moves" });
  await skipUntil(page, async () => (await log.innerText()).includes("potted"));
  await expect(log).toContainText("Computer (Bo) potted");
  expect(await statuses()).toContain("Computer (Bo) is playing");
  expect(await statuses()).not.toContain("Bo is playing");

  await page.goto(`/t/${id}/replay`);
  await page.getByRole("slider", { name: "shot" }).press("ArrowRight");
  await expect(log).toContainText("Computer (Bo) potted");
});

test("someone who has resigned is not said to be playing, and the replay shows their last call", async ({
  page,
  visitor,
}) => {
  const id = await sit(page, { first: 1 });
  await expect(referee(page)).toContainText("To break");
  await page.goto("about:blank");
  const bo = await visitor();
  await api(bo, "POST", "/players", { name: "Bo" });
  await api(bo, "POST", `/tables/${id}/join`, {});
  const statuses = await recordStatus(page);
  await page.goto(`/t/${id}`);
  await expect(page.locator(".pool-scores")).toContainText("Bo");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain("seen");
  await page.goto("about:blank");
  await api(bo, "POST", `/tables/${id}/moves`, { id: "1", move: TOO_SOFT });
  await api(bo, "POST", `/tables/${id}/resign`, {});

  await page.goto(`/t/${id}`);
  await expect(referee(page)).toContainText("Match over");
  expect(await statuses()).toContain("Showing what you missed");
  expect(await statuses()).not.toContain("Bo is playing");

  await page.goto(`/t/${id}/replay`);
  await page.getByRole("slider", { name: "shot" }).fill("1");
  await expect(referee(page)).toContainText("Free shot B");
});

test("a break in progress is not shown as the best, which is the one posted", async ({ page }) => {
  await rewriteView(page, (view) => ({ ...view, best: 2, current: 5 }));
  await sit(page, { mode: "break" });
  await expect(figure(page, "Break")).toHaveText("5");
  await expect(figure(page, "Best")).toHaveText("2");
});

test("the speed clock stops as the last ball drops, and never goes back", async ({ page }) => {
  // The red drops into the middle pocket at once, and the white rolls on.
  const [{ balls }] = TRICKS;
  await rewriteView(page, (view) => ({ ...view, balls: balls.slice(0, 2) }));
  await sit(page, { mode: "speed" });
  await expect(button(page, "Shoot")).toBeEnabled();
  await figure(page, "Time").evaluate((clock) => {
    window.readings = [];
    new MutationObserver(() => window.readings.push(clock.textContent)).observe(clock, {
      characterData: true,
      subtree: true,
    });
  });
  await button(page, "Shoot").click();
  await expect(page.getByRole("log", { name: "Moves" })).toContainText("Cleared in");
  const readings = await page.evaluate(() => window.readings);
  expect(readings.length).toBeGreaterThan(0);
  expect(readings).toEqual(readings.toSorted());
});

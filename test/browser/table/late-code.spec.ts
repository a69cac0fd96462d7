// Code that a table does without at first is fetched in the background, and its absence costs no move.
import { expect, test } from "../fixtures.ts";
import { begin, panel, scoreShown, sitDown } from "../hopper/hopper-steps.ts";
import { button, referee, sit } from "../pool/pool-steps.ts";
import { rewriteTable, tableOf } from "../steps.ts";

const arrivalOf = (page, chunk) =>
  page.waitForEvent("requestfinished", (request) => request.url().includes(`/assets/${chunk}-`));

test("Pool's table does not move when an attempt's figures or the practice tools arrive", async ({
  visitor,
}) => {
  for (const [mode, part] of [
    ["speed", ".pool-figures"],
    ["practice", ".pool-toolbar"],
  ]) {
    const page = await visitor("phone");
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route("**/assets/solo-heading-*", (route) => released.then(() => route.continue()));
    await sit(page, { mode });
    await expect(button(page, "Shoot")).toBeEnabled();
    const before = await page.locator(".pool-table").boundingBox();
    release();
    await expect(page.locator(part)).toBeVisible();
    expect(await page.locator(".pool-table").boundingBox()).toEqual(before);
  }
});

test("a Pool shot is reported offline", async ({ page, context }) => {
  const arrived = arrivalOf(page, "commentary");
  await sit(page, { first: 0 }, [{ kind: "me" }, { kind: "me" }]);
  await arrived;
  await expect(button(page, "Shoot")).toBeEnabled();
  await context.setOffline(true);
  await button(page, "Shoot").click();
  await button(page, "Skip").click();
  await expect(page.getByRole("log", { name: "Moves" })).toContainText("potted");
});

test("a Pool table whose last shot cannot be fetched is still played", async ({ page }) => {
  await sit(page, { first: 0 }, [{ kind: "me" }, { kind: "me" }]);
  await button(page, "Shoot").click();
  await button(page, "Skip").click();
  await expect.poll(async () => (await tableOf(page)).version).toBe(1);
  await rewriteTable(page, ({ moves: _, ...table }) => table);
  await page.route("**/moves?after=*", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await page.reload();
  await failed;
  await expect(page.locator(".pool-table")).toBeVisible();
});

test("a Pool shot is played even if its commentary never arrives", async ({ page }) => {
  await page.route("**/assets/commentary-*", (route) => route.abort());
  await sit(page, { first: 0 }, [{ kind: "me" }, { kind: "me" }]);
  const opening = await referee(page).innerText();
  await button(page, "Shoot").click();
  await button(page, "Skip").click();
  await expect(referee(page)).not.toHaveText(opening);
  await expect.poll(async () => (await tableOf(page)).version).toBe(1);
});

test("a Hopper run that ends offline shows its ending", async ({ page, context }) => {
  const arrived = arrivalOf(page, "after-stage");
  await sitDown(page);
  await arrived;
  await begin(page);
  await context.setOffline(true);
  await page.keyboard.press("Escape");
  await page.keyboard.press("y");
  await expect(panel(page, "Run ended")).toContainText("Sending your run");
  // The rabbit may have eaten before it was paused.
  const score = await scoreShown(page);
  await context.setOffline(false);
  await expect.poll(async () => (await tableOf(page)).scores).toMatchObject([{ value: score }]);
});

test("a Pool shot that ends before its commentary arrives is still reported", async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/assets/commentary-*", (route) => released.then(() => route.continue()));
  await sit(page, { first: 0 }, [{ kind: "me" }, { kind: "me" }]);
  await button(page, "Shoot").click();
  await button(page, "Skip").click();
  await expect(button(page, "Skip")).toBeHidden();
  release();
  await expect(page.getByRole("log", { name: "Moves" })).toContainText("potted");
});

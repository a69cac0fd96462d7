// A timed game goes by the table's clock, which runs only for someone who is there to play.

import { HOUR } from "#lib/time.ts";
import { expect, test } from "../fixtures.ts";
import { begin, button, isPlaying, panel, sitDown } from "../hopper/hopper-steps.ts";
import { api, isKept, status, tableOf } from "../steps.ts";
import { found, openTable, shake, type } from "../words/words-steps.ts";

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

/** Cuts the page off from its table, in a way that the browser does not notice. */
async function weakSignal(page) {
  const signal = { isUp: true, hasSockets: true };
  let socket = null;
  await page.route("**/api/**", (route) => (signal.isUp ? route.continue() : route.abort()));
  await page.routeWebSocket("**/socket?*", (opened) => {
    if (!signal.hasSockets) return opened.close();
    socket = opened;
    opened.connectToServer();
  });
  return {
    async cut() {
      await expect.poll(() => socket !== null).toBe(true);
      signal.isUp = signal.hasSockets = false;
      await socket.close();
      await expect(status(page)).toContainText("Reconnecting");
    },
    restoreWithoutSockets() {
      signal.isUp = true;
    },
  };
}

for (const [game, open, start, playing] of [
  ["Words", openTable, "Shake the dice", ".words-play"],
  ["Hopper", sitDown, "Play", ".hopper[data-mode=playing]"],
]) {
  test(`in ${game}, a start that is pressed offline is not kept, and plain requests are enough for one`, async ({
    page,
  }) => {
    const signal = await weakSignal(page);
    await open(page);
    await signal.cut();
    await button(page, start).click();
    await expect(page.getByRole("alert")).toContainText("your clock has not started");
    await expect(status(page)).toHaveText("Reconnecting");
    signal.restoreWithoutSockets();
    await button(page, start).click();
    await expect(page.locator(playing)).toBeVisible();
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a Hopper run that is reloaded offline keeps every tick that was played", async ({
    page,
    context,
  }) => {
    const signal = await weakSignal(page);
    const id = await sitDown(page);
    await isKept(page);
    await begin(page);
    await signal.cut();
    await context.setOffline(true);
    const before = (await tableOf(page)).state.tick;
    await page.keyboard.press("ArrowLeft", { delay: 500 });
    await page.reload();
    await expect(status(page)).toHaveText(/^Reconnecting/);
    signal.restoreWithoutSockets();
    await context.setOffline(false);

    await expect(panel(page, "Paused")).toBeVisible();
    await expect.poll(async () => (await tableOf(page)).state.tick).toBeGreaterThan(before);
    const { tick } = (await tableOf(page)).state;
    await page.keyboard.press("n");
    await isPlaying(page);
    await expect.poll(async () => (await tableOf(page)).state.tick).toBeGreaterThan(tick);
    const { moves } = await api(page, "GET", `/tables/${id}/moves`);
    const keys = moves.flatMap(({ move }) => move?.keys ?? []);
    expect(keys.filter(([at, direction]) => direction === -1 && at < tick)).toHaveLength(1);
  });
});

for (const hours of [2, -2]) {
  test(`on a device whose clock is out by ${hours} hours, Hopper is ranked and Words has its three minutes`, async ({
    page,
  }) => {
    await page.clock.install({ time: Date.now() + hours * HOUR });
    await sitDown(page);
    await begin(page);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("timer")).toHaveText(/^Ranked for [45]\d more seconds/);
    await expect(status(page)).toHaveText("Stage 1 of 6 · ranked");
    await page.keyboard.press("y");
    await expect.poll(async () => (await tableOf(page)).scores).toMatchObject([{ board: "hopper" }]);

    await page.context().clearCookies();
    await openTable(page);
    await shake(page);
    await type(page, "quart");
    await expect(found(page)).toHaveText(["quart2"]);
    await expect(page.locator(".words-clock")).toHaveAccessibleName(/^2:[345]\d left/);
  });
}

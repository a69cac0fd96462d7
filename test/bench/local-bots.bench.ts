import { chromium } from "@playwright/test";
import { findBrowser } from "../../scripts/browser.ts";
import { startOffline } from "../browser/offline-steps.ts";
import { hasCue, skipUntil } from "../browser/pool-steps.ts";
import { QUIET_BROWSER } from "../browser/quiet.ts";
import { takeTurn } from "../browser/spheres-steps.ts";
import { Server } from "../support/server.ts";

export const description =
  "Frames dropped while the strongest bots think on the device, with the CPU slowed four times";
export const long = false;

const MOVES = 12;
const FRAME_MS = 1000 / 60;

/** In the page: notes when each frame is drawn, and when a bot is asked and answers. */
function watch() {
  const seen = { frames: [], thoughts: [] };
  Object.assign(window, { seen });
  const onFrame = (at) => seen.frames.push(at) && requestAnimationFrame(onFrame);
  requestAnimationFrame(onFrame);
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const from = performance.now();
      this.port1.addEventListener("message", () => seen.thoughts.push([from, performance.now()]));
    }
  };
}

/** Of the frames that were due between a question and its answer, how many there were and how many were not drawn. */
function countFrames({ frames, thoughts }) {
  const isThinking = (at) => thoughts.some(([from, to]) => from <= at && at < to);
  const due = frames.slice(1).flatMap((next, i) =>
    Array.from({ length: Math.round((next - frames[i]) / FRAME_MS) }, (_, late) => ({
      at: frames[i] + late * FRAME_MS,
      isDropped: late > 0,
    })),
  );
  const during = due.filter(({ at }) => isThinking(at));
  return { due: during.length, dropped: during.filter(({ isDropped }) => isDropped).length };
}

async function shoot(page) {
  const again = page.getByRole("button", { name: "Play again" });
  await skipUntil(page, async () => (await hasCue(page)) || again.isVisible());
  await ((await again.isVisible()) ? again : page.getByRole("button", { name: "Shoot" })).click();
}

export async function run(report) {
  const server = await Server.start();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER });
  try {
    for (const [game, move] of [
      ["Spheres", takeTurn],
      ["Pool", shoot],
    ]) {
      const viewport = { width: 390, height: 844 };
      const page = await browser.newPage({ baseURL: server.url, viewport, serviceWorkers: "block" });
      await page.addInitScript(watch);
      await startOffline(page, game, "Against the computer", () =>
        page.locator(".ladder").getByRole("radio").last().check(),
      );
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      while ((await page.evaluate("seen.thoughts.length")) < MOVES) await move(page);
      const { due, dropped } = countFrames(await page.evaluate("seen"));
      report({
        label: `${game}: frames due while a bot thinks`,
        value: due,
        unit: "frames",
        target: { atLeast: 1 },
      });
      report({ label: "  of which dropped", value: dropped, unit: "frames", target: { atMost: 0 } });
      await page.close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}

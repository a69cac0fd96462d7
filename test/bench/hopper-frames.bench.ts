import { readFileSync } from "node:fs";
import { type CDPSession, chromium, type Page } from "@playwright/test";
import { replaySnapshots } from "#games/contract/replay.ts";
import { type Recording, Timeline } from "../../client/games/hopper/replay/timeline.ts";
import { versions } from "../../client/games/hopper/rules.ts";
import { findBrowser } from "../../scripts/browser.ts";
import { QUIET_BROWSER } from "../browser/quiet.ts";
import { Server } from "../support/server.ts";
import type { Report } from "./report.ts";

export const description = "Hopper's frame rate on a phone's screen, with the CPU slowed four times";
export const long = false;

const SECONDS = 4;
const SLOWDOWN = 4;
/** 60, less a frame or two in the time measured. */
const TARGET = { atLeast: 59 };

const framesASecond = (page: Page) =>
  page.evaluate(async (seconds) => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    // The first frames after a jump paint the new backdrop.
    for (let i = 0; i < 20; i++) await frame();
    const began = await frame();
    let [now, frames] = [began, 0];
    for (; now - began < seconds * 1000; frames++) now = await frame();
    return (frames * 1000) / (now - began);
  }, SECONDS);

/** CPU time, which unlike the frame rate hardly depends on what else the machine is doing. */
async function msAFrame(page: Page, devtools: CDPSession): Promise<number> {
  const FRAMES = 120;
  const after = async (frames: number) => {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    }, frames);
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const before = await after(20);
  return ((await after(FRAMES)) - before) / FRAMES;
}

function timelineOf(replay: Recording["replay"]): Timeline {
  const rules = versions.find(({ game }) => game.rules === replay.rules);
  const snapshots = rules && replaySnapshots(rules.game, replay);
  if (!rules || !snapshots?.ok) throw new Error("The recorded game does not play.");
  return new Timeline({ replay, rules, snapshots: snapshots.value }, 0);
}

export async function run(report: Report): Promise<void> {
  const server = await Server.start();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER });
  try {
    const phone = {
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
      serviceWorkers: "block" as const,
    };
    const page = await browser.newPage({ baseURL: server.url, ...phone });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    async function measure(label: string): Promise<void> {
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      report({ label, value: await framesASecond(page), unit: "fps", target: TARGET });
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      report({
        label: "  work for a frame, at full speed",
        value: await msAFrame(page, devtools),
        unit: "ms",
        target: { atMost: 1000 / 60 / SLOWDOWN },
      });
    }

    await page.request.post("/api/players", { data: { name: "Bench" } });
    const { id } = await (await page.request.post("/api/tables", { data: { game: "hopper" } })).json();
    await page.goto(`/t/${id}`);
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.locator('.hopper[data-mode="playing"]').waitFor();
    await measure("live play, stage 1");

    for (const [file, kind, stages] of [
      ["whole-game", "stage", [1, 2, 3, 4, 5, 6]],
      ["endless-search", "tower", [2, 6, 9, 12]],
    ] as const) {
      const body = readFileSync(new URL(`../games/hopper/replays/${file}.json`, import.meta.url), "utf8");
      await page.route("**/api/**/replay", (route) => route.fulfill({ body }));
      await page.goto(`/t/${id}/replay`);
      const timeline = timelineOf(JSON.parse(body));
      for (const stage of stages) {
        while (timeline.scene?.stage !== stage) timeline.step();
        await page.getByRole("slider").fill(String(timeline.position + 200));
        await measure(`replay, ${kind} ${stage}`);
      }
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}

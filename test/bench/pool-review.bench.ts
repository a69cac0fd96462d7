import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { createRandom } from "#games/contract/random.ts";
import { VARIANTS } from "#games/pool/balls.ts";
import { chooseMove } from "#games/pool/bot/bot.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { findBrowser } from "../../scripts/browser.ts";
import { QUIET_BROWSER } from "../browser/quiet.ts";
import { finish } from "../games/finish.ts";
import { Server } from "../support/server.ts";
import type { Report } from "./report.ts";

export const description =
  "How soon a review of 40 shots of pool begins and ends, with a processor four times as slow";
export const long = false;

const SHOTS = 40;
/** Chromium's own throttle does not slow a Web Worker, so processor time is multiplied instead. */
const SLOWED = 4;

/** A table that is given up after exactly that many shots of one frame. */
async function playTable(request, variant: string): Promise<string> {
  const post = async (path, data) => (await request.post(`/api${path}`, { data })).json();
  const random = createRandom(variant);
  for (;;) {
    const seats = [{ kind: "me" }, { kind: "me", name: "Bo" }];
    const { id } = await post("/tables", { game: "pool", options: { variant }, seats });
    for (let shots = 0; ; ) {
      const { state } = await (await request.get(`/api/tables/${id}`)).json();
      if (state.over) break;
      if (shots === SHOTS) return post(`/tables/${id}/resign`, { seat: 0 }).then(() => id);
      const move = finish(chooseMove(state, LEVELS[0], random));
      await post(`/tables/${id}/moves`, { id: crypto.randomUUID(), seat: state.turn, move });
      shots += Number(move.type === "shot");
    }
  }
}

function secondsOfThreads(pid: number): number {
  const read = (thread, file) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, "utf8");
  return readdirSync(`/proc/${pid}/task`)
    .filter((thread) => thread === `${pid}` || read(thread, "comm").startsWith("DedicatedWorker"))
    .reduce((sum, thread) => sum + Number.parseInt(read(thread, "schedstat"), 10) / 1e9, 0);
}

export async function run(report: Report): Promise<void> {
  const server = await Server.start();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER });
  const devtools = await browser.newBrowserCDPSession();
  /** By the page's own thread and the coach's together, as if they shared one core. */
  async function secondsUsed(): Promise<number> {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce(
      (sum, { type, id }) => sum + (type === "renderer" ? secondsOfThreads(id) : 0),
      0,
    );
  }
  try {
    for (const variant of VARIANTS) {
      const page = await browser.newPage({
        baseURL: server.url,
        viewport: { width: 390, height: 844 },
        serviceWorkers: "block",
      });
      // A thread that has ended cannot be read.
      await page.addInitScript("Worker.prototype.terminate = () => {}");
      await page.request.post("/api/players", { data: { name: "Ann" } });
      await page.goto(`/t/${await playTable(page.request, variant)}/replay`);
      await page.getByRole("link", { name: "Review" }).waitFor();
      const began = await secondsUsed();
      /** Runs in the page, so that no polling is counted. */
      const until = (selector: string) =>
        page.evaluate(
          (wanted) =>
            new Promise((resolve) => {
              document.querySelector('a[href$="/review"]')?.click();
              const look = () => document.querySelector(wanted) && resolve(null);
              new MutationObserver(look).observe(document.body, {
                subtree: true,
                attributes: true,
                childList: true,
              });
              look();
            }),
          selector,
        );
      for (const [what, selector, atMost] of [
        ["first verdict", '[data-judged="true"]', 1],
        ["all forty", '.review-panel[aria-busy="false"]', 10],
      ]) {
        await until(selector);
        report({
          label: `${variant}: ${what}`,
          value: SLOWED * ((await secondsUsed()) - began),
          unit: "s",
          target: { atMost },
        });
      }
      await page.close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}

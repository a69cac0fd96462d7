import { chromium, expect } from "@playwright/test";
import { findBrowser } from "../../scripts/browser.ts";
import { startOffline } from "../browser/offline-steps.ts";
import { hasCueOnceNominated, skipUntil } from "../browser/pool/pool-steps.ts";
import { QUIET_BROWSER } from "../browser/quiet.ts";
import { takeTurn } from "../browser/spheres/spheres-steps.ts";
import { status } from "../browser/steps.ts";
import { Server } from "../support/server.ts";
import { median } from "./measure.ts";

export const description =
  "Frames dropped while the strongest bots think on the device, with the CPU slowed four times";
export const long = false;

const MOVES = 12;
const FRAME_MS = 1000 / 60;

/**
 * In the page. A bot is asked just as the page redraws for the change of turn, which it does for any opponent. To tell
 * the two costs apart, each question is held until `letBotThink` is called.
 */
function holdQuestions() {
  const { postMessage } = Worker.prototype;
  const frame = () => new Promise(requestAnimationFrame);
  let answered: Promise<unknown>;
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      answered = new Promise((resolve) => this.port1.addEventListener("message", resolve));
    }
  };
  async function framesUntil(end: Promise<unknown>) {
    let isOver = false;
    void end.then(() => {
      isOver = true;
    });
    const frames = [];
    do frames.push(await frame());
    while (!isOver);
    return frames;
  }
  Worker.prototype.postMessage = function (...question) {
    const redrawing = framesUntil(new Promise((resolve) => setTimeout(resolve, 300)));
    window.letBotThink = async () => {
      window.letBotThink = undefined;
      const redraw = await redrawing;
      for (let i = 0; i < 20; i++) await frame();
      const thinking = framesUntil(answered);
      postMessage.apply(this, question);
      // The last frame may come after the answer, and show it.
      return { redraw, thinking: (await thinking).slice(0, -1) };
    };
  };
}

const framesDue = (frames: number[]) => Math.round(((frames.at(-1) ?? 0) - (frames[0] ?? 0)) / FRAME_MS);
const framesDropped = (frames: number[]) => framesDue(frames) - Math.max(0, frames.length - 1);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const isBotAsked = (page) => page.evaluate("Boolean(window.letBotThink)");

async function place(page) {
  const isOwnTurn = async () => (await status(page).innerText()) === "Your turn";
  await expect.poll(async () => (await isBotAsked(page)) || isOwnTurn()).toBe(true);
  if (!(await isBotAsked(page))) await takeTurn(page);
}

async function shoot(page) {
  const again = page.getByRole("button", { name: "Play again" });
  await skipUntil(
    page,
    async () => (await isBotAsked(page)) || (await hasCueOnceNominated(page)) || again.isVisible(),
  );
  if (await isBotAsked(page)) return;
  await ((await again.isVisible()) ? again : page.getByRole("button", { name: "Shoot" })).click();
}

export async function run(report) {
  const server = await Server.start();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER });
  try {
    for (const [game, move] of [
      ["Spheres", place],
      ["Pool", shoot],
    ]) {
      const viewport = { width: 390, height: 844 };
      const page = await browser.newPage({ baseURL: server.url, viewport, serviceWorkers: "block" });
      await page.addInitScript(holdQuestions);
      await startOffline(page, game, "Against the computer", () =>
        page.locator(".ladder").getByRole("radio").last().check(),
      );
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const turns = [];
      while (turns.length < MOVES) {
        if (await isBotAsked(page)) turns.push(await page.evaluate("letBotThink()"));
        else await move(page);
      }
      const figure = (label, value, target?) => report({ label, value, unit: "frames", target });
      const thoughts = turns.map(({ thinking }) => thinking);
      figure(`${game}: frames due while a bot thinks`, sum(thoughts.map(framesDue)), { atLeast: MOVES });
      figure("  of which dropped", sum(thoughts.map(framesDropped)), { atMost: 0 });
      figure(
        "  dropped by the page at a change of turn",
        median(turns.map(({ redraw }) => framesDropped(redraw))),
      );
      await page.close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}

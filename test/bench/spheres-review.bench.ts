import { chromium } from "@playwright/test";
import { createRandom } from "#games/contract/random.ts";
import { review } from "#games/spheres/coach/coach.ts";
import { choose } from "#games/spheres/moves.ts";
import { findBrowser } from "../../scripts/browser.ts";
import { QUIET_BROWSER } from "../browser/quiet.ts";
import { start } from "../games/spheres/drawn.ts";
import { level } from "../games/spheres/match.ts";
import { Server } from "../support/server.ts";
import type { Report } from "./report.ts";

export const description = "Spheres' review of a 60-move game between people, in Chromium slowed four times";
export const long = false;

const SLOWDOWN = 4;

/** Chromium slows only the page, so the coach is made to wait out the rest before it sends each verdict. */
const SLOW_COACH = `{
  const post = self.postMessage.bind(self);
  let from = performance.now();
  self.postMessage = (news) => {
    const until = from + ${SLOWDOWN} * (performance.now() - from);
    while (performance.now() < until);
    from = performance.now();
    post(news);
  };
}`;

/** Runs in the page: the milliseconds from pressing Review to the first verdict, and to the last. */
async function timeReview(): Promise<number[]> {
  const began = performance.now();
  const shown = (selector: string) =>
    new Promise<number>((resolve) => {
      const look = () => document.querySelector(selector) && resolve(performance.now() - began);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  const times = [shown('.review-verdict[data-judged="true"]'), shown('.review-panel[aria-busy="false"]')];
  document.querySelector('a[href*="/review"]').click();
  return Promise.all(times);
}

const GAMES = { "four players": {}, "a duel": { duel: true } };

function movesOf(options) {
  const random = createRandom("review");
  const moves = [];
  for (let before = start(options); before.turn !== null; ) {
    const [seat, square] = [before.turn, level(1)(before, before.turn, random)];
    moves.push({ before, seat, square, byPerson: true });
    before = choose(before, seat, square);
  }
  return moves;
}

/** One person has every seat, so every move is searched. */
async function playGame(page, options): Promise<string> {
  const post = async (path: string, data) => (await page.request.post(`/api${path}`, { data })).json();
  await post("/players", { name: "Ann" });
  const seats = start(options).seats.map(() => ({ kind: "me" }));
  const { id } = await post("/tables", { game: "spheres", options, seats });
  for (const [move, { square }] of movesOf(options).entries())
    await post(`/tables/${id}/moves`, { id: `${move}`, move: { square } });
  return id;
}

/** The coach alone, by processor time, which a busy machine does not stretch as it does the clock. */
function timeCoach(report: Report): void {
  for (const [name, options] of Object.entries(GAMES)) {
    const [moves, began] = [movesOf(options), process.threadCpuUsage()];
    const times = Array.from(review(moves), () => {
      const { user, system } = process.threadCpuUsage(began);
      return (SLOWDOWN * (user + system)) / 1000;
    });
    report({ label: `${name}: the coach's time, by four, to its first`, value: times[0], unit: "ms" });
    report({ label: `${name}: the coach's time, by four, in all`, value: times.at(-1), unit: "ms" });
  }
}

export async function run(report: Report): Promise<void> {
  timeCoach(report);
  const server = await Server.start();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER });
  try {
    for (const [name, options] of Object.entries(GAMES)) {
      const page = await browser.newPage({
        baseURL: server.url,
        serviceWorkers: "block",
        viewport: { width: 390, height: 844 },
      });
      let isSlowed = false;
      await page.context().route("**/assets/worker-*.js", async (route) => {
        const response = await route.fetch();
        isSlowed = true;
        await route.fulfill({ response, body: SLOW_COACH + (await response.text()) });
      });
      await page.goto(`/t/${await playGame(page, options)}/replay`);
      await page.getByRole("link", { name: "Review" }).waitFor();
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      const [first, last] = await page.evaluate(timeReview);
      if (!isSlowed) throw new Error("The coach's script was not found, so it was not slowed.");
      report({ label: `${name}: first verdict`, value: first, unit: "ms", target: { atMost: 1000 } });
      report({ label: `${name}: the whole game`, value: last, unit: "ms", target: { atMost: 10_000 } });
      await page.close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}

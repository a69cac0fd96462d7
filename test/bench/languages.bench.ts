import { chromium } from "@playwright/test";
import { LANGUAGE_CODES, LANGUAGES } from "#messages/languages.ts";
import { findBrowser } from "../../scripts/browser.ts";
import { QUIET_BROWSER } from "../browser/quiet.ts";
import { newPlayer } from "../program/client.ts";
import { Server } from "../support/server.ts";
import { median } from "./measure.ts";
import { SLOW_4G, slowNetwork } from "./rigs/slow-network.ts";

export const description = "A first visit on Slow 4G in each language, against the same in English";
export const long = false;

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true };
const TRIES = 3;
/** A further round trip would add about a fifth to the time of either. */
const TARGET = { atMost: 1.08 };

/** The time until something shows, and how many scripts came in any other language. */
async function firstVisit(browser, link, locale, selector) {
  const context = await browser.newContext({ ...PHONE, locale });
  const page = await context.newPage();
  const scripts = [];
  page.on("request", (request) => scripts.push(/\/assets\/(?:(\w+)\/)?[^/]+\.js$/.exec(request.url())));
  await page.goto(link, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    (one) => document.querySelector(one) && performance.now(),
    selector,
  );
  const seconds = (await shown.jsonValue()) / 1000;
  await context.close();
  return { seconds, foreign: scripts.filter((found) => found && (found[1] ?? "en") !== locale).length };
}

export async function run(report) {
  const server = await Server.start();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER });
  const network = await slowNetwork(server.url, SLOW_4G);
  try {
    const { id } = await (await newPlayer(server.url)).post("/tables", { game: "pool" });
    let foreign = 0;
    for (const [name, path, selector] of [
      ["Home", "/", ".game-card"],
      ["A Pool table", `/t/${id}`, ".pool-table"],
    ]) {
      const times = Object.fromEntries(LANGUAGE_CODES.map((language) => [language, []]));
      // In turn, so that a busy spell falls on every language alike.
      for (let i = 0; i < TRIES; i++)
        for (const language of LANGUAGE_CODES) {
          const visit = await firstVisit(browser, network.url + path, language, selector);
          times[language].push(visit.seconds);
          foreign += visit.foreign;
        }
      report({ label: `${name}, in English`, value: median(times.en), unit: "s" });
      for (const language of LANGUAGE_CODES.filter((one) => one !== "en")) {
        const value = median(times[language]) / median(times.en);
        report({ label: `  ${LANGUAGES[language]}`, value, unit: "times", target: TARGET });
      }
    }
    report({
      label: "Scripts fetched in another language",
      value: foreign,
      unit: "files",
      target: { atMost: 0 },
    });
  } finally {
    await browser.close();
    network.close();
    await server.stop();
  }
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser } from "../../scripts/browser.ts";
import { build } from "../../scripts/build/build.ts";
import { layout } from "../../scripts/build/layout.ts";
import { QUIET_BROWSER } from "../browser/quiet.ts";
import { newPlayer } from "../program/client.ts";
import { TABLES_FOR_TWO } from "../program/moves.ts";
import { Server } from "../support/server.ts";
import { median } from "./measure.ts";
import { FAST_4G, SLOW_4G, slowNetwork } from "./rigs/slow-network.ts";

export const description =
  "From opening a table's link to its game and the Join button, on a first and a later visit";
export const long = false;

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true };
const TRIES = 3;

async function secondsToPlay(context, link) {
  const page = await context.newPage();
  await page.goto(link, { waitUntil: "commit" });
  // The button is drawn with the game, once the game's own code has arrived.
  const shown = await page.waitForFunction(
    () =>
      [...document.querySelectorAll("button")].some((one) => one.textContent === "Join") && performance.now(),
  );
  const seconds = (await shown.jsonValue()) / 1000;
  await page.close();
  return seconds;
}

async function firstVisit(browser, link, serviceWorkers = "allow") {
  const context = await browser.newContext({ ...PHONE, serviceWorkers });
  return secondsToPlay(context, link).finally(() => context.close());
}

async function medianOf(measure) {
  const values = [];
  while (values.length < TRIES) values.push(await measure());
  return median(values);
}

/** Visits Home, and stays until the app is kept. It gives what the service worker asked for meanwhile. */
async function keepApp(context, network) {
  const page = await context.newPage();
  const paths = [];
  context.on("request", (request) => request.serviceWorker() && paths.push(new URL(request.url()).pathname));
  await page.goto(network.url);
  const isKept = () => page.evaluate(async () => Boolean(await caches.match("/", { ignoreSearch: true })));
  for (let waited = 0; !(await isKept()); waited++) {
    if (waited > 600) throw new Error("The app was not kept.");
    await page.waitForTimeout(500);
  }
  const seconds = (await page.evaluate(() => performance.now())) / 1000;
  await page.close();
  return { paths: [...paths], seconds };
}

export async function run(report) {
  const files = layout(await build()).client;
  const server = await Server.start();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER });
  const [fast, slow] = [await slowNetwork(server.url, FAST_4G), await slowNetwork(server.url, SLOW_4G)];
  try {
    const host = await newPlayer(server.url);
    const newLink = async ({ url }, request) => `${url}/t/${(await host.post("/tables", request)).id}`;
    const timeGames = async (name, network, visit, target) => {
      for (const request of TABLES_FOR_TWO) {
        const value = await medianOf(async () => visit(await newLink(network, request)));
        report({ label: `${name}: ${request.game}`, value, unit: "s", target });
      }
    };
    await timeGames("First visit, Fast 4G", fast, (link) => firstVisit(browser, link), { atMost: 2 });
    await timeGames("First visit, Slow 4G", slow, (link) => firstVisit(browser, link), { atMost: 2.2 });

    const link = await newLink(slow, TABLES_FOR_TWO[0]);
    report({
      label: "  against the same with no service worker",
      value: await medianOf(
        async () => (await firstVisit(browser, link)) / (await firstVisit(browser, link, "block")),
      ),
      unit: "times",
      target: { atMost: 1.05 },
    });

    const returning = await browser.newContext(PHONE);
    const { paths, seconds } = await keepApp(returning, slow);
    report({ label: "Keeping the app, Slow 4G", value: seconds, unit: "s" });
    report({ label: "  files fetched", value: paths.length, unit: "files", target: { atLeast: 1 } });
    report({
      label: "  requests for which there is no static file",
      value: paths.filter((path) => !existsSync(join(files, path))).length,
      unit: "requests",
      target: { atMost: 0 },
    });
    await timeGames("Later visit, Slow 4G", slow, (next) => secondsToPlay(returning, next), { atMost: 1 });
  } finally {
    await browser.close();
    for (const network of [fast, slow]) network.close();
    await server.stop();
  }
}

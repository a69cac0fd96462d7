import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { createRandom } from "#games/contract/random.ts";
import { findBrowser } from "../../scripts/browser.ts";
import { QUIET_BROWSER } from "../browser/quiet.ts";
import { isKept } from "../browser/steps.ts";
import { client, newPlayer } from "../program/client.ts";
import { play, seatTwo } from "../program/moves.ts";
import { Server } from "../support/server.ts";
import { wrappedBuild } from "./rigs/wrapped.ts";

export const description =
  "The requests and rows for a visit that makes a move, and so a day's slow moves on Free";
export const long = false;

const FREE_A_DAY = 100_000;
/** A table checks on its last delivery a minute later, which is part of a visit's cost. */
const UNTIL_QUIET_MS = 63_000;
/** Long enough for the page to ask for whatever it asks for late. */
const LINGER_MS = 4000;
/** A slow move is charged 4 rows, and the meter is told of every 32. That is a request and a row. */
const METER = 4 / 32;

const SEATS = [{ kind: "me" }, { kind: "open" }];
const press = (name) => (page) => page.getByRole("button", { name, disabled: false }).first().click();

/** Each table, the moves made at it before the visit, and how the visitor moves. */
const GAMES = [
  [{ game: "spheres", options: { duel: true } }, 2, press(/, empty\. Becomes/)],
  [{ game: "pool", options: { first: 0 } }, 2, press(/^Shoot$/)],
  [{ game: "words", seats: SEATS }, 0, press("Shake the dice")],
  [{ game: "hopper", seats: SEATS }, 0, press(/^Play$/)],
];

/** A table where the visitor is waited on, and a browser that has been to the site before. */
async function prepare(server, browser, [request, moves, move], { hasApp, hasChat }) {
  const players = [await newPlayer(server.url, "Ann"), await newPlayer(server.url, "Bo")];
  const id = await seatTwo(players, request);
  const random = createRandom("visit");
  let table = await play(id, players, random, moves);
  if (table.state.call === "nominate") table = await play(id, players, random, 1);
  const visitor = players.find((one) => one.id === table.seats[table.waitingOn[0]].playerId);
  if (hasChat) await players.find((one) => one !== visitor).post(`/tables/${id}/chat`, { text: "Your go" });
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    serviceWorkers: hasApp ? "allow" : "block",
  });
  await context.addCookies([{ name: "parlour", value: visitor.token, url: server.url }]);
  const page = await context.newPage();
  await page.goto(server.url, { waitUntil: "networkidle" });
  await page.waitForFunction(() => localStorage.getItem("parlour:last-player"));
  if (hasApp) await isKept(page);
  await page.goto("about:blank");
  return {
    label: `${request.game}, ${hasApp ? "app kept" : "page from the Worker"}`,
    async make() {
      // As a notice opens it.
      await page.goto(`${server.url}/t/${id}?as=${visitor.id}`);
      await page.waitForTimeout(LINGER_MS / 2);
      await move(page);
      await page.waitForTimeout(LINGER_MS);
      await context.close();
    },
    async check() {
      if ((await visitor.get(`/tables/${id}`)).version === table.version)
        throw new Error(`No move was made at ${request.game}.`);
    },
  };
}

async function costOf(server, work) {
  const counter = client(server.url);
  async function count() {
    const [{ worker, objects, tableAlarms }, written] = [
      await counter.get("/requests"),
      await counter.get("/written"),
    ];
    return { worker, objects, tableAlarms, rows: written.objects, d1Rows: written.d1 };
  }
  const before = await count();
  await work();
  return Object.fromEntries(
    Object.entries(await count()).map(([name, value]) => [name, value - before[name]]),
  );
}

export async function run(report) {
  const build = await wrappedBuild(new URL("rigs/counting-worker.js", import.meta.url));
  const server = await Server.start({ env: { PARLOUR_BUILD: build } });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER });
  async function prepareAll(games, hasChat) {
    const visits = [];
    for (const game of games)
      for (const hasApp of [false, true])
        visits.push(await prepare(server, browser, game, { hasApp, hasChat }));
    return visits;
  }
  try {
    const [slow, chatty] = [await prepareAll(GAMES.slice(0, 2), false), await prepareAll(GAMES, true)];
    await sleep(UNTIL_QUIET_MS);

    const total = await costOf(server, async () => {
      for (const visit of slow) await visit.make();
      await sleep(UNTIL_QUIET_MS);
    });
    const costs = [
      ["Worker requests", total.worker / slow.length],
      ["object requests, with its alarm and the meter", total.objects / slow.length + METER],
      ["rows written by objects", total.rows / slow.length + METER],
      ["rows written in D1", total.d1Rows / slow.length],
    ];
    for (const [label, value] of costs) report({ label: `A slow move: ${label}`, value, unit: "each" });
    const value = FREE_A_DAY / Math.max(...costs.map(([, cost]) => cost));
    report({ label: "Slow moves a day on Free", value, unit: "moves", target: { atLeast: 25_000 } });

    for (const { label, make } of chatty) {
      // An alarm that falls within one visit belongs to an earlier one.
      const { worker, objects, tableAlarms } = await costOf(server, make);
      const figure = { unit: "requests", target: { atMost: 3 } };
      report({ ...figure, label: `With chat: ${label}: Worker`, value: worker });
      report({ ...figure, label: `With chat: ${label}: table`, value: objects - tableAlarms });
    }
    for (const visit of [...slow, ...chatty]) await visit.check();
  } finally {
    await browser.close();
    await server.stop();
    rmSync(build, { recursive: true });
  }
}

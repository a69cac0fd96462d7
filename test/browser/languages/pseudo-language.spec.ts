// Every page at 360 px, in a long pseudo-language. SWEEP names a real language to sweep instead, for its layout alone,
// and SCREENSHOTS a folder to keep pictures in.
import { join } from "node:path";
import { current } from "#games/list.ts";
import { PATHS } from "#lib/pages.ts";
import { test as base, expect } from "../fixtures.ts";
import { findLayoutFaults } from "../layout-faults.ts";
import { button } from "../pool/pool-steps.ts";
import { api } from "../steps.ts";
import { findPlainWords, pseudoReader, reader, wordsOf } from "./language-steps.ts";

const { SWEEP, SCREENSHOTS } = process.env;
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1, reducedMotion: "reduce" };
const GAMES = current.map(({ game }) => game.id);
/** They have no plain letters either. */
const [HOST, GUEST, GROUP] = ["Алексей", "Мария", "Семья"];

/** Proper names, players' tags, and the browser's own words for dates, lengths of time and lists. */
const NOT_MESSAGES = new RegExp(
  `\\b(${[
    "Parlour|Deutsch|Pip|Dot|Bramble|Bruno|Tabitha|Rufus|Sable|Minerva|Chrome|Linux|Qu|[kM]B",
    "(?<=#)\\w{4}",
    "(Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez)\\w*|(Mo|Di|Mi|Do|Fr|Sa|So)(\\w*tag|ttwoch)?",
    "(Minute|Stunde|Tage?)n?|vor|und|um",
  ].join("|")})\\b`,
  "g",
);

const test = base.extend({
  // Overriding it gives these tests a server of their own, where no other test's names are on Home or a leaderboard.
  server: [({ server }, use) => use(server), { scope: "worker" }],
  newReader: ({ visitor }, use) =>
    use(() => (SWEEP ? reader(visitor, SWEEP, "phone", PHONE) : pseudoReader(visitor, PHONE))),
  async host({ newReader }, use) {
    const page = await newReader();
    await api(page, "POST", "/players", { name: HOST });
    await use(page);
    await page.context().unrouteAll({ behavior: "ignoreErrors" });
  },
  async guest({ visitor }, use) {
    const page = await visitor();
    await api(page, "POST", "/players", { name: GUEST });
    await use(page);
  },
});
test.slow();

async function sweep(page, what) {
  await expect(page.locator(".spinner")).toHaveCount(0);
  const texts = SWEEP ? [] : await page.evaluate(findPlainWords);
  const untranslated = texts.filter((text) => /[a-z]{2}/i.test(text.replace(NOT_MESSAGES, "")));
  const faults = [
    ...(await page.evaluate(findLayoutFaults)),
    ...untranslated.map((text) => `untranslated: ${text}`),
  ];
  expect.soft(faults.map((fault) => `${what}: ${fault}`)).toEqual([]);
  if (!SCREENSHOTS) return;
  await page.screenshot({ path: join(SCREENSHOTS, `${what.replace(/\W+/g, "-")}.png`), fullPage: true });
}

async function visit(page, path, what = path) {
  await page.goto(path, { waitUntil: "networkidle" });
  await sweep(page, what);
}

async function unfold(page, path, what = path) {
  await page.goto(path);
  await page.locator("summary").first().waitFor();
  for (const fold of await page.locator("summary").all()) await fold.click();
  await sweep(page, what);
}

async function openFromMenu(page, item) {
  await button(page, "Table menu").click();
  await sweep(page, "the menu");
  await button(page.getByRole("dialog"), wordsOf(page, item)).click();
  await expect(page.getByRole("dialog", { name: wordsOf(page, item) })).toBeVisible();
  await sweep(page, item);
  await page.keyboard.press("Escape");
}

const move = (page, id, move) => api(page, "POST", `/tables/${id}/moves`, { id: crypto.randomUUID(), move });
const TAP = { type: "shot", angle: 0, power: 5 };

/** How to begin each game, and the moves that bring it to where it has most to say. */
const TABLES = {
  spheres: { play: (host, _, id) => move(host, id, { square: 12 }) },
  pool: { options: { first: 1, frames: 3 }, play: (_, guest, id) => move(guest, id, TAP) },
  words: { play: (host, _, id) => move(host, id, { type: "start" }) },
  hopper: { seats: [{ kind: "me" }, { kind: "open" }], play() {} },
};

/** Each test, by the paths that it sweeps. */
const SWEPT = {
  "the pages about games": [
    "/new",
    "/new/:game",
    "/games/:game",
    "/how/:game",
    "/learn/:game",
    "/play/:game/:page",
  ],
  "the pages about people": [
    "/leaderboards/:id?",
    "/p/:id",
    "/me",
    "/sign-in",
    "/clubs",
    "/clubs/:id",
    "/c/:invite",
  ],
  tournaments: ["/tournaments/new", "/tournaments/:id"],
  "offline games": ["/offline", "/offline/:game/:id", "/offline/:game/:id/review"],
  "a table": ["/t/:id", "/t/:id/replay", "/t/:id/review"],
  "a party's big screen": ["/t/:id/screen"],
};

base("every page but the operator's is in the sweep", () => {
  expect([...Object.values(SWEPT).flat(), "/admin"].sort()).toEqual(PATHS.toSorted());
});

test("the pages about games", async ({ host }) => {
  for (const game of GAMES) {
    await unfold(host, `/new/${game}`);
    for (const page of ["games", "how"]) await visit(host, `/${page}/${game}`);
  }
  for (const path of [
    "/new",
    "/new/pool?way=computer",
    "/new/words?way=daily",
    "/learn/spheres",
    "/learn/pool",
  ])
    await visit(host, path);
  for (const page of ["pool/practice", "pool/demo", "pool/shot", "hopper/practice"])
    await visit(host, `/play/${page}`);
});

test("the pages about people", async ({ host, guest, newReader }) => {
  const club = await api(host, "POST", "/clubs", { name: GROUP });
  const stranger = await newReader();
  await visit(stranger, "/", "a first visit");
  await visit(stranger, club.url, "a club's link");
  await api(guest, "POST", "/clubs/join", { invite: club.invite });
  const { player } = await api(guest, "GET", "/me");
  const seats = [{ kind: "me" }, { kind: "invited", playerId: player.id }];
  const { id } = await api(host, "POST", "/tables", { game: "pool", seats, options: { first: 0 } });
  await api(guest, "POST", `/tables/${id}/join`, {});
  for (const one of [host, guest]) await move(one, id, TAP);
  await api(guest, "POST", `/tables/${id}/resign`, {});
  await api(host, "POST", "/tables", { game: "words", seats });
  await api(guest, "POST", "/tables", { game: "words", club: club.id });
  for (const path of ["/me", "/sign-in", "/clubs", "/nowhere", "/t/0000000000", "/"]) await visit(host, path);
  await visit(host, `/p/${player.id}`, "a profile");
  await unfold(host, `/clubs/${club.id}`, "a club");
  await visit(host, "/leaderboards/hopper-daily");
});

test("tournaments", async ({ host, guest }) => {
  await visit(host, "/tournaments/new");
  for (const [game, format] of [
    ["words", "series"],
    ["pool", "knockout"],
  ]) {
    const { id } = await api(host, "POST", "/tournaments", { name: GROUP, game, format });
    for (const player of [guest, host]) await api(player, "POST", `/tournaments/${id}/join`, {});
    if (format === "series") await visit(host, `/tournaments/${id}`, "an open tournament");
    await api(host, "POST", `/tournaments/${id}/start`, {});
    await unfold(host, `/tournaments/${id}`, `a ${format}`);
    await api(guest, "POST", `/tournaments/${id}/leave`, {});
    await visit(host, `/tournaments/${id}`, `a ${format} that someone left`);
  }
});

test("offline games", async ({ host }) => {
  await visit(host, "/offline");
  await host.locator('main a[href*="spheres"]').first().click();
  await button(host, "Start").click();
  await expect(button(host, "Table menu")).toBeVisible();
  await sweep(host, "an offline game");
  await visit(host, `${host.url()}/review`, "an offline review");
});

for (const game of GAMES)
  test(`a table of ${game}`, async ({ host, guest, newReader }) => {
    const { options, seats, play } = TABLES[game];
    const { id } = await api(host, "POST", "/tables", { game, options, seats });
    await visit(host, `/t/${id}`, `${game} waiting`);
    await visit(await newReader(), `/t/${id}`, `${game} invitation`);
    await api(guest, "POST", `/tables/${id}/join`, {});
    await play(host, guest, id);
    await visit(host, `/t/${id}`, `${game} in play`);
    if (game === "spheres") for (const item of ["Seats", "Language"]) await openFromMenu(host, item);
    if (game === "pool") await openFromMenu(host, "Keys");
    if (game === "words") await move(host, id, { type: "stop" });
    if (game === "hopper") {
      await button(host, "Play").click();
      await button(host, "Pause").click();
      await sweep(host, "hopper paused");
    }
    for (const player of [guest, host]) await player.request.post(`/api/tables/${id}/resign`, { data: {} });
    if (game === "words")
      await host.request.post(`/api/tables/${id}/moves`, { data: { id: "c", move: { type: "close" } } });
    for (const page of ["", "/replay", "/review"])
      await visit(host, `/t/${id}${page}`, `${game} over${page}`);
    const daily = await api(host, "POST", "/tables", { game, options: { daily: true } });
    await visit(host, `/t/${daily.id}`, `${game} daily`);
  });

test("a party's big screen", async ({ host }) => {
  const { id } = await api(host, "POST", "/tables", { game: "words", options: { pace: "live", rounds: 3 } });
  await visit(host, `/t/${id}`, "a party");
  const { key } = await api(host, "POST", `/tables/${id}/screen`, {});
  await visit(host, `/t/${id}/screen#${key}`, "the big screen");
});

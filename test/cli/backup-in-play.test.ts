// Real servers with few descriptors, so that tables are also being put to sleep all the while.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFailed, onTestFinished, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { checkBackup, pagesOf, writeBackup } from "../../scripts/backup/file.ts";
import { ROOT } from "../../scripts/project.ts";
import { caller } from "../../scripts/remote.ts";
import { client, everyPage, newPlayer, until } from "../program/client.ts";
import { play, seatTwo, TABLES_FOR_TWO } from "../program/moves.ts";
import { auditD1 } from "../soak/audit/d1.ts";
import { readVerified } from "../soak/audit/tables.ts";
import { Server } from "../support/server.ts";
import { folderWith, runNode } from "./helpers.ts";

const env = { ADMIN_TOKEN: "operator" };
const DONE = { status: 0 };
const parlour = (...args) =>
  runNode([join(ROOT, "scripts/parlour.ts"), ...args], { env: { ...process.env, ...env } });

async function start() {
  const server = await Server.start({ env, descriptors: 256 });
  onTestFailed(() => console.error(server.log.replace(/^.*"level":"info".*\n/gm, "").slice(0, 4000)));
  onTestFinished(() => server.stop());
  return server;
}

/** A whole frame of Pool would take too long, so it is resigned. */
async function finish(id, pair, random, game) {
  const { status } = await play(id, pair, random, game === "pool" ? 4 : undefined);
  if (status === "playing") await pair[0].post(`/tables/${id}/resign`);
}

test("a backup taken during heavy play restores, and every table, leaderboard and ledger agrees", {
  timeout: 180_000,
}, async () => {
  const [from, to] = await Promise.all([start(), start()]);
  const players = await Promise.all(Array.from({ length: 12 }, (_, i) => newPlayer(from.url, `Player ${i}`)));
  const kinds = [{ ...TABLES_FOR_TWO[0], options: { turns: 2 } }, ...TABLES_FOR_TWO.slice(2)];
  let [finished, playing] = [0, true];
  async function keepPlaying(_, lane) {
    const random = createRandom(`backup ${lane}`);
    while (playing) {
      const first = random.below(12);
      const pair = [players[first], players[(first + 1 + random.below(11)) % 12]];
      const request = lane === 0 ? TABLES_FOR_TWO[1] : kinds[Math.max(0, lane - 5)];
      await finish(await seatTwo(pair, request), pair, random, request.game);
      finished++;
    }
  }
  const lanes = Promise.all(Array.from({ length: 8 }, keepPlaying));
  await until(() => finished >= 12, "some games", 60_000);

  // As `parlour backup` does, but letting games finish between the parts, as they would on a large install.
  const call = caller(from.url, env.ADMIN_TOKEN);
  const { parts, migrations } = await call("POST", "/admin/backup", {});
  async function* pages() {
    for (const part of parts) {
      for (let cursor = ""; cursor !== null; ) {
        const page = await call("GET", `/admin/backup/${part}?cursor=${cursor}`);
        yield { part, items: page.items };
        cursor = page.cursor;
      }
      if (["ratings", "results"].includes(part)) await sleep(2200);
    }
  }
  const file = join(folderWith(), "backup.jsonl");
  await writeBackup(file, { takenAt: "today", migrations }, pages()).finally(() => {
    playing = false;
  });
  await lanes;
  const saved = Object.groupBy(await Array.fromAsync(pagesOf(file)), ({ part }) => part);
  const itemsOf = (part) => saved[part].flatMap(({ items }) => items);
  expect(2 * itemsOf("results").filter(({ rated }) => rated).length).toBeGreaterThan(
    itemsOf("ratings").length,
  );

  expect(await parlour("restore", to.url, file)).toMatchObject(DONE);
  const anyone = client(to.url);
  const moved = players.map((player) => ({ ...player, ...client(to.url, player.token) }));
  const tables = [];
  for (const { origin, record } of itemsOf("matches")) {
    const path = `/tables/${origin.id}`;
    const pair = moved.filter(({ id }) => record.people.some(({ playerId }) => playerId === id));
    if (record.finishedAt === null) {
      if (pair.length < 2) {
        pair.push(moved.find((one) => one !== pair[0]));
        await pair[1].post(`${path}/join`);
      }
      await finish(origin.id, pair, createRandom(origin.id), origin.game);
    }
    const was = await client(from.url).get(`${path}/replay`);
    const { table, replay } = await readVerified(anyone, origin.id);
    expect(replay.moves.slice(0, record.logged)).toEqual(was.moves.slice(0, record.logged));
    tables.push(table);
  }
  // The games that were finished just now may take two seconds to reach D1.
  await expect
    .poll(() => auditD1(anyone, moved, tables), { timeout: 30_000, interval: 1000 })
    .toBeGreaterThan(itemsOf("ratings").length);
});

test("twice as many tables as there are descriptors for are made at once, backed up and restored", {
  timeout: 180_000,
  skip: process.platform !== "linux",
}, async () => {
  const [from, to] = await Promise.all([start(), start()]);
  const players = [await newPlayer(from.url), await newPlayer(from.url)];
  const make = async (_, i) => {
    const headers = { Authorization: `Bearer ${players[i % 2].token}` };
    return (await fetch(`${from.url}/api/tables`, { method: "POST", headers, body: '{"game": "pool"}' }))
      .status;
  };
  expect(await Promise.all(Array.from({ length: 140 }, make))).toEqual(Array(140).fill(201));
  const file = join(folderWith(), "backup.jsonl");
  expect(await parlour("backup", from.url, file)).toMatchObject(DONE);
  expect(await parlour("restore", to.url, file)).toMatchObject(DONE);
  expect(await everyPage(client(to.url, players[0].token), "/me/tables", "tables")).toHaveLength(70);
  expect(from.log + to.log).not.toContain('"error"');
});

test("a backup of 0.1.0 with a page over 24 MB and a ledger that lost rows restores whole", {
  timeout: 180_000,
}, async () => {
  const released = join(ROOT, "test/released/0.1.0/backup.jsonl");
  const pages = await Array.fromAsync(pagesOf(released));
  const ledger = pages.find(({ part }) => part === "ratings");
  const whole = ledger.items;
  ledger.items = whole.filter((row) => row.player_id !== whole[0].player_id);
  // That release stored a detail with each entry. Today's works it out again, so its size is all that matters.
  const dumps = pages.flatMap(({ part, items }) => (part === "matches" ? items : []));
  const longest = dumps.toSorted((a, b) => b.log.length - a.log.length)[0];
  const entries = dumps.flatMap(({ log }) => log);
  const detail = "x".repeat(Math.ceil(26e6 / entries.length));
  for (const row of entries) row[3] = JSON.stringify({ ...JSON.parse(row[3]), detail });
  const file = join(folderWith(), "backup.jsonl");
  const { takenAt, migrations } = await checkBackup(released);
  await writeBackup(file, { takenAt, migrations }, pages);
  expect(
    Math.max(
      ...readFileSync(file, "utf8")
        .split("\n")
        .map(({ length }) => length),
    ),
  ).toBeGreaterThan(24 * 2 ** 20);

  const server = await start();
  expect(await parlour("restore", server.url, file)).toMatchObject(DONE);
  const operator = client(server.url, env.ADMIN_TOKEN);
  expect(await everyPage(operator, "/admin/backup/ratings", "items")).toEqual(whole);
  const restored = await everyPage(operator, "/admin/backup/matches", "items");
  expect(restored).toHaveLength(dumps.length);
  const { log } = restored.find(({ origin }) => origin.id === longest.origin.id);
  expect(log.flatMap((page) => page[3].trim().split("\n")).length).toBeGreaterThanOrEqual(longest.log.length);
});

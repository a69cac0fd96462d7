// Backups with things happening between their parts, each restored into this same install once it has been emptied.

import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { LIMITS } from "#lib/limits.ts";
import { DAY, HOUR } from "#lib/time.ts";
import { openDatabase } from "../../worker/db/database.ts";
import { client, newPlayer, okay, refusal, request, stranger } from "./client.ts";
import { clubOf, why } from "./people/club-steps.ts";
import { concede, cupAlarm, cupOf, cupStub, evictCup, matchOf, underWay } from "./people/tournament-steps.ts";
import { mockPushService } from "./push-service.ts";
import { alarmOf, bot, evict, ME, OPEN, playOut, runAlarm, stubOf, travel } from "./tables.ts";

const operator = client("operator");
const rows = async (query) => (await env.DB.prepare(query).all()).results;

async function empty() {
  await openDatabase(env.DB);
  for (const { id } of await rows("SELECT id FROM tables")) await stubOf(id).remove();
  for (const { id } of await rows("SELECT id FROM tournaments")) {
    await runInDurableObject(cupStub(id), (_, { storage }) => storage.deleteAll());
    await evictCup(id);
  }
  const names = await rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '[_]*'");
  for (const { name } of names) if (!/^(d1|sqlite)_/.test(name)) await rows(`DELETE FROM ${name}`);
  await rows("DELETE FROM bands");
}

beforeEach(async () => {
  Object.assign(env, { ADMIN_TOKEN: "operator", RATE_LIMITS: "off" });
  await empty();
});
afterEach(() => vi.restoreAllMocks());

/** `after` names what happens after each page of a part. */
async function backUp(after = {}) {
  const pages = [];
  for (const part of (await okay(operator.post("/admin/backup"))).parts) {
    for (let cursor = ""; cursor !== null; ) {
      const page = await okay(operator.get(`/admin/backup/${part}?cursor=${cursor}`));
      pages.push({ part, items: page.items });
      cursor = page.cursor;
      await after[part]?.();
    }
  }
  return pages.toSorted((a, b) => Number(a.part === "matches") - Number(b.part === "matches"));
}

const begin = () => okay(operator.post("/admin/restore", { backup: "test", migrations: [] }));
const finish = () => okay(operator.post("/admin/restore/finish"));

async function load(pages) {
  await empty();
  await send(pages);
}

async function send(pages) {
  await begin();
  for (const [step, page] of pages.entries())
    await okay(operator.put("/admin/restore/steps", { step, ...page }));
}
const restore = (pages) => load(pages).then(finish);

async function seat(host, guest) {
  const { id } = await host.create({ options: { turns: 2 }, seats: [ME, OPEN, bot(1), bot(1)] });
  await okay(guest.join(id));
  return id;
}

async function rated(host, guest) {
  const id = await seat(host, guest);
  await playOut(id, [host, guest]);
  await runAlarm(id);
  return id;
}

async function ranked(player) {
  const { id } = await player.create({ game: "hopper", seats: [ME] });
  for (const type of ["start", "quit"]) await okay(player.move(id, { type }));
  await runAlarm(id);
  return id;
}

const standings = async () => ({
  ratings: await rows("SELECT * FROM ratings"),
  results: await rows("SELECT * FROM results"),
  opponents: await rows("SELECT player_id, opponent_id, last_at, wins, draws, losses FROM opponents"),
  scores: await rows("SELECT * FROM scores"),
  bests: await rows("SELECT * FROM bests"),
  bands: await rows("SELECT * FROM bands WHERE count <> 0"),
  seats: await rows("SELECT * FROM seats"),
});

async function expectRestored(pages) {
  const before = await standings();
  await restore(pages);
  expect(await standings()).toEqual(before);
  return before;
}

const threePlayers = () => Promise.all(["Ann", "Bo", "Cy"].map(newPlayer));

describe("leaderboards, ratings and records are as they were", () => {
  test.each(["ratings", "opponents", "results", "bests", "scores"])(
    "with games finished after reading %s",
    async (part) => {
      const [ann, bo, cy] = await threePlayers();
      await rated(ann, bo);
      const play = async () => [await rated(ann, bo), await rated(cy, ann), await ranked(cy)];
      const before = await expectRestored(await backUp({ [part]: play }));
      expect([before.ratings.length, before.scores.length]).toEqual([6, 1]);
    },
  );

  test("with one player's rows lost, from games against someone who has since deleted themselves", async () => {
    const [ann, bo, cy] = await threePlayers();
    for (const other of [bo, cy, bo]) await rated(ann, other);
    const pages = await backUp({ scores: () => okay(cy.delete("/me")) });
    const ledger = pages.find(({ part }) => part === "ratings");
    ledger.items = ledger.items.filter((row) => row.player_id !== ann.id || row.games === 1);
    expect((await expectRestored(pages)).ratings).toHaveLength(5);
  });

  test("with a rating and a score that the operator removed", async () => {
    const [ann, bo] = await threePlayers();
    await rated(ann, bo);
    await ranked(ann);
    for (const board of ["spheres-rating", "hopper"])
      await okay(operator.delete(`/admin/leaderboards/${board}/entries/${ann.id}`));
    await rated(ann, bo);
    expect((await expectRestored(await backUp())).ratings).toHaveLength(3);
  });

  test("with leaderboards that the operator reset while the backup was being read", async () => {
    const [ann, bo] = await threePlayers();
    await rated(ann, bo);
    await ranked(ann);
    async function reset() {
      for (const board of ["spheres-rating", "hopper"])
        await okay(operator.delete(`/admin/leaderboards/${board}`));
    }
    expect((await expectRestored(await backUp({ scores: reset }))).bests).toEqual([]);
  });

  test("with more games to count than one call may", { timeout: 60_000 }, async () => {
    const [ann, bo] = await threePlayers();
    async function play() {
      for (let n = 0; n < 17; n++) {
        const id = await seat(ann, bo);
        await okay(ann.move(id, { square: 0 }));
        await okay(bo.post(`/tables/${id}/resign`));
        await playOut(id, [ann]);
        await runAlarm(id);
      }
    }
    expect((await expectRestored(await backUp({ results: play }))).results).toHaveLength(17);
  });
});

test("a rename and a deletion made after a table was read reach it", async () => {
  const [ann, bo] = await threePlayers();
  const id = await seat(ann, bo);
  await okay(bo.post(`/tables/${id}/chat`, { text: "Forget this" }));
  await restore(
    await backUp({
      matches: async () => [await okay(ann.patch("/me", { name: "Anna" })), await okay(bo.delete("/me"))],
    }),
  );
  expect((await ann.table(id)).seats.slice(0, 2).map(({ name }) => name)).toEqual(["Anna", "Former player"]);
  expect(await okay(ann.get(`/tables/${id}/chat`))).toEqual({ messages: [] });
  expect(await rows("SELECT player_id FROM seats")).toEqual([{ player_id: ann.id }]);
});

test("players who have all deleted themselves get their games back in the same install", async () => {
  const [ann, bo] = await threePlayers();
  const [finished, inPlay] = [await rated(ann, bo), await seat(ann, bo)];
  await okay(ann.move(inPlay, { square: 0 }));
  await runAlarm(inPlay);
  const read = async () => ({
    ...(await standings()),
    inbox: await okay(bo.get("/me/tables")),
    seats: [(await ann.table(finished)).seats, (await ann.table(inPlay)).seats],
  });
  const [before, pages] = [await read(), await backUp()];
  for (const player of [ann, bo]) await okay(player.delete("/me"));
  await rows("DELETE FROM players");
  await send(pages).then(finish);
  expect(await read()).toEqual(before);
});

test("a backup can be taken when D1 refuses writes", async () => {
  const [ann, bo] = await threePlayers();
  await rated(ann, bo);
  const spent = new Error("D1_ERROR: Your account has exceeded D1's free tier daily row write limit.");
  vi.spyOn(Object.getPrototypeOf(env.DB.prepare("SELECT 1")), "run").mockRejectedValue(spent);
  const pages = await backUp();
  vi.restoreAllMocks();
  expect((await expectRestored(pages)).ratings).toHaveLength(2);
});

describe("a table of several megabytes", { timeout: 60_000 }, () => {
  async function longTable(player) {
    const { id } = await player.create({ seats: [ME, ME, ME, ME] });
    const flip = (count) =>
      runInDurableObject(stubOf(id), async (table) => {
        for (let n = 0; n < count; n++)
          await table.move(player.id, { id: crypto.randomUUID().padEnd(2000, "é"), move: { type: "flip" } });
      });
    await flip(800);
    return { id, flip };
  }

  test("spans pages of bounded size, and is whole though it is played on between them", async () => {
    const ann = await newPlayer();
    const { id, flip } = await longTable(ann);
    let pagesRead = 0;
    const pages = await backUp({ matches: () => ++pagesRead <= 2 && flip(45) });
    const sizes = pages.map((page) => new Blob([JSON.stringify(page)]).size);
    expect(sizes.filter((size) => size > LIMITS.backupPage)).toHaveLength(3);
    expect(Math.max(...sizes)).toBeLessThan(1.2 * LIMITS.backupPage);
    const read = async () => [
      (await okay(ann.get("/me/export"))).tables[0].moves,
      await okay(ann.get(`/tables/${id}/moves?after=500`)),
    ];
    const before = await read();
    await restore(pages);
    expect(before[0]).toHaveLength(890);
    expect(await read()).toEqual(before);
  });

  test("leaves nothing behind if it is removed between two pages", async () => {
    const { id } = await longTable(await newPlayer());
    await restore(await backUp({ matches: () => operator.delete(`/admin/tables/${id}`) }));
    const stored = (_, { storage }) =>
      storage.sql.exec("SELECT name FROM sqlite_master WHERE name NOT GLOB '[_]*'").toArray();
    expect(await runInDurableObject(stubOf(id), stored)).toEqual([]);
  });
});

describe("during a restore", () => {
  test("every route but the operator's answers 503, and so do sockets and pages", async () => {
    const [ann, bo] = await threePlayers();
    const id = await seat(ann, bo);
    const { paths } = await okay(stranger.get("/openapi.json"));
    await load(await backUp());
    const answers = new Set();
    for (const [path, methods] of Object.entries(paths)) {
      if (path.startsWith("/api/admin/") || path === "/api/health") continue;
      for (const method of Object.keys(methods))
        for (const token of [ann.token, undefined])
          answers.add(await refusal(request(method.toUpperCase(), path.replace(/\{\w+\}/g, id), { token })));
    }
    answers.add(
      await refusal(request("GET", `/api/tables/${id}/socket`, { headers: { Upgrade: "websocket" } })),
    );
    answers.add(await refusal(operator.post("/admin/backup")));
    expect([...answers]).toEqual(["503 unavailable"]);
    const statuses = [`/t/${id}`, "/admin"].map(async (path) => (await request("GET", path)).status);
    expect(await Promise.all(statuses)).toEqual([503, 200]);
    await okay(operator.get("/admin/overview"));
    await finish();
    await okay(ann.move(id, { square: 0 }));
  });

  test("a Worker that last saw the site open finds out from a player's first request", async () => {
    const ann = await newPlayer();
    await ann.get("/me");
    await rows(`INSERT INTO settings VALUES ('restoring', '{"backup": "elsewhere", "done": 0}')`);
    expect([await refusal(ann.get("/me")), await refusal(stranger.get("/site"))]).toEqual(
      Array(2).fill("503 unavailable"),
    );
  });

  test("a restored table does nothing that is due, and does it once the restore is over", async () => {
    const [ann, bo] = await threePlayers();
    const id = await seat(ann, bo);
    await okay(ann.move(id, { square: 0 }));
    await load(await backUp());
    const listed = await rows("SELECT revision FROM tables");
    travel(5 * DAY);
    await runAlarm(id);
    expect(await rows("SELECT revision FROM tables")).toEqual(listed);
    expect((await alarmOf(id)) - Date.now()).toBeGreaterThan(HOUR / 2);
    await finish();
    await runAlarm(id);
    expect((await rows("SELECT revision FROM tables"))[0].revision).toBeGreaterThan(listed[0].revision);
  });

  test("a step that meets the day's quota says so, and the restore carries on from it", async () => {
    const [ann, bo] = await threePlayers();
    await rated(ann, bo);
    const before = await standings();
    const pages = await backUp();
    const last = { ...pages.pop(), step: pages.length };
    await load(pages);
    const spent = new Error("D1_ERROR: Your account has exceeded D1's free tier daily row write limit.");
    for (const method of ["batch", "run"]) {
      const owner = method === "batch" ? env.DB : env.DB.prepare("SELECT 1");
      vi.spyOn(Object.getPrototypeOf(owner), method).mockRejectedValue(spent);
      expect(await refusal(operator.put("/admin/restore/steps", last)), method).toBe("503 quota");
      vi.restoreAllMocks();
    }
    expect(await begin()).toEqual({ done: last.step });
    await okay(operator.put("/admin/restore/steps", last));
    await finish();
    expect(await standings()).toEqual(before);
  });
});

test("asking again after a restore has ended says that it did", async () => {
  await newPlayer();
  await restore(await backUp());
  const why = async (backup) =>
    (await operator.post("/admin/restore", { backup, migrations: [] })).body.error.message;
  expect(await why("test")).toContain("already been restored here in full");
  expect(await why("another")).toContain("This install has players");
});

test("with no restore under way, knowing so costs a request no query", async () => {
  const ann = await newPlayer();
  const { id } = await ann.create();
  // Every query binds its values, even one that was prepared before.
  const bind = vi.spyOn(Object.getPrototypeOf(env.DB.prepare("SELECT 1")), "bind");
  await stranger.table(id);
  expect(bind).toHaveBeenCalledTimes(0);
  await ann.table(id);
  expect(bind).toHaveBeenCalledTimes(1);
});

describe("the operator removes a table", () => {
  test("with its sockets, inbox rows, scores and head-to-head record, and it is logged", async () => {
    const [ann, bo] = await threePlayers();
    const [best, next] = [await ranked(ann), await ranked(ann)];
    const game = await rated(ann, bo);
    const socket = await bo.socket(game);
    for (const id of [best, game.toLowerCase()]) await okay(operator.delete(`/admin/tables/${id}`));
    await expect.poll(() => socket.closedWith).not.toBeNull();
    expect(await refusal(ann.get(`/tables/${game}`))).toBe("404 no-such-table");
    expect((await okay(ann.get("/me/tables"))).tables.map(({ id }) => id)).toEqual([next]);
    expect(await rows("SELECT DISTINCT table_id FROM bests WHERE board = 'hopper'")).toEqual([
      { table_id: next },
    ]);
    const { log } = await okay(operator.get("/admin/overview"));
    expect(log).toContainEqual(expect.objectContaining({ action: "Removed a table", subject: game }));
    expect(await refusal(operator.delete(`/admin/tables/${game}`))).toBe("404 no-such-table");
    expect((await expectRestored(await backUp())).opponents).toEqual([]);
  });

  test.each(["{not JSON", "{}"])("whose record is %s, which a backup refuses by name", async (record) => {
    const ann = await newPlayer();
    const id = await ranked(ann);
    await runInDurableObject(stubOf(id), (_, { storage }) => {
      storage.sql.exec("UPDATE facts SET json = ? WHERE name = 'record'", record);
    });
    await evict(id);
    expect((await operator.get("/admin/backup/matches")).body.error.message).toContain(
      `Table ${id} is damaged`,
    );
    await okay(operator.delete(`/admin/tables/${id}`));
    expect(Object.values(await standings()).flat()).toEqual([]);
    expect((await okay(operator.get("/admin/backup/matches"))).items).toEqual([]);
  });
});

describe("tournaments", () => {
  test("one comes back as it was, in its players' lists, and does nothing until the restore is over", async () => {
    const { id, path, people, start, settled } = await cupOf(3);
    const { now, revision, ...before } = await start();
    await load(await backUp());
    travel(5 * DAY);
    await runDurableObjectAlarm(cupStub(id));
    expect((await cupStub(id).dump()).value.revision).toBe(revision);
    await finish();
    const after = await settled();
    // The round ran out while nobody could play, so it has its time again.
    expect(after.rounds[0].endsAt).toBeGreaterThan(Date.now() + 71 * HOUR);
    const undated = (cup) => ({ ...cup, rounds: cup.rounds.map(({ endsAt, ...round }) => round) });
    expect(undated(after)).toMatchObject(undated(before));
    expect(await cupAlarm(id)).toBe(after.rounds[0].endsAt);
    expect((await okay(people[0].get("/home"))).tournaments).toMatchObject([{ id }]);
    await okay(people[1].post(`${path}/leave`, {}));
    expect(underWay(await settled())).toMatchObject([{ players: [people[0].id, people[2].id] }]);
  });

  test("one that moved on during the backup catches up with its tables and players, and makes no table twice", async () => {
    const { people, start, settled } = await cupOf(3);
    const [ann, bo, cy] = people;
    const { tableId } = matchOf(await start(), bo);
    let final: string;
    const tournaments = async () => {
      await concede(bo, tableId);
      final = matchOf(await settled(), cy).tableId;
      await okay(ann.patch("/me", { name: "Anna" }));
    };
    await restore(await backUp({ tournaments }));
    await settled();
    const cup = await settled();
    expect([cup.players[0].name, underWay(cup).map((match) => match.tableId)]).toEqual(["Anna", [final]]);
    expect(await rows("SELECT id FROM tables")).toHaveLength(2);
  });

  test("one that cannot be read is refused", async () => {
    await begin();
    const page = { step: 0, part: "tournaments", items: [{ id: "0000000000", format: 1 }] };
    expect((await operator.put("/admin/restore/steps", page)).body.error.reason).toBe(
      "operator.unreadable-tournament",
    );
  });
});

test("clubs, their standings, blocks, invitations and the lobby come back, with a game that ended meanwhile", async () => {
  const { club, people, path } = await clubOf("Ann", "Bo", "Cy");
  const [ann, bo, cy] = people;
  await rated(ann, bo);
  await okay(cy.put(`/me/blocks/${bo.id}`));
  const held = await ann.create({ game: "pool", seats: [ME, { kind: "invited", playerId: cy.id }] });
  for (const listing of [{ listed: true }, { club: club.id }]) await ann.create({ game: "pool", ...listing });
  const games = [() => rated(ann, cy)];
  const pages = await backUp({ club_days: () => games.pop()?.() });
  const read = () => Promise.all([`${path}/page`, "/me/people", "/lobby"].map((what) => okay(cy.get(what))));
  const before = await read();
  expect(before[0].standings.all.map(({ played }) => played).sort()).toEqual([1, 1, 2]);
  expect([before[0].openSeats, before[1].blocked, before[2].tables].map(({ length }) => length)).toEqual([
    1, 1, 1,
  ]);

  await restore(pages);
  expect(await read()).toEqual(before);
  expect(await why(bo.join(held.id))).toBe("403 table.seat-held");
  await okay(cy.join(held.id));
});

test("disputed words come back, but not those of a player who was deleted during the backup", async () => {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  await okay(ann.post("/me/disputes", { word: "zzyzx" }));
  await okay(bo.post("/me/disputes", { word: "xyzzy" }));
  await load(await backUp({ disputes: () => okay(bo.delete("/me")) }));
  await finish();
  expect(await rows("SELECT player_id, word FROM disputes")).toEqual([{ player_id: ann.id, word: "zzyzx" }]);
});

test("a restored device is still told in its own language", async () => {
  const ann = await newPlayer("Ann");
  const browser = await mockPushService()(ann);
  await ann.put("/me/push", { ...browser.json, language: "es" });
  await load(await backUp());
  await finish();
  await okay(ann.post("/me/push/test"));
  expect(browser.titles()).toEqual(["Los avisos funcionan"]);
});

import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { DAY, dayOf, isoDate } from "#lib/time.ts";
import { okay, stranger } from "./client.ts";
// Tables as release 0.1.0 stored them and answered for them, with what test/released/0.1.0 has no case of.
import tables from "./format-1.json" with { type: "json" };
import { alarmOf, evict, runAlarm, stubOf, travel } from "./tables.ts";

const FORMAT_1 = `
  CREATE TABLE facts (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE log (
    sender TEXT NOT NULL, id TEXT NOT NULL, n INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (sender, id)
  ) WITHOUT ROWID;
  CREATE TABLE chat (n INTEGER PRIMARY KEY, sender TEXT NOT NULL, said TEXT NOT NULL);`;

/** Leaves a table asleep in format 1, with the clock just after its last change. */
async function store({ origin, record, log }, id = origin.id) {
  travel(record.changedAt + 1000 - Date.now());
  await runInDurableObject(stubOf(id), async (_, { storage }) => {
    await storage.deleteAll();
    storage.sql.exec(FORMAT_1);
    const facts = [{ ...origin, id }, record].map((fact) => JSON.stringify(fact));
    storage.sql.exec("INSERT INTO facts VALUES ('origin', ?), ('record', ?)", ...facts);
    for (const row of log) storage.sql.exec("INSERT INTO log VALUES (?, ?, ?, ?)", ...row);
  });
  await evict(id);
  return id;
}

/** The runtime moves an alarm that is past by its own clock, so a test of one needs a table of today. */
function changedToday(dump) {
  const shift = Date.now() - dump.record.changedAt;
  return JSON.parse(JSON.stringify(dump).replace(/\b1\d{12}\b/g, (instant) => Number(instant) + shift));
}

const stored = async (id) => (await stubOf(id).dump()).value;
const view = (id) => okay(stranger.get(`/tables/${id}`));

describe.for(Object.entries(tables))("in format 1, %s", ([, { dump, table, replay }]) => {
  async function expectWhole(id) {
    expect(await view(id)).toMatchObject(table);
    if (!replay) return;
    const now = await okay(stranger.get(`/tables/${id}/replay`));
    expect(now).toMatchObject(replay);
    const { game } = findListing(replay.game, replay.rules);
    expect([replay, now].map((one) => verifyReplay(game, one).ok)).toEqual([true, true]);
  }

  test("opens as it did, and is stored with no sentence and no detail", async () => {
    const id = await store(dump);
    await expectWhole(id);
    const after = await stored(id);
    expect(after.origin.format).toBe(2);
    expect(JSON.stringify(after)).not.toMatch(/detail|Former player|[a-z] [a-z]+ [a-z]+\.\\?"/);
  });

  test("is restored from a backup as it was", async () => {
    const { id } = dump.origin;
    travel(dump.record.changedAt + 1000 - Date.now());
    await runInDurableObject(stubOf(id), (_, { storage }) => storage.deleteAll());
    await evict(id);
    expect(await stubOf(id).restore(dump)).toMatchObject({ ok: true });
    await expectWhole(id);
  });
});

test("an upgrade works out the ending and the context, and takes the past rounds out of the record", async () => {
  expect((await view(await store(tables.flipped.dump))).ending).toEqual({ reason: "closed", seat: 0 });
  expect((await view(await store(tables.deleted.dump))).ending).toEqual({ reason: "resigned", seat: 0 });
  expect((await view(await store(tables.daily.dump))).context).toEqual({
    kind: "daily",
    date: isoDate(dayOf(tables.daily.dump.origin.createdAt)),
  });
  const { state } = (await stored(await store(tables.wordsRematch.dump))).record;
  expect([state.log, state.pastRounds]).toEqual([undefined, 1]);
});

describe("an upgraded table", () => {
  const { dump } = tables.practice;
  const [{ playerId }] = dump.record.people;
  const shot = { type: "shot", angle: 0, power: 100 };

  test("that is changed and evicted keeps the change, and is not upgraded again", async () => {
    const id = await store(changedToday(dump), "CHANGED000");
    const changed = (await stubOf(id).move(playerId, { id: "new", move: shot })).value;
    expect(changed.version).toBe(dump.record.version + 1);
    const before = await stored(id);
    await evict(id);
    const written = await runInDurableObject(
      stubOf(id),
      (_, { storage }) => storage.sql.exec("SELECT total_changes() AS n").one().n,
    );
    expect(await view(id)).toMatchObject({ version: changed.version, state: changed.state });
    expect(await stored(id)).toEqual(before);
    expect(written).toBe(0);
  });

  test("still knows its old moves when they are sent again", async () => {
    const id = await store(dump, "REPEATED00");
    for (const moveId of ["line\nbreak", "shot 0", "shot 39"])
      expect((await stubOf(id).move(playerId, { id: moveId, move: shot })).value.version).toBe(
        dump.record.version,
      );
  });

  test("for practice closes once it has been idle for a day", async () => {
    const id = await store(dump, "RESTED0000");
    expect((await view(id)).status).toBe("playing");
    travel(DAY);
    expect(await view(id)).toMatchObject({ status: "finished", ending: { reason: "closed" } });
  });
});

test("a table that cannot be upgraded is refused from a backup by name", async () => {
  const { origin, log, ...rest } = tables.flipped.dump;
  const damaged = { ...rest, origin: { ...origin, id: "DAMAGED000" }, log: log.slice(1) };
  expect((await env.TABLES.getByName("DAMAGED000").restore(damaged)).error).toMatchObject({
    reason: "operator.unreadable-table",
    params: { table: "DAMAGED000" },
  });
});

test("an upgrade brings the table's inbox row up to date, and sets the alarm that closes idle practice", async () => {
  const idle = changedToday(tables.practice.dump);
  const id = await store(tables.flipped.dump, "FRESHENED0");
  const { revision, version, changedAt } = tables.flipped.dump.record;
  await stranger.get("/site");
  await env.DB.prepare("INSERT INTO tables VALUES (?, 'spheres', ?, ?, ?, '{}')")
    .bind(id, revision, version, changedAt)
    .run();
  await view(id);
  const ending = () =>
    env.DB.prepare("SELECT summary -> 'ending' AS json FROM tables WHERE id = ?").bind(id).first("json");
  await expect.poll(ending).toBe('{"reason":"closed","seat":0}');

  const practice = await store(idle, "A1ARMED000");
  await view(practice);
  await runAlarm(practice);
  expect(await alarmOf(practice)).toBe(idle.record.changedAt + DAY);
});

describe("a table from format 1", () => {
  const amended = ({ dump }, change) => ({ ...dump, record: { ...dump.record, ...change } });

  test("remembers whom its host removed, and keeps a finished game in its tally", async () => {
    const { dump, table } = tables.wordsRematch;
    const id = await store(amended(tables.wordsRematch, { reseated: [2] }), "REM0VED000");
    const removed = dump.record.people[1].was;
    expect((await stubOf(id).view(removed)).value).toMatchObject({ barred: true, series: table.series });
    expect((await stored(id)).record.seatFreed).toBe(true);
  });

  test("gives a displaced holder 72 hours from its last change", async () => {
    const claims = [{ holder: 0, playerId: "DISPLACED", name: "Bo", displaced: true }];
    const id = await store(amended(tables.practice, { claims, reseated: [0] }), "C1A1MED000");
    expect((await view(id)).contested).toEqual([0]);
    expect((await stored(id)).record.claims[0].displacedAt).toBe(tables.practice.dump.record.changedAt);
  });
});

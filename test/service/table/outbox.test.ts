import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { atomically, openDatabase } from "../../../worker/db/database.ts";
import { listTable } from "../../../worker/inbox/indexing.ts";
import { newPlayer, okay, refusal, stranger } from "../client.ts";
import {
  afterBots,
  alarmOf,
  bot,
  breakD1,
  duel,
  evict,
  ME,
  playOut,
  runAlarm,
  stubOf,
  travel,
} from "../tables.ts";

const DAY = 86_400_000;
const inboxOf = async (player) => (await okay(player.get("/me/tables"))).tables;

test("a solo score reaches the leaderboard exactly once although D1 fails at first, and opens its replay", async () => {
  const ann = await newPlayer("Ann");
  const { id } = await ann.create({ seats: [ME, bot(3), bot(3), bot(3)] });
  const mend = await breakD1("scores");
  const { result } = await playOut(id, [ann]);

  const waits = [];
  for (let attempt = 0; attempt < 3; attempt++) {
    await runAlarm(id);
    waits.push(Math.round(((await alarmOf(id)) - Date.now()) / 1000));
  }
  expect(waits[1]).toBeGreaterThan(waits[0]);
  expect(waits[2]).toBeGreaterThan(waits[1]);
  expect((await okay(ann.get("/leaderboards/spheres-solo"))).entries).toEqual([]);

  await mend();
  await evict(id);
  await runAlarm(id);
  for (const period of ["day", "week", "all"]) {
    expect(await okay(ann.get(`/leaderboards/spheres-solo?period=${period}`))).toMatchObject({
      entries: [{ rank: 1, player: { id: ann.id, name: "Ann" }, value: result.scores[0], tableId: id }],
      you: { value: result.scores[0], rank: 1, topPercent: 100 },
      cursor: null,
    });
  }
  expect(
    await env.DB.prepare("SELECT count(*) AS n FROM scores WHERE table_id = ?").bind(id).first("n"),
  ).toBe(1);
  expect((await okay(stranger.get(`/tables/${id}/replay`))).result).toEqual(result);
  expect(await alarmOf(id), "a finished, delivered table has no alarm").toBeNull();
});

describe("the inbox", () => {
  test("follows a move by itself, and puts your turn first and finished tables last", async () => {
    const waiting = await duel();
    const { ann, bo } = waiting;
    const hers = await duel({}, [ann, bo]);
    const over = await ann.create();
    await okay(ann.move(waiting.id, { square: 0 }));
    await okay(ann.post(`/tables/${over.id}/resign`, {}));
    await expect
      .poll(() => inboxOf(ann), { timeout: 10_000 })
      .toMatchObject([
        { id: hers.id, game: "spheres", status: "playing", yourTurn: true },
        { id: waiting.id, status: "playing", yourTurn: false },
        { id: over.id, status: "finished", yourTurn: false },
      ]);
  });

  test("pages through finished tables, newest first", async () => {
    const ann = await newPlayer();
    const ids = [];
    for (let i = 0; i < 17; i++) {
      const { id } = await ann.create();
      await okay(ann.post(`/tables/${id}/resign`, {}));
      await runAlarm(id);
      ids.unshift(id);
    }
    const first = await okay(ann.get("/me/tables"));
    const second = await okay(ann.get(`/me/tables?cursor=${first.cursor}`));
    expect([...first.tables, ...second.tables].map(({ id }) => id)).toEqual(ids);
    expect(second.cursor).toBeNull();
    expect(await refusal(ann.get("/me/tables?cursor=nonsense"))).toBe("400 bad-cursor");
  });

  test("keeps the highest revision when an older delivery arrives late", async () => {
    const { id, ann, bo } = await duel({ options: { turns: 1 } });
    const { seats, revision } = await ann.table(id);
    await playOut(id, [ann, bo]);
    await runAlarm(id);
    const db = await openDatabase(env.DB);
    const summary = {
      status: "playing",
      seats,
      waitingOn: [0],
      deadline: null,
      result: null,
      claimants: {},
      opensAt: 0,
      unseenBy: {},
    };
    const stale = {
      id,
      game: "spheres",
      revision,
      version: 0,
      changedAt: 0,
      finishedAt: null,
      summary,
      everyone: [ann.id, bo.id],
    };
    await atomically(db, listTable(db, stale));
    expect(await inboxOf(ann)).toMatchObject([{ id, status: "finished" }]);
  });

  test("an eighty-first table in play is refused until one ends", async () => {
    const ann = await newPlayer();
    const tables = await Promise.all(Array.from({ length: 80 }, (_, i) => ann.create({ id: `${i}` })));
    expect(await refusal(ann.post("/tables", { game: "spheres" }))).toBe("429 too-many-tables");
    expect((await ann.create({ id: "0" })).id).toBe(tables[0].id);
    await okay(ann.post(`/tables/${tables[0].id}/resign`, {}));
    await runAlarm(tables[0].id);
    await ann.create();
  });
});

describe("clearing up", () => {
  test("a table that nobody joined or moved in is deleted after 30 days, by the alarm alone", async () => {
    const ann = await newPlayer();
    const { id, now } = await ann.create();
    await runAlarm(id);
    expect(await alarmOf(id)).toBeCloseTo(now + 30 * DAY, -3);
    await evict(id);
    travel(30 * DAY + 1000);
    await runAlarm(id);
    expect(await inboxOf(ann)).toEqual([]);
    const stored = await runInDurableObject(stubOf(id), (_, { storage }) =>
      storage.sql.exec("SELECT name FROM sqlite_master WHERE name IN ('facts', 'log')").toArray(),
    );
    expect([stored, await alarmOf(id)]).toEqual([[], null]);
    expect(await refusal(ann.get(`/tables/${id}`))).toBe("404 no-such-table");
  });

  test("anything played is kept, and costs nothing while idle", async () => {
    const ann = await newPlayer();
    const { id } = await ann.create({ seats: [ME, ME, ME, ME] });
    await okay(ann.move(id, { square: 0 }));
    await runAlarm(id);
    expect(await alarmOf(id)).toBeNull();
    travel(400 * DAY);
    expect((await ann.table(id)).version).toBe(1);
  });
});

test("the picture of a game played alone reaches the inbox when its player leaves", async () => {
  const ann = await newPlayer();
  const { id } = await ann.create({ seats: [ME, bot(1), bot(1), bot(1)] });
  const socket = await ann.socket(id);
  await socket.move({ square: 0 });
  await afterBots(ann, id);
  const picture = async () => (await okay(ann.get("/me/tables"))).tables[0].glimpse;
  const before = await picture();
  socket.close();
  await expect.poll(picture, { timeout: 10_000 }).not.toEqual(before);
});

import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { dayOf } from "#lib/time.ts";
import { readToday } from "../../worker/calendar/stored.ts";
import { atomically, openDatabase } from "../../worker/db/database.ts";
import { scorePlacement } from "../../worker/leaderboards/placement.ts";
import { postScore } from "../../worker/leaderboards/posting.ts";
import { recordResult } from "../../worker/leaderboards/results.ts";
import { streaksOf } from "../../worker/leaderboards/streaks.ts";
import { newPlayer, okay, refusal, stranger } from "./client.ts";
import { countD1Rows } from "./rows.ts";
import { bot, ME, playOut, runAlarm, travel } from "./tables.ts";

const BOARD = "spheres-solo";
const HOUR = 3_600_000;
/** A Monday at 00:00 UTC: the end of a day and of a week. */
const MONDAY = Date.UTC(2040, 0, 2);

async function clearBoards() {
  await openDatabase(env.DB);
  await env.DB.batch(["bests", "scores", "bands"].map((table) => env.DB.prepare(`DELETE FROM ${table}`)));
}
beforeEach(clearBoards);

async function post(scores) {
  const db = await openDatabase(env.DB);
  const defaults = () => ({
    board: BOARD,
    tableId: crypto.randomUUID(),
    tiebreak: 0,
    at: Date.now(),
    opensAt: 0,
  });
  await atomically(
    db,
    scores.flatMap((score) => postScore(db, { ...defaults(), day: dayOf(score.at ?? Date.now()), ...score })),
  );
}

/** Players with no devices, made directly because there are so many. */
async function crowd(size) {
  const ids = Array.from({ length: size }, () => crypto.randomUUID().slice(0, 16));
  await env.DB.prepare(
    "INSERT INTO players (id, name, created_at) SELECT value, 'Extra', 0 FROM json_each(?)",
  )
    .bind(JSON.stringify(ids))
    .run();
  return ids;
}

async function everyPage(viewer, query) {
  const entries = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await okay(viewer.get(`/leaderboards/${BOARD}?${query}&cursor=${cursor}`));
    entries.push(...page.entries);
    cursor = page.cursor;
  }
  return entries;
}

function naiveRanking(scores) {
  const standing = (a, b) => b.value - a.value || a.tiebreak - b.tiebreak;
  const sorted = scores.toSorted((a, b) => standing(a, b) || a.at - b.at);
  const bests = sorted.filter(
    (score, i) => sorted.findIndex(({ playerId }) => playerId === score.playerId) === i,
  );
  return bests.map((best) => ({
    rank: 1 + bests.filter((other) => standing(other, best) < 0).length,
    player: { id: best.playerId },
    value: best.value,
    tableId: best.tableId,
  }));
}

test("boards match a naive ranking of scores delivered repeatedly and out of order, across a day's and a week's end", async () => {
  const viewer = await newPlayer();
  const ids = [viewer.id, ...(await crowd(39))];
  const score = fc.record({
    playerId: fc.constantFrom(...ids),
    value: fc.integer({ min: 0, max: 12 }),
    tiebreak: fc.integer({ min: 0, max: 1 }),
    at: fc
      .oneof(
        fc.integer({ min: -48 * HOUR, max: 48 * HOUR }),
        fc.constantFrom(-1, 0, -24 * HOUR, 24 * HOUR - 1),
      )
      .map((at) => MONDAY + at),
  });
  const deliveries = fc
    .uniqueArray(score, { selector: ({ at }) => at, minLength: 40, maxLength: 90 })
    .chain((drawn) => {
      const scores = drawn.map((one, i) => ({ ...one, tableId: `table ${i}` }));
      return fc
        .shuffledSubarray([...scores, ...scores], { minLength: 2 * scores.length })
        .map((order) => ({ scores, order }));
    });
  await fc.assert(
    fc.asyncProperty(deliveries, async ({ scores, order }) => {
      await clearBoards();
      await post(order);
      for (const [now, day, week] of [
        [-HOUR, -24, -168],
        [HOUR, 0, 0],
        [25 * HOUR, 24, 0],
      ]) {
        travel(MONDAY + now - Date.now());
        const during = (from, hours) =>
          scores.filter(({ at }) => at >= MONDAY + from * HOUR && at < MONDAY + (from + hours) * HOUR);
        for (const [period, counted] of Object.entries({
          day: during(day, 24),
          week: during(week, 168),
          all: scores,
        })) {
          const expected = naiveRanking(counted);
          expect(await everyPage(viewer, `period=${period}`)).toMatchObject(expected);
          const { you } = await okay(viewer.get(`/leaderboards/${BOARD}?period=${period}`));
          expect(you?.rank).toBe(expected.find(({ player }) => player.id === viewer.id)?.rank);
        }
      }
    }),
    { numRuns: 8, endOnFailure: true },
  );
});

describe("on a long board", () => {
  async function longBoard() {
    const ids = await crowd(400);
    await post(ids.map((playerId, i) => ({ playerId, value: i / 2 })));
    return ids;
  }

  test("the top 100 have exact ranks, and others a share that never flatters and is near the truth", async () => {
    await longBoard();
    const placeWith = async (value) => {
      const player = await newPlayer();
      await post([{ playerId: player.id, value }]);
      const { you } = await okay(player.get(`/leaderboards/${BOARD}`));
      await player.delete("/me");
      return you;
    };
    expect(await placeWith(150.25)).toMatchObject({ rank: 100, topPercent: 25 });
    expect((await placeWith(149.75)).rank).toBeNull();
    const { topPercent } = await placeWith(79.75);
    expect(topPercent).toBeGreaterThanOrEqual((100 * 241) / 401);
    expect(topPercent).toBeLessThan(65);
  });

  test("any page, with your own place, reads at most 200 rows, among everyone or among opponents", async () => {
    const ids = await longBoard();
    const viewer = await newPlayer();
    await post([{ playerId: viewer.id, value: 3 }]);
    const db = await openDatabase(env.DB);
    for (const [at, playerId] of ids.slice(0, 60).entries()) {
      const places = [
        { playerId: viewer.id, place: 1 },
        { playerId, place: 2 },
      ];
      await recordResult(db, { tableId: playerId, at, places, rating: { unrated: "A test." } });
    }
    const circle = await everyPage(viewer, "among=opponents");
    expect(circle.map(({ player }) => player.id)).toEqual([...ids.slice(10, 60).reverse(), viewer.id]);
    expect(circle.at(-1).rank).toBe(51);

    for (const among of ["everyone", "opponents"]) {
      for (let cursor = ""; cursor !== null; ) {
        const { read } = await countD1Rows(async () => {
          ({ cursor } = await okay(viewer.get(`/leaderboards/${BOARD}?among=${among}&cursor=${cursor}`)));
        });
        expect(read, among).toBeGreaterThan(25);
        expect(read, among).toBeLessThanOrEqual(200);
      }
    }
  });
});

test("a table's id is withheld until its replay opens", async () => {
  const [playerId] = await crowd(1);
  const score = { playerId, value: 1, tableId: "secret", at: Date.now() };
  const shown = async () => (await everyPage(stranger, ""))[0].tableId;
  await post([{ ...score, opensAt: null }]);
  expect(await shown()).toBeUndefined();
  await post([
    { ...score, opensAt: Date.now() + HOUR },
    { ...score, opensAt: null },
  ]);
  expect(await shown()).toBeUndefined();
  travel(HOUR + 1000);
  expect(await shown()).toBe("secret");
});

test("a player can keep off the boards and their profile, and come back with everything", async () => {
  const ann = await newPlayer();
  await post([{ playerId: ann.id, value: 10 }]);
  await okay(ann.patch("/me", { hidden: true }));
  await post([{ playerId: ann.id, value: 20 }]);
  expect(await everyPage(stranger, "")).toEqual([]);
  expect(await okay(stranger.get(`/players/${ann.id}`))).toMatchObject({ hidden: true, bests: [] });
  expect((await okay(ann.get(`/players/${ann.id}`))).bests).toMatchObject([{ board: BOARD, value: 20 }]);
  expect((await okay(ann.get("/me"))).hidden).toBe(true);
  await okay(ann.patch("/me", { hidden: false }));
  expect(await everyPage(stranger, "period=week")).toMatchObject([{ value: 20 }]);
  expect((await okay(stranger.get(`/players/${ann.id}`))).bests).toMatchObject([{ board: BOARD, value: 20 }]);
});

test("the end of a game says where it landed, and whether it is a personal best", async () => {
  const ann = await newPlayer();
  await post([{ playerId: (await crowd(1))[0], value: 999 }]);
  const { id } = await ann.create({ seats: [ME, bot(3), bot(3), bot(3)] });
  const { result } = await playOut(id, [ann]);
  await runAlarm(id);
  const score = {
    board: BOARD,
    value: result.scores[0],
    personalBest: true,
    day: { rank: 2 },
    all: { rank: 2 },
  };
  expect(await okay(ann.get(`/tables/${id}/landing`))).toMatchObject({ pending: false, score, rating: null });
  await post([{ playerId: ann.id, value: 998 }]);
  expect((await okay(ann.get(`/tables/${id}/landing`))).score).toMatchObject({
    personalBest: false,
    all: { value: 998 },
  });
  expect((await okay(stranger.get(`/players/${ann.id}/tables`))).tables).toMatchObject([{ id, you: [0] }]);
});

test("equal values show what splits them, and nothing at all is no personal best", async () => {
  const [quick, slow, none] = await crowd(3);
  await post([
    { playerId: slow, value: 5, tiebreak: 700 },
    { playerId: quick, value: 5, tiebreak: 600 },
    { playerId: none, value: 0, tableId: "NOTHING" },
  ]);
  expect((await everyPage(stranger, "")).map(({ tiebreak }) => tiebreak)).toEqual([600, 700, undefined]);
  const game = { tableId: "NOTHING", game: "spheres", playerId: none };
  const placed = await scorePlacement(await openDatabase(env.DB), game, { board: BOARD, value: 0 });
  expect(placed).toMatchObject({ personalBest: false, all: { rank: 3 } });
});

test("an unknown board, period or cursor gets a clear error, and no route takes a score", async () => {
  const ann = await newPlayer();
  expect(await refusal(ann.get("/leaderboards/chess"))).toBe("404 no-such-board");
  expect(await refusal(ann.get(`/leaderboards/${BOARD}?period=year`))).toBe("400 invalid");
  for (const cursor of ["x", btoa("[1]"), "%ff"])
    expect(await refusal(ann.get(`/leaderboards/${BOARD}?cursor=${cursor}`))).toBe("400 bad-cursor");
  expect(await refusal(stranger.get(`/leaderboards/${BOARD}?among=opponents`))).toBe("401 no-identity");
  expect(await refusal(ann.post(`/leaderboards/${BOARD}`, { value: 1 }))).toBe("404 not-found");
  const { paths } = await okay(stranger.get("/openapi.json"));
  const bodies = Object.values(paths).flatMap((path) =>
    Object.values(path).map(({ requestBody }) => requestBody),
  );
  expect(JSON.stringify(bodies)).not.toMatch(/"(score|scores|value|points|result)":\{/);
});

test("at midnight the day's board starts afresh, the week's on Monday alone, and a streak lasts until a day is missed", async () => {
  const [playerId] = await crowd(1);
  const board = "words-daily";
  const monday = MONDAY + 70 * 24 * HOUR;
  await post([monday - 24 * HOUR - 1, monday - 1].map((at) => ({ playerId, board, value: 7, at })));
  const db = await openDatabase(env.DB);
  async function seenAt(at) {
    travel(at - Date.now());
    const count = async (period) =>
      (await okay(stranger.get(`/leaderboards/${board}?period=${period}`))).entries.length;
    return [
      await count("day"),
      await count("week"),
      ...(await streaksOf(db, playerId, [board], await readToday(db))),
    ];
  }
  expect(await seenAt(monday - 60_000)).toEqual([1, 1, 2]);
  expect(await seenAt(monday)).toEqual([0, 0, 2]);
  expect(await seenAt(monday + 24 * HOUR)).toEqual([0, 0, 0]);
  await post([{ playerId, board, value: 7 }]);
  expect(await seenAt(monday + 48 * HOUR)).toEqual([0, 1, 1]);
});

test("Home names today's best on each board, the earlier of equals, and reads no more rows for a long board", async () => {
  const [first, second, third, ...others] = await crowd(203);
  const now = Date.now();
  await post([
    { playerId: second, value: 90, at: now },
    { playerId: first, value: 90, at: now - 1 },
    { playerId: third, value: 99, at: now - 24 * HOUR },
    { playerId: third, value: 5, board: "hopper" },
  ]);
  const readLeaders = async () => {
    const { leaders } = await okay(stranger.get("/home"));
    expect(leaders.map(({ board, player, value }) => [board, player.id, value])).toEqual([
      [BOARD, first, 90],
      ["hopper", third, 5],
    ]);
  };
  await readLeaders();
  const short = await countD1Rows(readLeaders);
  await post(others.map((playerId) => ({ playerId, value: 10 })));
  expect((await countD1Rows(readLeaders)).read).toBeLessThanOrEqual(short.read + 2);
});

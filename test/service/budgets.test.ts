import { runInDurableObject } from "cloudflare:test";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { findPath } from "#games/words/board.ts";
import { chooseMove } from "../program/moves.ts";
import { newPlayer, okay, refusal } from "./client.ts";
import { countD1Rows } from "./rows.ts";
import { afterBots, alarmOf, bot, duel, evict, ME, OPEN, runAlarm, stubOf, travel } from "./tables.ts";

/** Counts rows that any table writes from now on, by SQLite's own count, with one for each setting of an alarm. */
async function countTableRows() {
  const rows = { written: 0 };
  await runInDurableObject(stubOf("counter"), (_, { storage }) => {
    const [sql, store] = [storage.sql, storage].map(Object.getPrototypeOf);
    const [exec, setAlarm] = [sql.exec, store.setAlarm];
    vi.spyOn(sql, "exec").mockImplementation(function (...args) {
      const cursor = exec.apply(this, args);
      rows.written += cursor.rowsWritten;
      return cursor;
    });
    vi.spyOn(store, "setAlarm").mockImplementation(function (...args) {
      rows.written++;
      return setAlarm.apply(this, args);
    });
  });
  onTestFinished(() => void vi.restoreAllMocks());
  return rows;
}

/** Lets time pass, running the alarm whenever it is due. Gives how often it ran. */
async function pass(id, ms) {
  const end = Date.now() + ms;
  let alarms = 0;
  if (ms > 10_000) await evict(id);
  for (let at = await alarmOf(id); at !== null && at <= end; at = await alarmOf(id), alarms++) {
    travel(Math.max(0, at - Date.now()));
    await runAlarm(id);
  }
  travel(Math.max(0, end - Date.now()));
  return alarms;
}

/** Finds 25 words, whatever the board. */
async function findWords({ id, state }) {
  if (state.phase === "ready") return { type: "start" };
  const { board, solution } = (await stubOf(id).dump()).value.origin.setup;
  const word = [...solution.common, ...solution.rare].slice(0, 25)[state.words.length];
  return word ? { type: "word", path: findPath(board, word) } : { type: "stop" };
}

/** Each plays a game of a set length, and gives no move once it is time to resign. */
const PLAYERS = {
  spheres: chooseMove,
  // Too soft to pot anything.
  pool: ({ version }) => version < 30 && { type: "shot", angle: 0, power: 1 },
  words: findWords,
  hopper: (table, random) => chooseMove(table, random, table.version >= 60),
};

/** A whole game, from making the table to its result being counted. */
async function rowsPerMove(request, pauseMs, { annotate }) {
  const players = [await newPlayer(), await newPlayer()];
  const random = createRandom("rows");
  const table = await countTableRows();
  let [moves, alarms] = [0, 0];
  const d1 = await countD1Rows(async () => {
    const { id } = await players[0].create(request);
    if (request.seats.includes(OPEN)) await okay(players[1].join(id));
    // This waits out the outbox's real timer, which would otherwise outlast the game and hide its deliveries.
    await evict(id);
    for (
      let now = await players[0].table(id);
      now.status === "playing";
      now = await afterBots(players[0], id)
    ) {
      const mover = players.find((player) => player.id === now.seats[now.waitingOn[0]].playerId);
      const move = await PLAYERS[request.game](await mover.table(id), random);
      alarms += await pass(id, pauseMs);
      await okay(move ? mover.move(id, move) : mover.post(`/tables/${id}/resign`));
      moves++;
    }
    alarms += await pass(id, 120_000);
  });
  await annotate(`${moves} moves: ${table.written} rows in the table, ${d1.written} in D1, ${alarms} alarms`);
  return { table: table.written / moves, d1: d1.written / moves };
}

describe("rows written for each person's move, over a game", () => {
  const spheres = (...seats) => ({ game: "spheres", seats });
  const HOUR = 3_600_000;
  test.for([
    ["Spheres, live", spheres(ME, OPEN, ME, ME), 4000, 3],
    ["Spheres, slow", spheres(ME, OPEN, ME, ME), HOUR, 5],
    ["Spheres, live, with a bot after each move", spheres(ME, bot(1), OPEN, bot(1)), 4000, 3 + 1 + 1],
    ["Spheres, slow, with a bot after each move", spheres(ME, bot(1), OPEN, bot(1)), HOUR, 5 + 1 + 1],
    [
      "Spheres, ranked, with three bots after each move",
      spheres(ME, bot(3), bot(3), bot(3)),
      4000,
      3 + 3 + 1,
    ],
    ["Pool, live", { game: "pool", seats: [ME, OPEN] }, 10_000, 3],
    ["Pool, slow", { game: "pool", seats: [ME, OPEN] }, HOUR, 5],
    ["Words, ranked", { game: "words", seats: [ME] }, 4000, 3],
    ["Hopper, ranked", { game: "hopper", seats: [ME] }, 1000, 3],
  ])("%s", async ([, request, pauseMs, budget], context) => {
    const { table, d1 } = await rowsPerMove(request, pauseMs, context);
    expect(table).toBeGreaterThan(1);
    expect(table).toBeLessThanOrEqual(budget);
    expect(d1).toBeLessThanOrEqual(2);
  });
});

test("the fullest inbox reads at most 200 rows", async () => {
  const ann = await newPlayer();
  for (const { id } of await Promise.all(Array.from({ length: 30 }, () => ann.create()))) {
    await okay(ann.post(`/tables/${id}/resign`));
    await runAlarm(id);
  }
  await Promise.all(Array.from({ length: 80 }, () => ann.create()));
  const { read } = await countD1Rows(async () =>
    expect((await okay(ann.get("/me/tables"))).tables).toHaveLength(95),
  );
  expect(read).toBeLessThanOrEqual(200);
});

describe("just past each limit", () => {
  /** A move of exactly so many bytes, padded with the spaces that JSON allows. */
  function padded(fields, bytes) {
    const json = JSON.stringify({ id: `${bytes}`, move: { square: 0 }, ...fields });
    return `{${" ".repeat(bytes - json.length)}${json.slice(1)}`;
  }

  test("a body of 65,536 bytes is read, and one more is not", async () => {
    const { id, ann } = await duel();
    expect(await refusal(ann.post(`/tables/${id}/moves`, padded({}, 65_537)))).toBe("413 too-large");
    await okay(ann.post(`/tables/${id}/moves`, padded({}, 65_536)));
  });

  test("a message of 65,536 bytes is read, and one more is not", async () => {
    const { id, ann } = await duel();
    const socket = await ann.socket(id);
    for (const bytes of [65_537, 65_536]) socket.send(padded({ type: "move" }, bytes));
    await socket.heard(({ ack }) => ack === "65536");
    expect(socket.messages[1].error.code).toBe("too-large");
  });

  test("a log takes 20,000 entries and no further move, but its players can still resign", {
    timeout: 120_000,
  }, async () => {
    const ann = await newPlayer();
    const { id } = await ann.create({ seats: [ME, ME, ME, ME] });
    travel(0);
    await runInDurableObject(stubOf(id), async (table) => {
      for (let i = 0; i < 20_000; i++) {
        if (i % 100 === 0) travel(10_000);
        if (!(await table.move(ann.id, { id: `${i}`, move: { type: "flip" } })).ok)
          throw new Error(`Move ${i} was refused.`);
      }
    });
    travel(10_000);
    expect(await refusal(ann.move(id, { square: 0 }))).toBe("422 log-full");
    expect((await okay(ann.post(`/tables/${id}/resign`))).status).toBe("finished");
    expect((await okay(ann.get(`/tables/${id}/moves?after=19000`))).next).toBe(19_500);
  });
});

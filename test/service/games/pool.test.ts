import { abortAllDurableObjects } from "cloudflare:test";
import { expect, onTestFinished, test, vi } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { pool } from "#games/pool/rules.ts";
import { nextPot, played } from "../../games/pool/potter.ts";
import { newPlayer, okay, refusal, stranger } from "../client.ts";
import { afterBots, bot, ME, OPEN, runAlarm, travel } from "../tables.ts";

const shot = (fields = {}) => ({ type: "shot", angle: 0, power: 900, ...fields });
/** Too soft to reach anything. */
const NUDGE = shot({ power: 1 });

async function sit(options, seats?) {
  const ann = await newPlayer("Ann");
  return { ann, table: await ann.create({ game: "pool", options, seats }) };
}

async function ownRank(player, id, board) {
  await runAlarm(id);
  const place = async () => (await okay(player.get(`/leaderboards/${board}`))).you;
  await expect.poll(place, { interval: 50, timeout: 20_000 }).not.toBeNull();
  return place();
}

test("a bad move is refused with its reason, and the turn is not lost", async () => {
  const { ann, table } = await sit({ first: 0 });
  for (const [move, expected] of [
    [shot({ angle: 360_000 }), "400 invalid"],
    [shot({ power: 0 }), "400 invalid"],
    [shot({ power: 1.5 }), "400 invalid"],
    [shot({ side: 400, height: 301 }), "400 invalid"],
    [shot({ elevation: 81 }), "400 invalid"],
    [shot({ spin: 1 }), "400 unknown-field"],
    [{ type: "jump" }, "400 invalid"],
    [shot({ from: { x: 400, y: 457 } }), "422 outside-d"],
    [shot({ elevation: 0 }), "422 cue-blocked"],
    [{ type: "rerack" }, "422 no-rerack"],
  ]) {
    expect(await refusal(ann.move(table.id, move)), JSON.stringify(move)).toBe(expected);
  }
  expect(await ann.table(table.id)).toMatchObject({ version: 0, waitingOn: [0], state: table.state });
  expect(await refusal(ann.post("/tables", { game: "pool", options: { frames: 2 } }))).toBe("400 invalid");
  const crowded = { game: "pool", options: { mode: "speed" }, seats: [ME, OPEN] };
  expect(await refusal(ann.post("/tables", crowded))).toBe("400 invalid");
});

test("a shot's log entry carries its starting position, from which the engine gives the server's result", async () => {
  const { ann, table } = await sit({ mode: "practice" });
  const move = shot({ side: 400, height: -300 });
  const { state } = await okay(ann.move(table.id, move));
  const [{ detail }] = (await okay(ann.get(`/tables/${table.id}/moves`))).moves;
  expect(detail.balls).toEqual(table.state.balls);
  expect(state.balls).toEqual(expect.arrayContaining(played(detail.balls, move).after));
});

test("a scripted player clears the table, and sending shots faster than the balls roll gains no time", async () => {
  let { ann, table } = await sit({ mode: "speed" });
  let rolled = 0;
  let expected = 0;
  // The clock is held, so every shot arrives at the same instant.
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  while (!table.result) {
    const { balls } = table.state;
    const move = nextPot(balls);
    const { events, seconds } = played(balls, move);
    expected = rolled + Math.round(1000 * events.findLast(({ type }) => type === "pot").t);
    rolled += Math.ceil(1000 * seconds);
    table = await okay(ann.move(table.id, move));
  }
  vi.useRealTimers();
  expect(expected).toBeGreaterThan(10_000);
  expect(await ownRank(ann, table.id, "pool-speed")).toMatchObject({ value: expected, tableId: table.id });
  expect(verifyReplay(pool, await okay(ann.get(`/tables/${table.id}/replay`))).ok).toBe(true);
});

test("a break built across a re-rack reaches the leaderboard as soon as it ends", async () => {
  let { ann, table } = await sit({ mode: "break" });
  while (table.state.racks < 2 || table.state.balls.length > 14) {
    table = await okay(ann.move(table.id, nextPot(table.state.balls)));
  }
  const value = 15 + 16 - table.state.balls.length;
  expect(table.state.current).toBe(value);
  table = await okay(ann.move(table.id, NUDGE));
  expect(table).toMatchObject({ status: "playing", state: { current: 0, best: value } });
  expect(await ownRank(ann, table.id, "pool-break")).toMatchObject({ value, tableId: table.id });
  expect(verifyReplay(pool, await okay(ann.get(`/tables/${table.id}/replay`))).ok).toBe(true);

  travel(86_400_001);
  expect((await ann.table(table.id)).result.scores).toEqual([value]);
});

test("the daily challenge is one attempt each at the same balls, which nobody else sees until the day is over", async () => {
  travel(86_400_000 - (Date.now() % 86_400_000) + 3_600_000);
  let { ann, table } = await sit({ daily: true });
  const path = `/tables/${table.id}`;
  expect((await sit({ daily: true })).table.state.balls).toEqual(table.state.balls);
  expect(await refusal(ann.post("/tables", { game: "pool", options: { daily: true, mode: "speed" } }))).toBe(
    "400 invalid",
  );
  table = await okay(ann.move(table.id, NUDGE));
  expect((await okay(stranger.get(path))).state).toMatchObject({
    shots: 1,
    left: 6,
    balls: [{ colour: "white" }],
  });

  while (!table.result) table = await okay(ann.move(table.id, nextPot(table.state.balls)));
  expect(await ownRank(ann, table.id, "pool-daily")).toMatchObject({ value: table.version });
  expect((await ann.create({ game: "pool", options: { daily: true } })).id).toBe(table.id);
  expect((await okay(ann.get("/me/tables"))).tables).toMatchObject([{ glimpse: null }]);
  expect((await okay(stranger.get(`${path}/moves`))).moves).toEqual([]);
  expect(await refusal(stranger.get(`${path}/replay`))).toBe("403 not-allowed");

  travel(86_400_000);
  expect(verifyReplay(pool, await okay(stranger.get(`${path}/replay`))).ok).toBe(true);
});

test("a bot's visit follows the answer to the human's shot, and survives eviction midway", async () => {
  const { ann, table } = await sit({ first: 0 }, [ME, bot(6)]);
  const socket = await ann.socket(table.id);
  expect((await socket.move(NUDGE)).table).toMatchObject({ version: 1, waitingOn: [1] });
  // It re-racks, and then has a break and at least one more shot to play.
  await socket.heard((message) => message.table?.version >= 2);
  await abortAllDurableObjects();
  const after = await afterBots(ann, table.id);
  expect(after.version).toBeGreaterThanOrEqual(3);
  expect(verifyReplay(pool, await okay(ann.get(`/tables/${table.id}/replay`))).ok).toBe(true);
});

test("a seat is handed to a bot mid-frame, and taken back", async () => {
  const { ann, table } = await sit({ first: 0, frames: 3 });
  const bo = await newPlayer("Bo");
  await okay(bo.join(table.id));
  await okay(ann.move(table.id, NUDGE));
  await okay(bo.put(`/tables/${table.id}/seats/1`, { kind: "bot", level: 1 }));
  expect((await afterBots(ann, table.id)).version).toBeGreaterThan(2);
  await okay(bo.join(table.id, { seat: 1 }));
  let { waitingOn } = await ann.table(table.id);
  while (waitingOn[0] === 0) ({ waitingOn } = await okay(ann.move(table.id, NUDGE)));
  await okay(bo.move(table.id, NUDGE));
});

import { expect, test } from "vitest";
import { checkPosition } from "#games/pool/position.ts";
import { pool } from "#games/pool/rules.ts";
import { DEFAULTS } from "#games/pool/state.ts";
import { dailyResult } from "../../../client/games/pool/daily.ts";
import { playDaily } from "./frames.ts";

const ENDS = Date.UTC(2027, 2, 5);
const WHITE = { colour: "white", x: 914.4, y: 400 };
const POT = { type: "shot", angle: 270_000, power: 120, height: -400 };
const IN_OFF = { type: "shot", angle: 90_000, power: 150 };
const FOLLOWED_IN = { type: "shot", angle: 270_000, power: 200, height: 450 };

const prepare = (seed) => pool.prepare({ ...DEFAULTS, daily: true }, { seed, dayEndsAt: ENDS });

/** One red is left, over the middle pocket. */
function start(at = 0) {
  const daily = { balls: [WHITE, { colour: "red", x: 914.4, y: 100 }], par: 3, dayEndsAt: ENDS };
  return pool.start({ ...prepare(""), daily }, [{ kind: "player", holder: 0 }], at);
}

const play = (state, move, at = 0) => pool.play(state, 0, move, at).value;

test("every day of a year has its own six balls, in a legal position", () => {
  const days = Array.from({ length: 365 }, (_, day) => prepare(`${day}`).daily);
  for (const { balls } of days) expect(checkPosition(balls).value).toHaveLength(7);
  expect(new Set(days.map(({ balls }) => JSON.stringify(balls))).size).toBe(365);
});

test("a bot clears a day's layout", () => {
  expect(playDaily("seed", 6)).toMatchObject({ over: true, left: 0 });
});

test("the score is the count of shots, and the line to share compares it with par", () => {
  const done = play(start(), POT);
  expect(pool.scores(done)).toEqual([{ seat: 0, board: "pool-daily", value: 1, tiebreak: 0 }]);
  expect(dailyResult({ state: done.view, context: { date: "2027-03-04" } })).toMatch(
    /^Pool, (4 March|March 4): cleared in 1 shot, 2 under par\.$/,
  );
});

test("an in-off costs a shot, even behind the last ball", () => {
  expect(play(start(), IN_OFF).view).toMatchObject({ shots: 2, inOffs: 1, inHand: true, over: false });
  expect(pool.outcome(play(start(), FOLLOWED_IN)).scores).toEqual([2]);
});

test("giving up leaves no score", () => {
  const ended = play(start(), { type: "finish" });
  expect(pool.scores(ended)).toEqual([{ seat: 0, reason: "pool.unranked.not-cleared" }]);
  expect(dailyResult({ state: ended.view })).toBeNull();
});

test("an earlier day, or an attempt that outlasts its own, is unranked and says so before the shot", () => {
  for (const state of [start(ENDS), start(0)]) {
    expect(pool.view(state, { seats: [0], now: ENDS }).unrankedReason).toBe("pool.unranked.day-over");
    expect(pool.scores(play(state, POT, ENDS))).toEqual([{ seat: 0, reason: "pool.unranked.day-over" }]);
  }
  expect(pool.view(play(start(), POT, ENDS - 1), { seats: [0], now: ENDS }).unrankedReason).toBeNull();
});

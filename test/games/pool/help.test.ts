import { expect, test } from "vitest";
import { pool } from "#games/pool/rules.ts";
import { DEFAULTS } from "#games/pool/state.ts";

const ME = { kind: "player", holder: 0 };
const BOT = { kind: "bot", level: 1 };
const [HINT, UNDO, MISS] = [{ type: "hint" }, { type: "undo" }, { type: "shot", angle: 0, power: 10 }];

const start = (seats, options = {}) =>
  pool.start(pool.prepare({ ...DEFAULTS, first: 0, ...options }, { seed: "seed", dayEndsAt: 9 }), seats, 0);
const play = (state, ...moves) =>
  moves.reduce((now, move) => pool.play(now, now.view.turn, move, 0).value, state);
const refusal = (state, move) => pool.play(state, 0, move, 0).error?.code;

test("undo takes back the player's shot and the computer's reply, once", () => {
  const first = start([ME, BOT]);
  const replied = play(first, MISS, MISS);
  expect(pool.view(replied, {}).help).toEqual({ mayUndo: true, used: false });
  const undone = play(replied, UNDO);
  expect(undone.view).toEqual(first.view);
  expect([refusal(first, UNDO), refusal(undone, UNDO)]).toEqual(["no-undo", "no-undo"]);
});

test("a hint or an undo marks that seat as assisted for the rest of the match", () => {
  const assisted = (...moves) => [0, 1].map((seat) => pool.assisted(play(start([ME, BOT]), ...moves), seat));
  expect(assisted(MISS, MISS)).toEqual([false, false]);
  expect(assisted(HINT, MISS, MISS)).toEqual([true, false]);
  expect(assisted(MISS, MISS, UNDO, MISS)).toEqual([true, false]);
});

test("nothing is taken back across a new rack", () => {
  expect(refusal(play(start([ME, BOT]), MISS, { type: "rerack" }, MISS), UNDO)).toBe("no-undo");
});

test.for([
  ["a friend", [ME, { kind: "player", holder: 1 }], {}],
  ["someone on the same device", [ME, ME], {}],
  ["an open seat", [ME, { kind: "open" }], {}],
  ["a friend's stand-in", [ME, { ...BOT, holder: 1 }], {}],
  ["the clock", [ME], { mode: "speed" }],
  ["the highest break", [ME], { mode: "break" }],
  ["the daily challenge", [ME], { daily: true }],
])("there is no help against %s", ([, seats, options]) => {
  const state = start(seats, options);
  expect([refusal(state, HINT), refusal(state, UNDO)]).toEqual(["no-help", "no-help"]);
  expect(pool.view(state, { seats: [0], now: 0 })).not.toHaveProperty("help");
});

import { describe, expect, test } from "vitest";
import { whiteOf } from "#games/pool/balls.ts";
import { poolListing } from "#games/pool/listing.ts";
import { isInZone } from "#games/pool/placing.ts";
import { checkPosition } from "#games/pool/position.ts";
import { pool } from "#games/pool/rules.ts";
import { DEFAULTS } from "#games/pool/state.ts";
import { played } from "./potter.ts";

const ball = (colour, x, y) => ({ colour, x, y });
const shot = (angle, power, more = {}) => ({ type: "shot", angle, power, ...more });

/** `POT` sends this cue ball at this place, and what is there into the middle pocket. `MISS` touches nothing. */
const WHITE = ball("white", 914.4, 400);
const overPocket = (colour) => ball(colour, 914.4, 100);
const POT = shot(270_000, 120, { height: -400 });
const MISS = shot(0, 10);
const IN_OFF = shot(90_000, 150);
const SPARE = ball("yellow", 1500, 700);

function start(options = {}, changes = {}, seed = "seed") {
  const setup = pool.prepare({ ...DEFAULTS, first: 0, ...options }, { seed });
  const seats = (setup.mode === "match" ? [0, 1] : [0]).map((holder) => ({ kind: "player", holder }));
  return arranged(pool.start(setup, seats, 0), changes);
}

const arranged = (state, changes) => ({ ...state, view: { ...state.view, ...changes } });

function play(state, move, at = 0) {
  const next = pool.play(state, state.view.turn, move, at);
  if (!next.ok) throw new Error(next.error.reason);
  return next.value;
}

const refusal = (state, move) => pool.play(state, state.view.turn, move, 0).error;

const ON_BLACK = {
  call: "one-shot",
  breaking: null,
  inHand: false,
  colours: ["red", "yellow"],
  turn: 0,
  balls: [WHITE, overPocket("black"), SPARE],
};

describe("a match", () => {
  test("either seat may win the toss", () => {
    const firsts = Array.from({ length: 20 }, (_, i) => start({ first: "random" }, {}, `${i}`).view.turn);
    expect(new Set(firsts)).toEqual(new Set([0, 1]));
  });

  test("Wins Frame re-racks, and the breaker alternates whoever won", () => {
    const second = play(start({ frames: 5 }, ON_BLACK), POT);
    expect(second.view).toMatchObject({
      call: "wins-frame",
      winner: 0,
      frames: [1, 0],
      turn: 1,
      inHand: true,
    });
    expect(second.view.colours).toEqual([null, null]);
    expect(second.view.balls).toHaveLength(16);
    expect(second.view.balls).not.toEqual(start().view.balls);
    expect(play(second, MISS).view).toMatchObject({ call: "free-shot-b", winner: null });
    expect(play(arranged(second, ON_BLACK), POT).view).toMatchObject({ frames: [2, 0], turn: 0 });
  });

  test("Wins Match: more than half of the frames", () => {
    const won = play(start({ frames: 3 }, { ...ON_BLACK, frames: [1, 1] }), POT);
    expect(won.view.call).toBe("wins-match");
    expect(pool.outcome(won)).toEqual({ places: [1, 2], scores: [2, 1] });
    expect(refusal(won, MISS).code).toBe("finished");
  });

  test("a re-rack after a bad break leaves the next frame's breaker unchanged", () => {
    const again = play(play(start({ frames: 3 }), MISS), { type: "rerack" });
    expect(again.view).toMatchObject({ call: "two-shots", turn: 1 });
    expect(play(arranged(again, ON_BLACK), POT).view.turn).toBe(1);
  });

  test("a rebreak sets up all the balls again for the same player", () => {
    const { view } = play(start({}, { balls: ON_BLACK.balls }), POT);
    expect(view).toMatchObject({ call: "rebreak", turn: 0, frames: [0, 0] });
    expect(view.balls).toHaveLength(16);
  });

  test("balls potted in a foul stay down", () => {
    const { view } = play(
      start({}, { ...ON_BLACK, balls: [WHITE, overPocket("yellow"), ball("black", 99, 99)] }),
      POT,
    );
    expect(view.call).toBe("free-shot");
    expect(view.balls.map(({ colour }) => colour)).toEqual(["white", "black"]);
  });

  test("a ball in hand has a legal place, even when the D is crowded", () => {
    const crowd = [0, 1, 2, 3, 4].flatMap((i) => [270, 325].map((x) => ball("red", x, 353 + 52 * i)));
    const { view } = play(start({}, { ...ON_BLACK, balls: [WHITE, ...crowd] }), IN_OFF);
    expect(view.inHand).toBe(true);
    expect(isInZone(whiteOf(view.balls), "d") && checkPosition(view.balls).ok).toBe(true);
  });

  test("from the D, the centre may be on the line and the shot may go backwards", () => {
    for (const from of [
      { x: 365.8, y: 609.2 },
      { x: 213.8, y: 457.2 },
    ]) {
      expect(whiteOf(play(start(), shot(180_000, 10, { from })).view.balls).x).toBeLessThan(from.x);
    }
  });

  test("a bad move is refused with its reason", () => {
    const inD = start({}, { balls: [ball("white", 300, 400), ball("red", 300, 500)] });
    expect(refusal(inD, shot(0, 100, { from: { x: 366, y: 457 } })).code).toBe("outside-d");
    expect(refusal(inD, shot(0, 100, { from: { x: 250, y: 570 } })).code).toBe("outside-d");
    expect(refusal(inD, shot(0, 100, { from: { x: 300, y: 460 } })).code).toBe("overlap");
    expect(refusal(inD, shot(270_000, 100, { elevation: 18 }))).toEqual({
      code: "cue-blocked",
      reason: "pool.cue-blocked",
      params: { obstacle: "ball", least: 19 },
    });
    expect(refusal(inD, shot(270_000, 100, { elevation: 19 }))).toBeUndefined();
    expect(refusal(start({}, ON_BLACK), shot(0, 100, { from: { x: 300, y: 457 } })).code).toBe("not-in-hand");
    expect(refusal(inD, { type: "rerack" }).code).toBe("no-rerack");
    expect(refusal(inD, { type: "nominate", colour: "red" }).code).toBe("no-nomination");
    expect(refusal(start({}, { call: "nominate" }), MISS).code).toBe("nominate-first");
    expect(refusal(inD, { type: "finish" }).code).toBe("wrong-mode");
    expect(refusal(inD, { type: "arrange", balls: [WHITE] }).code).toBe("wrong-mode");
    expect(pool.play(inD, 1, MISS, 0).error.code).toBe("not-your-turn");
  });

  test("resigning loses the match, and the rematch gives the other seat the break", () => {
    const ended = pool.apply(start({ frames: 3 }), { type: "resigned", seat: 0 });
    expect(pool.outcome(ended).places).toEqual([2, 1]);
    expect(pool.rematch(ended, DEFAULTS).options.first).toBe(1);
  });

  test("only matches take turns", () => {
    const modes = ["match", "practice", "speed", "break"];
    expect(modes.filter((mode) => poolListing.descriptor.takesTurns({ mode }))).toEqual(["match"]);
  });
});

describe("practice", () => {
  const practice = start({ mode: "practice" });
  const arrange = (...balls) => ({ type: "arrange", balls });

  test("balls may be frozen to each other and to a cushion, and the D is always on offer", () => {
    const move = arrange(ball("red", 25.4, 300), ball("red", 76.2, 300), WHITE);
    const set = play(practice, move);
    expect(set.view.balls).toEqual(move.balls);
    expect(refusal(set, shot(0, 10, { from: { x: 300, y: 457 } }))).toBeUndefined();
    expect(play(set, { type: "rerack" }).view.balls).toHaveLength(16);
  });

  test("with every ball potted, the cue ball can still be played", () => {
    const cleared = play(play(practice, arrange(WHITE, overPocket("black"))), POT);
    expect(play(cleared, MISS).view).toMatchObject({ over: false, balls: [{ colour: "white" }] });
  });

  test.for([
    ["no-cue-ball", [SPARE]],
    ["extra-cue-ball", [WHITE, ball("white", 99, 99)]],
    ["overlap", [WHITE, ball("red", 914.4, 449)]],
    ["off-table", [WHITE, ball("red", 25, 300)]],
    ["off-table", [WHITE, ball("red", 5000, 300)]],
    ["off-table", [WHITE, ball("red", 914.4, 3)]],
    ["off-table", [WHITE, ball("red", 870, 12)]],
  ])("a position is refused: %s", ([code, balls]) => {
    expect(refusal(practice, arrange(...balls)).code).toBe(code);
  });
});

describe("the speed attempt", () => {
  const speed = start({ mode: "speed" }, { balls: [WHITE, overPocket("black")] });
  const LAST = { balls: speed.view.balls };
  const dropMs = Math.round(1000 * played(LAST.balls, POT).events.at(-1).t);
  const missMs = Math.ceil(1000 * played(LAST.balls, MISS).seconds);

  test("is timed from the first shot to the last drop", () => {
    const done = play(arranged(play(speed, MISS, 5000), LAST), POT, 65_000);
    expect(pool.scores(done)).toEqual([
      { seat: 0, board: "pool-speed", value: 60_000 + dropMs, tiebreak: 0 },
    ]);
  });

  test("a shot counts as taken no earlier than the one before came to rest", () => {
    expect(play(arranged(play(speed, MISS, 5000), LAST), POT, 5001).view.time).toBe(missMs + dropMs);
  });

  test("potting the cue ball costs nothing but time", () => {
    expect(play(speed, IN_OFF).view).toMatchObject({ inHand: true, over: false });
  });

  test("ends unranked at 100 minutes", () => {
    expect(pool.timer(speed)).toBeNull();
    const running = play(speed, MISS, 5000);
    expect(pool.timer(running)).toBe(6_005_000);
    const ended = pool.apply(running, { type: "timer" });
    expect(pool.scores(ended)).toEqual([{ seat: 0, reason: "pool.unranked.time-up" }]);
    expect(refusal(ended, POT).code).toBe("time-up");
    expect(play(arranged(running, LAST), POT, 6_004_999).view).toMatchObject({ time: null, timeUp: true });
  });
});

describe("the break attempt", () => {
  const going = (changes = {}) =>
    start(
      { mode: "break" },
      { balls: [WHITE, overPocket("red"), SPARE], splitting: false, current: 4, ...changes },
    );

  test("a pot adds to the break, and nothing is posted until it ends", () => {
    const next = play(going(), POT);
    expect(next.view.current).toBe(5);
    expect(pool.scores(next)).toEqual([]);
  });

  test("a miss resets it and posts a new best at once, but not a worse one", () => {
    const missed = play(going(), MISS);
    expect(missed.view).toMatchObject({ current: 0, best: 4, over: false });
    expect(pool.scores(missed)).toMatchObject([{ board: "pool-break", value: 4 }]);
    expect(play(going({ best: 9 }), MISS).view.best).toBe(9);
  });

  test("the cue ball is never counted, and is no foul beside a pot", () => {
    expect(play(going(), IN_OFF).view).toMatchObject({ current: 0, best: 4 });
    expect(play(going(), shot(270_000, 200, { height: 450 })).view).toMatchObject({
      current: 5,
      inHand: true,
    });
  });

  test("a cleared table is re-racked, and failing to pot when splitting the pack does not end it", () => {
    const racked = play(going({ balls: [WHITE, overPocket("red")] }), POT);
    expect(racked.view.balls).toHaveLength(16);
    const split = play(racked, shot(0, 100));
    expect(split.view.current).toBe(5);
    expect(play(split, MISS).view).toMatchObject({ current: 0, best: 5 });
  });

  test("closes on finish or after a day untouched, and the break under way counts", () => {
    const touched = play(going(), POT, 7000);
    expect(pool.timer(touched)).toBe(7000 + 86_400_000);
    for (const ended of [play(touched, { type: "finish" }), pool.apply(touched, { type: "timer" })]) {
      expect(pool.outcome(ended).scores).toEqual([5]);
    }
  });

  test("cannot be re-racked or arranged at will", () => {
    expect(refusal(going(), { type: "rerack" }).code).toBe("no-rerack");
    expect(refusal(going(), { type: "arrange", balls: [WHITE] }).code).toBe("wrong-mode");
  });
});

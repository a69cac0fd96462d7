import { expect, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { findAims } from "#games/pool/bot/aims.ts";
import { chooseMove } from "#games/pool/bot/bot.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { Search } from "#games/pool/bot/search.ts";
import { ENGLISH } from "#games/pool/physics/constants.ts";
import { isSnookered } from "#games/pool/position.ts";
import { firstView, nextView } from "#games/pool/rules.ts";
import { finish } from "../finish.ts";
import { playFrame, winnerOf } from "./frames.ts";
import { seededShot } from "./shots.ts";

const ball = (colour, x, y) => ({ colour, x, y });
const BLACK = ball("black", 1600, 457);
const RACKED = firstView({ mode: "match", frames: 1, first: 0, seed: "seed" }, 0);

/** Seat 0 is to play, on reds. */
const onReds = (balls, changes = {}) => ({
  ...RACKED,
  ...{ call: "one-shot", breaking: null, inHand: false, colours: ["red", "yellow"], balls, ...changes },
});

function playAs(level: number, view, seed = "seed") {
  const move = finish(chooseMove(view, LEVELS[level - 1], createRandom(seed)));
  return { move, after: nextView(view, move, 0, "seed").value };
}

test("level 5 beats level 1, and every move of both is legal", () => {
  expect([0, 1, 2, 3].map((number) => winnerOf(playFrame([5, 1], number)))).toEqual([0, 0, 0, 0]);
});

test.for(["american", "nine-ball"])(
  "level 5 beats level 1 at %s, and every move of both is legal",
  (variant) => {
    const winners = [0, 1, 2, 3, 4, 5].map((number) => winnerOf(playFrame([5, 1], number, variant)));
    expect(winners.filter((seat) => seat === 0).length).toBeGreaterThanOrEqual(5);
  },
);

test("level 1 misses by its cueing a long pot that level 8 makes", () => {
  const view = onReds([ball("white", 900, 500), ball("red", 1400, 720), BLACK]);
  const pots = (level, tries) =>
    Array.from({ length: tries }, (_, i) => playAs(level, view, `${i}`).after).filter(
      ({ turn }) => turn === 0,
    ).length;
  expect(pots(1, 20)).toBeLessThan(10);
  expect(pots(8, 3)).toBe(3);
});

test("no level goes over its count of simulations, and a long search pauses", () => {
  const { balls } = seededShot("mid-frame", 3);
  for (const level of LEVELS) {
    const search = new Search(onReds(balls), level, createRandom("seed"));
    const pauses = [...search.run([balls], findAims(balls, ["red"], level), ["red"])].length;
    expect(search.simulations).toBeLessThanOrEqual(level.simulations);
    expect(search.simulations).toBeGreaterThan(level.simulations * 0.7);
    if (level === LEVELS[7]) expect(pauses).toBeGreaterThan(1);
  }
});

test("a snookered bot escapes off a cushion", () => {
  const balls = [ball("white", 400, 457), ball("yellow", 470, 457), ball("red", 1200, 457), BLACK];
  expect(isSnookered(balls, ["red"], ENGLISH)).toBe(true);
  expect(playAs(6, onReds(balls)).after.foul).toBeNull();
});

test("with ball in hand it moves the cue ball to where there is a pot", () => {
  const balls = [ball("white", 326, 457), ball("yellow", 260, 370), ball("red", 100, 100), BLACK];
  const { move, after } = playAs(7, onReds(balls, { inHand: true }));
  expect(move.from).toBeDefined();
  expect(after.balls.map(({ colour }) => colour)).not.toContain("red");
});

test("on a free shot it plays an opponent's ball when that helps", () => {
  const balls = [
    ball("white", 914, 400),
    ball("yellow", 914, 220),
    ball("black", 914, 60),
    ball("yellow", 99, 800),
  ];
  expect(playAs(7, onReds(balls, { call: "free-shot", chances: 2 })).after).toMatchObject({ winner: 0 });
});

test("it nominates the colour with less left to do", () => {
  const balls = [ball("white", 900, 457), ball("yellow", 1700, 800), BLACK];
  const reds = [300, 351, 402].map((y) => ball("red", 26, y));
  const { move } = playAs(8, onReds([...balls, ...reds], { call: "nominate", colours: [null, null] }));
  expect(move).toEqual({ type: "nominate", colour: "yellow" });
});

test("it takes the re-rack after a break that left the pack whole", () => {
  const view = nextView(RACKED, { type: "shot", angle: 0, power: 10 }, 0, "seed").value;
  expect(playAs(4, view).move).toEqual({ type: "rerack" });
});

test("doubles, plants and kicks are found only by a level that knows them", () => {
  const balls = [ball("white", 700, 500), ball("red", 800, 300), ball("red", 860, 160), BLACK];
  const count = (tricks) => findAims(balls, ["red"], { aim: 0.1, tricks }).length;
  for (const trick of ["double", "plant", "kick"]) expect(count([trick])).toBeGreaterThan(count([]));
});

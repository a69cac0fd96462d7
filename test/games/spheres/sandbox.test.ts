import { expect, test } from "vitest";
import { createRandom, type Random } from "#games/contract/random.ts";
import { effectOf, SQUARES } from "#games/spheres/board.ts";
import { choose } from "#games/spheres/moves.ts";
import { bitOf, squareOf } from "#games/spheres/search/bitboard.ts";
import { Sandbox } from "#games/spheres/search/sandbox.ts";
import type { State } from "#games/spheres/state.ts";
import { board, RED, start } from "./drawn.ts";

/** From sparse and mixed to nearly all one colour, so that long and crossing lines are common. */
function randomPosition(random: Random): State {
  const [main, share] = [random.below(4), random.next()];
  const cell = () => (random.next() < share ? main : ([0, 1, 2, 3][random.below(6)] ?? null));
  const rotation = random.below(2) ? "forward" : "reverse";
  const scoring = random.below(2) ? "own" : "any";
  return {
    ...start({ rotation, scoring, first: random.below(4) }),
    board: Array.from({ length: SQUARES }, cell),
  };
}

const pointsByRules = (state: State, seat: number) =>
  state.board.map((_, square) => effectOf(state, seat, square).points);

const boardOf = ({ spheres }: Sandbox) =>
  Array.from({ length: SQUARES }, (_, square) => {
    const colours = [0, 1, 2, 3].filter((colour) => (spheres[colour] ?? 0) & bitOf(square));
    return colours.length > 1 ? colours : (colours[0] ?? null);
  });

test("every square of a random position scores what the rules say, and a greedy move scores the most", () => {
  const random = createRandom("points");
  for (let i = 0; i < 5000; i++) {
    const state = randomPosition(random);
    const sandbox = new Sandbox(state, state.turn ?? RED);
    const points = pointsByRules(state, sandbox.turn);
    expect(points.map((_, square) => sandbox.pointsFor(bitOf(square)))).toEqual(points);
    expect(points[squareOf(sandbox.greedy(random))]).toBe(Math.max(...points));
  }
});

test("random moves lead to the board and scores that the rules give, and a reset undoes them", () => {
  const random = createRandom("moves");
  for (let i = 0; i < 500; i++) {
    const first = randomPosition(random);
    const sandbox = new Sandbox(first, first.turn ?? RED);
    let state = first;
    for (let move = 0; move < 21; move++) {
      const square = random.below(SQUARES);
      state = choose(state, state.turn ?? RED, square);
      sandbox.play(bitOf(square), sandbox.pointsFor(bitOf(square)));
    }
    expect([boardOf(sandbox), [...sandbox.gains], sandbox.turn]).toEqual([
      state.board,
      state.scores,
      state.turn,
    ]);
    sandbox.reset();
    expect([boardOf(sandbox), [...sandbox.gains], sandbox.turn]).toEqual([
      first.board,
      [0, 0, 0, 0],
      first.turn,
    ]);
  }
});

test("four fives at once score 108", () => {
  const sandbox = new Sandbox({ ...start(), board: board("RRRRR RRRRR RR.RR RRRRR RRRRR") }, RED);
  sandbox.playGreedy(createRandom("any"));
  expect(sandbox.gains[RED]).toBe(4 * 27);
});

test("a greedy move may be any of the squares that tie", () => {
  const sandbox = new Sandbox({ ...start(), board: board("R.... ..... ..... ..... .....") }, RED);
  const random = createRandom("ties");
  expect(new Set(Array.from({ length: 100 }, () => squareOf(sandbox.greedy(random))))).toEqual(
    new Set([1, 5, 6]),
  );
});

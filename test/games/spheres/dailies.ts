import { effectOf } from "#games/spheres/board.ts";
import { spheres } from "#games/spheres/rules.ts";
import { DEFAULTS } from "#games/spheres/state.ts";
import { person, RED } from "./drawn.ts";

export const DAY_END = Date.UTC(2027, 0, 2);

export function startDaily(seed, at = 0) {
  const setup = spheres.prepare({ ...DEFAULTS, daily: true }, { seed, dayEndsAt: DAY_END });
  return spheres.start(setup, [person(0)], at);
}

export const playDaily = (first, squares, at = 0) =>
  squares.reduce((state, square) => spheres.play(state, RED, { square }, at).value, first);

/** The most that can be had by always taking a square that scores most, by the plain rules. */
export function bestGreedyPoints(state) {
  if (state.turn === null) return state.scores[RED];
  const points = state.board.map((_, square) => effectOf(state, RED, square).points);
  const greedy = [...points.keys()].filter((square) => points[square] === Math.max(...points));
  return Math.max(...greedy.map((square) => bestGreedyPoints(playDaily(state, [square]))));
}

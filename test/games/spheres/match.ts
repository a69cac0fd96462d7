import { createRandom, pick, type Random } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { effectOf, type Square } from "#games/spheres/board.ts";
import { bot } from "#games/spheres/bot.ts";
import { choose } from "#games/spheres/moves.ts";
import { spheres } from "#games/spheres/rules.ts";
import type { Options, State } from "#games/spheres/state.ts";
import { finish } from "../finish.ts";
import { computer, start } from "./drawn.ts";

export type Strategy = (state: State, seat: Seat, random: Random) => Square;

/** The yardstick: any square that scores most now. It shares no code with the bots. */
export const greedy: Strategy = (state, seat, random) => {
  const points = state.board.map((_, square) => effectOf(state, seat, square).points);
  const most = Math.max(...points);
  const best = [...points.keys()].filter((square) => points[square] === most);
  return pick(random, best);
};

export const level =
  (number: number): Strategy =>
  (state, seat, random) =>
    finish(bot({ ...state, seats: state.seats.with(seat, computer(number)) }, seat, random)).square;

/** Seat `seat` is played by `one`. A first place that is shared counts as that share of a win. */
export function shareOfWin(
  one: Strategy,
  others: Strategy,
  game: number,
  seat: Seat,
  options: Partial<Options>,
): number {
  const random = createRandom(`game ${game}`);
  let state = start(options);
  while (state.turn !== null) {
    const strategy = state.turn === seat ? one : others;
    state = choose(state, state.turn, strategy(state, state.turn, random));
  }
  const places = spheres.outcome(state)?.places ?? [];
  return places[seat] === 1 ? 1 / places.filter((place) => place === 1).length : 0;
}

/**
 * The percentage of games that `one` wins against `others` in every other seat, taking each seat in turn.
 * Par is 25, or 50 in a duel.
 */
export function winRate(
  one: Strategy,
  others: Strategy,
  games: number,
  options: Partial<Options> = {},
): number {
  const seats = start(options).seats.length;
  let wins = 0;
  for (let game = 0; game < games; game++) wins += shareOfWin(one, others, game, game % seats, options);
  return (100 * wins) / games;
}

// What each move does to a game's progress. Who may make it is for the rules to say.
import type { Seat } from "#games/contract/seats.ts";
import { type Board, COLOURS, effectOf, SQUARES, type Square } from "./board.ts";
import type { Choice, Options, Progress } from "./state.ts";

const add = (values: number[], seat: Seat, amount: number) => values.with(seat, (values[seat] ?? 0) + amount);

const colourMovedOn = ({ colour }: Progress, steps: number) =>
  colour !== undefined && { colour: (colour + steps + COLOURS.length) % COLOURS.length };

export const emptyBoard = (): Board => Array(SQUARES).fill(null);

export const movesLeft = ({ turnsLeft }: Progress): number => turnsLeft.reduce((sum, turns) => sum + turns);

export function opening({ turns, first, rotation, scoring, duel }: Options): Progress {
  const seats = duel ? 2 : COLOURS.length;
  return {
    board: emptyBoard(),
    scores: Array(seats).fill(0),
    turnsLeft: Array(seats).fill((turns * COLOURS.length) / seats),
    turn: first % seats,
    ...(duel && { colour: first }),
    last: null,
    rotation,
    scoring,
  };
}

/** After `seat` chooses `square`. It is always allowed on that seat's turn. */
export function choose<T extends Progress>(before: T, seat: Seat, square: Square): T {
  const { colour, points } = effectOf(before, seat, square);
  const turnsLeft = add(before.turnsLeft, seat, -1);
  const next = (seat + 1) % turnsLeft.length;
  return {
    ...before,
    board: before.board.with(square, colour),
    scores: add(before.scores, seat, points),
    turnsLeft,
    turn: turnsLeft[next] ? next : null,
    last: square,
    recent: [...(before.recent ?? []), { seat, square, was: before.board[square] ?? null, points }],
    ...colourMovedOn(before, 1),
  };
}

/** Before the last choice, which is given. */
export function takeBack<T extends Progress>(after: T, { seat, square, was, points }: Choice): T {
  const recent = after.recent?.slice(0, -1) ?? [];
  return {
    ...after,
    ...colourMovedOn(after, -1),
    board: after.board.with(square, was),
    scores: add(after.scores, seat, -points),
    turnsLeft: add(after.turnsLeft, seat, 1),
    turn: seat,
    last: recent.at(-1)?.square ?? null,
    recent,
  };
}

export const flip = <T extends Progress>(before: T): T => ({
  ...before,
  rotation: before.rotation === "forward" ? "reverse" : "forward",
});

// Why one square is better than another, as a fact that can be seen on the board.
import type { Seat } from "#games/contract/seats.ts";
import { type Board, COLOURS, type Effect, effectOf, type Square } from "../board.ts";
import { choose, movesLeft } from "../moves.ts";
import type { Contest } from "../state.ts";

export type Reason =
  /** It scores more at once. */
  | { kind: "scores"; points: number; length: number }
  /** A line of this length, which a rival's colour could otherwise make, or which one of the mover's now can. */
  | { kind: "stops" | "prepares"; colour: number; length: number }
  /** It only does better as the game goes on. */
  | { kind: "position" };

/** What a line on offer is worth against one that is made, for the next colour to move and for the later ones. */
const NEXT = 0.9;
const LATER = 0.5;

const lengthOf = ({ lines }: Effect) => Math.max(0, ...lines.map((line) => line.length));

const bestFor = (position: Contest, board: Board, colour: number): Effect =>
  board
    .map((_, square) => effectOf({ ...position, board, colour }, colour, square))
    .reduce((best, effect) => (effect.points > best.points ? effect : best));

/** The greatest difference between choosing `better` and choosing `other`, or else leaving the board as it is. */
export function reasonFor(before: Contest, seat: Seat, better: Square, other?: Square): Reason {
  const made = effectOf(before, seat, better);
  const extra = made.points - (other === undefined ? 0 : effectOf(before, seat, other).points);
  const boardAfter = (square?: Square) =>
    (square === undefined ? before : choose(before, seat, square)).board;
  const [good, bad] = [boardAfter(better), boardAfter(other)];
  const reasons: [weight: number, Reason][] = [
    [0, { kind: "position" }],
    [extra, { kind: "scores", points: made.points, length: lengthOf(made) }],
  ];
  for (let later = 1; later <= COLOURS.length && later < movesLeft(before); later++) {
    const colour = ((before.colour ?? seat) + later) % COLOURS.length;
    const owner = colour % before.scores.length;
    const [withIt, without] = [bestFor(before, good, colour), bestFor(before, bad, colour)];
    const [more, less] = owner === seat ? [withIt, without] : [without, withIt];
    const length = lengthOf(more);
    if (before.resigned.includes(owner) || length < 3 || length <= lengthOf(less)) continue;
    const weight = (more.points - less.points) * (later === 1 ? NEXT : LATER);
    reasons.push([weight, { kind: owner === seat ? "prepares" : "stops", colour, length }]);
  }
  return reasons.reduce((best, next) => (next[0] > best[0] ? next : best))[1];
}

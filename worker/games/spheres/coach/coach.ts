// Hints, and verdicts on the moves of a finished game. The same question always has the same answer.
import { createRandom } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { COLOURS, type Square } from "../board.ts";
import { choose, movesLeft } from "../moves.ts";
import { searchLong } from "../search/long.ts";
import type { Finding } from "../search/tree.ts";
import type { Contest } from "../state.ts";
import { chancesIn } from "./chances.ts";
import { type Reason, reasonFor } from "./reason.ts";

export interface Advice {
  square: Square;
  reason: Reason;
}

export interface PlayedMove {
  before: Contest;
  seat: Seat;
  square: Square;
  /** Only a person's move is searched. */
  byPerson: boolean;
}

export interface Verdict {
  seat: Seat;
  /** Null if the move did about as well as any, or was not searched. */
  better: Advice | null;
  /** The points that it gave away, which count for less once the game is all but settled. */
  cost: number;
  /** By seat, after the move. */
  chances: number[];
}

export type Question = { hint: Contest } | { review: PlayedMove[] };

/** A review shares the work of this many full searches among its moves, within these bounds for each. */
const SEARCHES = 8;
const [LEAST_SHARE, MOST_SHARE] = [0.05, 0.4];
/** In points. A smaller lead is within the search's own error, except in the last round, which it sees to the end. */
const CLEAR_LEAD = 2;
const LAST_ROUND_LEAD = 0.9;

function find(contest: Contest, seat: Seat, share: number): Finding {
  const search = searchLong(contest, seat, createRandom("coach"), share);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

export function hintFor(contest: Contest): Advice {
  const seat = contest.turn ?? 0;
  const { square } = find(contest, seat, 1);
  return { square, reason: reasonFor(contest, seat, square) };
}

function judge({ before, seat, square, byPerson }: PlayedMove, share: number): Verdict {
  const chancesAfter = (chosen: Square) => chancesIn(choose(before, seat, chosen), createRandom("chances"));
  const chances = chancesAfter(square);
  const best = byPerson ? find(before, seat, share) : undefined;
  const lead = best?.leadOver(square) ?? 0;
  if (!best || lead < (movesLeft(before) <= COLOURS.length ? LAST_ROUND_LEAD : CLEAR_LEAD))
    return { seat, better: null, cost: 0, chances };
  const between = ((chances[seat] ?? 0) + (chancesAfter(best.square)[seat] ?? 0)) / 2;
  const better = { square: best.square, reason: reasonFor(before, seat, best.square, square) };
  return { seat, better, cost: lead * (0.1 + between * (1 - between)), chances };
}

export function* review(moves: PlayedMove[]): Generator<Verdict> {
  const share = SEARCHES / moves.filter(({ byPerson }) => byPerson).length;
  for (const move of moves) yield judge(move, Math.max(LEAST_SHARE, Math.min(MOST_SHARE, share)));
}

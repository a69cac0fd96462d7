import type { Random } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { SQUARES, type Square } from "./board.ts";
import { squareOf } from "./search/bitboard.ts";
import { searchLong } from "./search/long.ts";
import { Sandbox } from "./search/sandbox.ts";
import { type Effort, searchTree } from "./search/tree.ts";
import type { State } from "./state.ts";

/** The share of level 1's moves that are random. */
const CARELESSNESS = 1 / 4;
/** As far as its own next turn: a search that stops short of that is no better than greed. */
const LEVEL_2: Effort = { playouts: 50, depth: 5, rivalGreed: 0.4 };
const LEVEL_3: Effort = { ...LEVEL_2, playouts: 5000, depth: 17 };
/** Scoring four colours makes each playout about twice the work. */
const LEVEL_3_ANY_COLOUR: Effort = { ...LEVEL_3, playouts: 3000 };

function chooseCarelessly(state: State, seat: Seat, random: Random): Square {
  if (random.next() < CARELESSNESS) return random.below(SQUARES);
  return squareOf(new Sandbox(state, seat).greedy(random));
}

export function* bot(state: State, seat: Seat, random: Random): Generator<void, { square: Square }> {
  const info = state.seats[seat];
  if (info?.kind !== "bot") throw new Error(`Seat ${seat} is not a bot's.`);
  if (info.level === 1) return { square: chooseCarelessly(state, seat, random) };
  const effort = info.level === 2 ? LEVEL_2 : state.scoring === "any" ? LEVEL_3_ANY_COLOUR : LEVEL_3;
  const { square } = yield* info.level === 4
    ? searchLong(state, seat, random)
    : searchTree(state, seat, effort, random);
  return { square };
}

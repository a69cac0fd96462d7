import type { Random } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import type { Contest } from "../state.ts";
import { searchDuel } from "./duel.ts";
import { type Finding, searchTree } from "./tree.ts";

const PLAYOUTS = 22_000;
const DUEL_MOVES = 600_000;
/** Scoring four colours makes each move about twice the work. */
const ANY_COLOUR = 0.6;

/** The search of the coach and of level 4. `share` is how much of its full length to run. */
export function searchLong(state: Contest, seat: Seat, random: Random, share = 1): Generator<void, Finding> {
  const length = share * (state.scoring === "any" ? ANY_COLOUR : 1);
  return state.colour === undefined
    ? searchTree(
        state,
        seat,
        { playouts: length * PLAYOUTS, depth: 17, rivalGreed: 0.2, spite: 0.15 },
        random,
      )
    : searchDuel(state, seat, length * DUEL_MOVES, random);
}

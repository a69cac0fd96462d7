// A party is a set number of live rounds with a running total. Each round is a table, and the rematch of the last.
import type { Tally } from "../scoring.ts";
import type { Party, PastRound, State } from "../state.ts";

/** What one table hands on to the next. */
export type Carried = PastRound[] | { log: PastRound[]; party: Party };

export const COUNTDOWN_MS = 3000;

/** By seat, the points of the earlier rounds and of `shown`. A seat that has changed hands starts from nothing. */
export const totalsWith = ({ party, seats, vacated }: State, shown: (Tally | null)[]): number[] =>
  seats.map(
    (_, seat) => (vacated.includes(seat) ? 0 : (party?.totals[seat] ?? 0)) + (shown[seat]?.points ?? 0),
  );

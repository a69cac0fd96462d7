// The log of earlier rounds. It stays in the setup, which is stored once, and out of the state.
import { MOST_ROUNDS } from "../options.ts";
import { alsoFound, tallies } from "../scoring.ts";
import type { PastRound, Setup, State } from "../state.ts";
import { resultsOf } from "./results.ts";

/** Characters of JSON. Only rounds with words that are not looked up come near it. */
const LONGEST = 256 * 1024;

export const pastRounds = ({ log }: Setup, { vacated }: State): PastRound[] =>
  log.map((past) => ({
    ...past,
    results: past.results.map((result) =>
      vacated.includes(result.seat ?? -1) ? { ...result, seat: null } : result,
    ),
  }));

const latest = (log: PastRound[]): PastRound[] =>
  log.length > 1 && (log.length > MOST_ROUNDS || JSON.stringify(log).length > LONGEST)
    ? latest(log.slice(1))
    : log;

/** The log for the next table, with this one's round added. */
export function logAfter(setup: Setup, state: State): PastRound[] {
  const log = pastRounds(setup, state);
  const scored = tallies(state);
  const results = resultsOf(scored, alsoFound(state, scored));
  if (results.length === 0) return log;
  return latest([...log, { number: (log.at(-1)?.number ?? 0) + 1, board: state.board, results }]);
}

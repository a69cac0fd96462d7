import type { AlsoFound, Tally } from "../scoring.ts";
import type { PastRound } from "../state.ts";

/** A round's scores, as the log of earlier rounds has them. Every cancelled word is under each of its finders. */
export function resultsOf(tallies: (Tally | null)[], alsoFound: AlsoFound[]): PastRound["results"] {
  const unlisted = (seat: number | null) => alsoFound.find((finder) => finder.seat === seat)?.words ?? [];
  const seated = tallies.flatMap((own, seat) => {
    if (!own) return [];
    const wordsWhere = (cancelled: boolean) =>
      own.words.filter((word) => (word.cancelled ?? false) === cancelled).map(({ word }) => word);
    const cancelled = [...wordsWhere(true), ...unlisted(seat)];
    return [{ seat, points: own.points, words: wordsWhere(false), cancelled }];
  });
  const removed = { seat: null, points: 0, words: [], cancelled: unlisted(null) };
  return removed.cancelled.length > 0 ? [...seated, removed] : seated;
}

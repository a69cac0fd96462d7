import type { Goals } from "#games/words/round/goals.ts";
import { say } from "#i18n/i18n.ts";
import { msg } from "#i18n/macro.ts";

/** Each rank, and the percentage of the board's common words that earns it. */
const RANKS = [
  [msg`Beginner`, 0],
  [msg`Speller`, 10],
  [msg`Scribe`, 20],
  [msg`Wordsmith`, 35],
  [msg`Poet`, 50],
  [msg`Laureate`, 70],
  [msg`Lexicographer`, 100],
] as const;

export function progressOf({ lengths }: Goals) {
  const found = lengths.reduce((sum, one) => sum + one.found, 0);
  const total = lengths.reduce((sum, one) => sum + one.of, 0);
  const ranks = RANKS.map(([name, percent]) => ({
    name: say(name),
    needs: Math.ceil((percent * total) / 100),
  }));
  return {
    found,
    total,
    rank: ranks.findLast(({ needs }) => needs <= found)?.name ?? "",
    // On a poor board, several ranks can need the same number.
    next: ranks.findLast(({ needs }) => needs === ranks.find((one) => one.needs > found)?.needs),
  };
}

import { createRandom } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { DEFAULTS } from "../options.ts";
import type { Setup } from "../state.ts";

export interface Find {
  word: string;
  /** Milliseconds into the round. */
  after: number;
}

/**
 * By level: words a minute; the share of the common words that it could ever find; the longest that it sees;
 * how much each further letter draws its eye; and how likely it is to know a rare word, against a common one.
 */
const LEVELS = [
  { pace: 3, reach: 0.3, longest: 4, perLetter: 0.5, rare: 0 },
  { pace: 6, reach: 0.55, longest: 6, perLetter: 1, rare: 0 },
  { pace: 9, reach: 0.9, longest: 50, perLetter: 1.8, rare: 0.08 },
];

/** What a bot finds in a whole round, in order. It makes no moves: this follows from the setup alone. */
export function botFinds(
  { options, solution, botSeed }: Omit<Setup, "log">,
  seat: Seat,
  level: number,
): Find[] {
  const { pace, reach, longest, perLetter, rare } = LEVELS[level - 1]!;
  const random = createRandom(`${botSeed} ${seat}`);
  const seconds = options.seconds || DEFAULTS.seconds;
  const form = 0.8 + 0.4 * random.next();
  const count = Math.ceil(form * Math.min((pace * seconds) / 60, reach * solution.common.length));

  const noticed = (words: string[], knows: number) =>
    words
      .filter((word) => word.length <= longest && knows > 0)
      .map((word) => {
        let appeal = knows;
        for (let letters = 3; letters < Math.min(word.length, 7); letters++) appeal *= perLetter;
        return { word, delay: random.next() / appeal };
      });
  return [...noticed(solution.common, 1), ...noticed(solution.rare, rare)]
    .sort((a, b) => a.delay - b.delay)
    .slice(0, count)
    .map(({ word }, i, all) => ({
      word,
      after: Math.ceil(((i + random.next()) / all.length) * seconds * 1000),
    }));
}

// Whatever decides an outcome is imported only here. Screens are handed the version that their table began with.
import { pointsForLength } from "#games/words/board.ts";
import { refuseWord, standingWords } from "#games/words/judge.ts";
import { whyUnranked } from "#games/words/ranking.ts";
import { resultsOf } from "#games/words/results.ts";
import { words } from "#games/words/rules.ts";
import { alsoFound, tallies, tally } from "#games/words/scoring.ts";

const first = {
  game: words,
  points: (word: string): number => pointsForLength(word.length),
  refuseWord,
  standingWords,
  tally,
  tallies,
  alsoFound,
  resultsOf,
  whyUnranked,
};

export type WordsRules = typeof first;

/** The newest first. */
export const versions: [WordsRules, ...WordsRules[]] = [first];

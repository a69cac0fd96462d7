// Whatever decides an outcome is imported only here. Screens are handed the version that their table began with.
import { pointsForLength } from "#games/words/board.ts";
import { whyUnranked } from "#games/words/ranking.ts";
import { refuseWord, standingWords } from "#games/words/round/judge.ts";
import { resultsOf } from "#games/words/round/results.ts";
import { alsoFound, tallies, tally } from "#games/words/scoring.ts";

/** What a table on the server needs. The rest, with the dice, is for a game or a replay on the device. */
const first = {
  game: { rules: 1 },
  loadGame: () => import("#games/words/rules.ts").then(({ words }) => words),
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

export type WholeRules = Omit<WordsRules, "game"> & { game: Awaited<ReturnType<WordsRules["loadGame"]>> };

const whole = async (rules: WordsRules): Promise<WholeRules> => ({ ...rules, game: await rules.loadGame() });

export function loadVersions(): Promise<[WholeRules, ...WholeRules[]]> {
  const [newest, ...older] = versions;
  return Promise.all([whole(newest), ...older.map(whole)]);
}

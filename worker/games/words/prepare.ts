import type { Preparation } from "#games/contract/game.ts";
import { createRandom, type Random } from "#games/contract/random.ts";
import { type Board, boardWith, usesEveryDie } from "./board.ts";
import { cupFor, rollAtLeast, rollUntil } from "./dice.ts";
import type { Dictionary } from "./dictionary/dictionary.ts";
import { BANDS } from "./languages/bands.ts";
import type { Options } from "./options.ts";
import { whyNotComparable } from "./ranking.ts";
import type { Carried } from "./round/party.ts";
import type { Setup } from "./state.ts";

declare module "#games/contract/game.ts" {
  interface Resources {
    dictionary?: Dictionary;
  }
}

const within = (value: number, least: number, most: number) => value >= least && value <= most;

function rollRanked(
  { size, minLength, language = "en" }: Options,
  dictionary: Dictionary,
  random: Random,
): Board {
  const [leastPoints, mostPoints, leastCommon, mostCommon] = BANDS[language][size][minLength];
  const score = dictionary.scorer(minLength);
  return rollUntil(cupFor(size, language), random, (board) => {
    if (!within(score(board), leastPoints, mostPoints)) return false;
    const words = dictionary.solve(board, minLength).common;
    return within(words.length, leastCommon, mostCommon) && usesEveryDie(board, words);
  });
}

function chooseBoard(options: Options, dictionary: Dictionary, random: Random): Board {
  const { board, size, minLength, minPoints, language } = options;
  if (board !== undefined) return boardWith(board, language);
  const cup = cupFor(size, language);
  const hasNoDeadDie = (rolled: Board) => usesEveryDie(rolled, dictionary.solve(rolled, minLength).common);
  if (minPoints > 0) return rollAtLeast(cup, random, dictionary.scorer(minLength), minPoints, hasNoDeadDie);
  // A party's rounds are added up, so its boards are alike in richness too.
  const isBanded = !whyNotComparable({ ...options, rounds: 0 });
  // The operator's changes are left out, so that one made at noon does not change the day's board.
  return isBanded
    ? rollRanked(options, dictionary.unamended(), random)
    : rollUntil(cup, random, hasNoDeadDie);
}

/** Hex digits of the seed that roll the board. The rest are the bots'. */
const BOARD_DIGITS = 40;

export function prepare(options: Options, { seed, carried, dayEndsAt, resources }: Preparation): Setup {
  const { language = "en" } = options;
  if (resources.dictionary?.language !== language)
    throw new Error(`Words needs the dictionary for ${language}.`);
  const dictionary = resources.dictionary.amended(options.addWords, options.removeWords);
  const board = chooseBoard(options, dictionary, createRandom(seed.slice(0, BOARD_DIGITS)));
  const earlier = (carried ?? []) as Carried;
  const first = options.rounds > 0 && { party: { round: 1, totals: [] } };
  const solution = dictionary.solve(board, options.minLength);
  const spellings = dictionary.spellingsOf(Object.values(solution).flat());
  return {
    options,
    board,
    solution,
    ...(spellings.length > 0 && { spellings }),
    botSeed: seed.slice(BOARD_DIGITS),
    dayEndsAt,
    ...(Array.isArray(earlier) ? { log: earlier, ...first } : earlier),
  };
}

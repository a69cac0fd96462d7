import type { Preparation } from "#games/contract/game.ts";
import { createRandom, type Random } from "#games/contract/random.ts";
import { type Board, type Size, usesEveryDie } from "./board.ts";
import { rollAtLeast, rollUntil } from "./dice.ts";
import type { Dictionary } from "./dictionary/dictionary.ts";
import type { Options } from "./options.ts";
import type { Carried } from "./party.ts";
import { whyUnranked } from "./ranking.ts";
import type { Setup } from "./state.ts";

declare module "#games/contract/game.ts" {
  interface Resources {
    dictionary?: Dictionary;
  }
}

type Range = [least: number, most: number];

/**
 * How rich a ranked board is, by size and minimum length: roughly the 58th to the 78th percentile of fair rolls.
 * Points come mostly from rare words, and scores from common ones, so both are bounded.
 */
const BANDS: Record<Size, Record<3 | 4, { points: Range; common: Range }>> = {
  4: { 3: { points: [170, 230], common: [42, 56] }, 4: { points: [120, 175], common: [25, 35] } },
  5: { 3: { points: [610, 800], common: [118, 148] }, 4: { points: [510, 690], common: [82, 105] } },
};

const within = (value: number, [least, most]: Range) => value >= least && value <= most;

function rollRanked({ size, minLength }: Options, dictionary: Dictionary, random: Random): Board {
  const { points, common } = BANDS[size][minLength];
  const score = dictionary.scorer(minLength);
  return rollUntil(size, random, (board) => {
    if (!within(score(board), points)) return false;
    const words = dictionary.solve(board, minLength).common;
    return within(words.length, common) && usesEveryDie(board, words);
  });
}

function chooseBoard(options: Options, dictionary: Dictionary, random: Random): Board {
  const { board, size, minLength, minPoints } = options;
  if (board !== undefined) return board;
  const hasNoDeadDie = (rolled: Board) => usesEveryDie(rolled, dictionary.solve(rolled, minLength).common);
  if (minPoints > 0) return rollAtLeast(size, random, dictionary.scorer(minLength), minPoints, hasNoDeadDie);
  // A party's rounds are added up, so its boards are alike in richness too.
  const isBanded = !whyUnranked({ ...options, rounds: 0 });
  // The operator's changes are left out, so that one made at noon does not change the day's board.
  return isBanded
    ? rollRanked(options, dictionary.unamended(), random)
    : rollUntil(size, random, hasNoDeadDie);
}

/** Hex digits of the seed that roll the board. The rest are the bots'. */
const BOARD_DIGITS = 40;

export function prepare(options: Options, { seed, carried, dayEndsAt, resources }: Preparation): Setup {
  if (!resources.dictionary) throw new Error("Words needs the dictionary.");
  const dictionary = resources.dictionary.amended(options.addWords, options.removeWords);
  const board = chooseBoard(options, dictionary, createRandom(seed.slice(0, BOARD_DIGITS)));
  const earlier = (carried ?? []) as Carried;
  const first = options.rounds > 0 && { party: { round: 1, totals: [] } };
  return {
    options,
    board,
    solution: dictionary.solve(board, options.minLength),
    botSeed: seed.slice(BOARD_DIGITS),
    dayEndsAt,
    ...(Array.isArray(earlier) ? { log: earlier, ...first } : earlier),
  };
}

// How a round is measured, and helped along. Neither changes its points.
import { holders } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Solution } from "../dictionary/dictionary.ts";
import { whyUnranked } from "../ranking.ts";
import type { Round, State } from "../state.ts";
import { refuseWord } from "./judge.ts";

/** Words of this many letters or more are counted together, as they are for points. */
export const LONG_WORD = 8;

export interface Goals {
  /** The board's common words, for each length that it has. */
  lengths: { letters: number; found: number; of: number }[];
  /** The words found that are in the dictionary and are not common. */
  bonus: string[];
}

export function goalsFor({ common, rare, rude }: Solution, words: string[]): Goals {
  const found = new Set(words);
  const lengths = new Map<number, Goals["lengths"][number]>();
  for (const word of common) {
    const letters = Math.min(word.length, LONG_WORD);
    const count = lengths.get(letters) ?? { letters, found: 0, of: 0 };
    lengths.set(letters, { letters, found: count.found + Number(found.has(word)), of: count.of + 1 });
  }
  return {
    lengths: [...lengths.values()].sort((a, b) => a.letters - b.letters),
    bonus: [...rare, ...rude].filter((word) => found.has(word)),
  };
}

/** Not in a party, which is a race, nor where a rival may do without, as the first to play a ranked table does. */
export function allowsHints({ options, seats }: State, { unranked }: Round): boolean {
  if (unranked !== "words.unranked.shared-device")
    return (
      unranked !== null && unranked !== "words.unranked.not-first" && unranked !== "words.unranked.party"
    );
  const mayHaveRival = holders(seats).length > 1 || seats.some(({ kind }) => kind === "open");
  return !mayHaveRival || whyUnranked(options) !== null;
}

/** The hint that stands, unless its word has since been found or ruled out. */
export const standingHint = ({ options }: State, { hint, words }: Round): Round["hint"] =>
  hint && !refuseWord(options, words, hint.word) ? hint : undefined;

/** Shows one more letter of the hinted word, or else the first of the shortest common word that is left. */
export function withHint(state: State, round: Round): Result<Round> {
  if (!allowsHints(state, round)) return refuse("not-allowed", "words.no-hints");
  const standing = standingHint(state, round);
  const word =
    standing?.word ??
    state.solution.common
      .toSorted((a, b) => a.length - b.length)
      .find((one) => !refuseWord(state.options, round.words, one));
  if (word === undefined) return refuse("no-hint", "words.nothing-to-hint");
  const before = standing?.shown ?? 0;
  if (before === word.length) return refuse("no-hint", "words.hint-whole");
  const shown = before + (word[before] === "q" && state.board.includes("q") ? 2 : 1);
  return ok({ ...round, hint: { word, shown }, hints: (round.hints ?? 0) + 1 });
}

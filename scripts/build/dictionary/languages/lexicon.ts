// From a language's sources to its dictionary: which words it accepts, how they are written, and which are common.
import type { Language } from "#games/contract/languages.ts";
import type { Kind } from "#games/words/dictionary/dictionary.ts";
import { flawOf } from "#games/words/dictionary/word-list.ts";
import { fold } from "#games/words/languages/spelling.ts";
import type { Edits } from "../edits.ts";
import type { Usage } from "./usage.ts";

export interface Sources {
  language: Language;
  /** Every word, as it is written. */
  spellings: string[];
  usage: Usage;
  edits: Edits;
  /** Whether the uses of a name are counted with those of this word, which is in lower case. */
  isAlsoName(word: string): boolean;
  /** What this word, in lower case, might be with another ending, such as its plural. */
  relativesOf(word: string): string[];
  /** What its plural might be. */
  pluralsOf(spelling: string): string[];
}

export interface Lexicon {
  language: Language;
  /** As the dice spell them, in alphabetical order. */
  words: string[];
  kindOf(word: string): Kind;
  spellingsOf(word: string): string[];
}

/** How far down each list a word is common. Short words are often something else, so they need more use. */
const reach = (letters: number) =>
  letters <= 3 ? { spoken: 12_000, written: 0 } : { spoken: 30_000, written: letters === 4 ? 5000 : 12_000 };

const PLAIN = /^[a-z]+$/;

/** Each playable word's spellings. */
function byWord({ language, spellings, edits }: Sources): Map<string, string[]> {
  const words = new Map<string, string[]>();
  const isWanted = (word: string) =>
    !flawOf(word, language) && !edits.notWords.test(word) && !edits.slurs.test(word);
  for (const spelling of spellings.concat(edits.added)) {
    const lower = spelling.toLowerCase();
    const word = PLAIN.test(lower) ? lower : fold(lower, language);
    const ways = words.get(word);
    if (!ways && isWanted(word)) words.set(word, [spelling]);
    if (ways && !ways.includes(spelling)) ways.push(spelling);
  }
  return words;
}

/** The words that are often used, and their plurals. */
function commonWords(sources: Sources, words: Map<string, string[]>): Set<string> {
  const { language, usage, edits, isAlsoName, relativesOf, pluralsOf } = sources;
  const spelt = (lower: string) =>
    words.get(fold(lower, language))?.filter((way) => way.toLowerCase() === lower) ?? [];
  const isOften = (lower: string) =>
    usage.spokenRank(lower) < reach(lower.length).spoken ||
    usage.writtenRank(lower) < reach(lower.length).written;
  // A name has no plural, so if that is used too, the count is not all the name's.
  const isOwnCount = (lower: string) =>
    !isAlsoName(lower) ||
    relativesOf(lower).some(
      (other) => usage.spokenRank(other) < Infinity && !isAlsoName(other) && spelt(other).length > 0,
    );
  const isWelcome = (word: string) => !edits.uncommon.test(word) && !edits.rude.test(word);

  const often = [...new Set([...usage.spoken, ...usage.written])].filter(
    (lower) => isOften(lower) && isOwnCount(lower),
  );
  const singulars = [...often, ...edits.common]
    .filter((lower) => isWelcome(fold(lower, language)))
    .flatMap(spelt);
  const plurals = singulars.flatMap(pluralsOf).flatMap((plural) => spelt(plural.toLowerCase()));
  return new Set([...singulars, ...plurals].map((spelling) => fold(spelling, language)).filter(isWelcome));
}

export function gatherLexicon(sources: Sources): Lexicon {
  const { language, usage, edits } = sources;
  const words = byWord(sources);
  const common = commonWords(sources, words);
  const rankOf = (spelling: string) =>
    Math.min(usage.spokenRank(spelling.toLowerCase()), usage.writtenRank(spelling.toLowerCase()));
  return {
    language,
    words: [...words.keys()].sort(),
    kindOf: (word) => (common.has(word) ? "common" : edits.rude.test(word) ? "rude" : "rare"),
    spellingsOf(word) {
      const ways = words.get(word) ?? [];
      return ways.length > 1 ? ways.toSorted((a, b) => rankOf(a) - rankOf(b) || (a < b ? 1 : -1)) : ways;
    },
  };
}

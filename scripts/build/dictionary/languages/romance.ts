// Spanish and French each have a spelling checker's list, which has the accents, and a word game's, which vouches for
// short words that might be abbreviations.
import { fold } from "#games/words/languages/spelling.ts";
import { readPackageJson } from "../packages.ts";
import { readChecker } from "./checker.ts";
import { SPANISH_EDITS } from "./edits/es.ts";
import { FRENCH_EDITS } from "./edits/fr.ts";
import type { Sources } from "./lexicon.ts";
import { readUsage } from "./usage.ts";

const PACKAGES = {
  es: {
    checker: "@cspell/dict-es-es/Spanish.trie.gz",
    game: "spanish",
    usage: "es-es",
    edits: SPANISH_EDITS,
  },
  fr: { checker: "@cspell/dict-fr-fr/fr-fr.trie.gz", game: "french", usage: "fr", edits: FRENCH_EDITS },
} as const;

/** Abbreviations and the symbols of units are no longer than this. */
const SHORT = 5;

export function readRomance(language: "es" | "fr"): Sources {
  const { edits, ...from } = PACKAGES[language];
  const [checker, usage] = [readChecker(from.checker), readUsage(from.usage)];
  const gameList = readPackageJson<string[]>(`an-array-of-${from.game}-words/index.json`);
  const short = (words: string[]) => words.filter((word) => word.length <= SHORT + 2);
  const played = new Set(short(gameList).map((word) => fold(word, language)));
  const checked = new Set(short(checker.words));

  /** An abbreviation has no plural, and is the plural of nothing. */
  const inflects = (word: string) =>
    checked.has(`${word}s`) ||
    checked.has(`${word}es`) ||
    (word.endsWith("s") && checked.has(word.slice(0, -1)));
  const isSaid = (word: string) => word.length > 3 && usage.spokenRank(word) < Infinity;
  const isWord = (word: string) =>
    word.length > SHORT ||
    played.has(fold(word, language)) ||
    (/[aeiouy]/.test(fold(word, language)) &&
      (inflects(word) || isSaid(word) || /^.{3,}(ai[st]?|ent|ons|ez|ée?s?)$/.test(word)));

  const pluralsOf = (word: string) =>
    language === "es"
      ? [/[aeiou]$/.test(word) ? `${word}s` : `${word}es`]
      : [/[ae]u$/.test(word) ? `${word}x` : `${word}s`];

  // Only the French game list has accents, so only it can add words whose spelling is known.
  const fromGame =
    language === "fr" ? gameList.filter((word) => /^\p{Ll}+$/u.test(word) && !/oe/.test(word)) : [];
  return {
    language,
    spellings: [...checker.words.filter(isWord), ...fromGame],
    usage,
    edits,
    isAlsoName: (word) => (language === "es" && usage.isFirstName(word)) || checker.hasName(word),
    relativesOf: (word) => [
      ...pluralsOf(word),
      ...(word.endsWith("s") ? [word.slice(0, -1), word.slice(0, -2)] : []),
    ],
    pluralsOf,
  };
}

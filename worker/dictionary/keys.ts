// D1 keeps every language's words in one column: English as it is, and any other after its code, as in "es:año".
import { and, gt, lt, notLike, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { type Language, languageFor } from "#games/contract/languages.ts";
import { flawOf } from "#games/words/dictionary/word-list.ts";
import { fold } from "#games/words/languages/spelling.ts";
import { ok, type Result, refuse } from "#lib/result.ts";

/** The keys of words that a request names. Outside English, they may have their accents. */
export function readKeys(given: string[], language: Language = "en"): Result<string[]> {
  const words = language === "en" ? given : given.map((word) => fold(word, language));
  if (words.some((word) => flawOf(word, language))) return refuse("invalid", "operator.bad-word");
  return ok(language === "en" ? words : words.map((word) => `${language}:${word}`));
}

/** English is the default here too, and goes unsaid. */
export function fromKey(key: string): { word: string; language?: Language } {
  const [first = "", second] = key.split(":");
  return second === undefined ? { word: first } : { word: second, language: languageFor(first) };
}

/** A semicolon sorts next after a colon. */
export const isKeyIn = (column: SQLiteColumn, language: Language): SQL | undefined =>
  language === "en" ? notLike(column, "%:%") : and(gt(column, `${language}:`), lt(column, `${language};`));

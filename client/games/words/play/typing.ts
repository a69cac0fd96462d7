// From what is typed, on any keyboard, to letters and dice.
import type { Language } from "#games/contract/languages.ts";
import { type Board, type Path, spell, trace } from "#games/words/board.ts";
import { fold, hasLoneQ } from "#games/words/languages/spelling.ts";

/** The letters in some text. A semicolon is Ñ, since that is its key on a Spanish keyboard. */
export const lettersIn = (typed: string, language: Language): string =>
  fold(language === "es" ? typed.replaceAll(";", "ñ") : typed, language).replace(/[^a-zñ]/g, "");

/** Where there are Qu dice, a Q alone stands for one. */
const wholeDice = (text: string, language: Language): string =>
  hasLoneQ(language) ? text : text.replace(/q(?!u)/g, "qu");

export const withoutLastDie = (text: string, language: Language): string =>
  text.replace(hasLoneQ(language) ? /.$/ : /(qu|.)$/, "");

/** The dice that typed letters light, and the word that they mean. An N is taken for Ñ if only that fits. */
export function follow(board: Board, text: string, language: Language): { word: string; path: Path } {
  const word = wholeDice(text, language);
  const withTilde = [...word.matchAll(/n/g)].map(
    ({ index }) => `${word.slice(0, index)}ñ${word.slice(index + 1)}`,
  );
  return [word, ...(board.includes("ñ") ? withTilde : [])]
    .map((one) => ({ word: one, path: trace(board, one) }))
    .reduce((best, next) => (spell(board, next.path).length > spell(board, best.path).length ? next : best));
}

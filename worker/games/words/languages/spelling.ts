// From a word as it is written to the letters that dice have for it, by each language's custom in word games.
import type { Language } from "#games/contract/languages.ts";

/** In lower case, with an East Asian keyboard's full-width letters and a PDF's ligatures as ordinary ones. */
export const plainLetters = (text: string): string =>
  text.toLowerCase().replace(/[\uff41-\uff5a\ufb00-\ufb06]/g, (letter) => letter.normalize("NFKC"));

const PAIRS: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae" };

/** Accents are dropped, except that Spanish keeps Ñ and German writes AE, OE and UE. Anything else is left as it is. */
export function fold(text: string, language: Language): string {
  let letters = plainLetters(text).normalize("NFD");
  if (language === "es") letters = letters.replaceAll("n\u0303", "ñ");
  if (language === "de") letters = letters.replace(/([aou])\u0308/g, "$1e");
  return letters.replace(/[\u0300-\u036fßœæ]/g, (sign) => PAIRS[sign] ?? "");
}

/** Finds a character that none of the language's dice has. */
export const notALetter = (language: Language): RegExp => (language === "es" ? /[^a-zñ]/u : /[^a-z]/u);

/** French has COQ and CINQ, which a Qu die could not spell. */
export const hasLoneQ = (language: Language): boolean => language === "fr";

import { createContext } from "preact";
import { useMemo } from "preact/hooks";
import type { Language } from "#games/contract/languages.ts";
import { fold } from "#games/words/languages/spelling.ts";

/** How a table's words are written. */
export interface Writing {
  language: Language;
  /** Takes a word as the dice spell it. The most usual way is first. */
  waysOf(word: string): [string, ...string[]];
}

/** For a word that is styled in capitals, which would turn ß into SS. */
export const forCapitals = (spelling: string): string => spelling.replaceAll("ß", "ẞ");

export const WritingContext = createContext<Writing>({ language: "en", waysOf: (word) => [word] });

export const useWriting = (language: Language = "en", spellings?: string[]): Writing =>
  useMemo(() => {
    const byWord = new Map<string, [string, ...string[]]>();
    for (const spelling of spellings ?? []) {
      const word = fold(spelling, language);
      byWord.set(word, [...(byWord.get(word) ?? []), spelling] as [string, ...string[]]);
    }
    return { language, waysOf: (word) => byWord.get(word) ?? [word] };
  }, [language, spellings]);

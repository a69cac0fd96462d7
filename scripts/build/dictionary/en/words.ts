import type { Kind } from "#games/words/dictionary/dictionary.ts";
import { acceptedWords } from "./accepted.ts";
import { commonWords } from "./common.ts";
import { RUDE } from "./edits.ts";
import { readSources, type Sources } from "./sources.ts";

export interface Words {
  /** Every playable word, in alphabetical order. */
  words: string[];
  kindOf(word: string): Kind;
}

export function gatherWords(sources: Sources = readSources()): Words {
  const words = acceptedWords(sources);
  const common = commonWords(words, sources);
  const { offensive } = sources.wordNet;
  const isRude = (word: string) =>
    RUDE.test(word) || (!common.has(word) && (offensive.has(word) || offensive.has(word.replace(/s$/, ""))));
  return { words, kindOf: (word) => (isRude(word) ? "rude" : common.has(word) ? "common" : "rare") };
}

import { readPackageJson } from "../packages.ts";

/** What is known of how a language's words are used. Each takes a word as it is written, in lower case. */
export interface Usage {
  /** The words of film subtitles, the most frequent first. */
  spoken: string[];
  /** Those of Wikipedia. */
  written: string[];
  /** A word's place in the subtitles' list. Infinite if it is too rare to be listed. */
  spokenRank(word: string): number;
  /** The same for Wikipedia. */
  writtenRank(word: string): number;
  isFirstName(word: string): boolean;
  /** Whether it is a first name or a surname. */
  isName(word: string): boolean;
}

function ranksOf(words: string[]): (word: string) => number {
  const ranks = new Map(words.map((word, rank) => [word, rank]));
  return (word) => ranks.get(word) ?? Number.POSITIVE_INFINITY;
}

export function readUsage(language: "es-es" | "fr" | "de"): Usage {
  const read = (name: string) =>
    readPackageJson<string[]>(`@zxcvbn-ts/language-${language}/src/${name}.json`);
  const [spoken, written] = [read("commonWords"), read("wikipedia")];
  const [firstNames, surnames] = [new Set(read("firstnames")), new Set(read("lastnames"))];
  return {
    spoken,
    written,
    spokenRank: ranksOf(spoken),
    writtenRank: ranksOf(written),
    isFirstName: (word) => firstNames.has(word),
    isName: (word) => firstNames.has(word) || surnames.has(word),
  };
}

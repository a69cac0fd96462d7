import type { Language } from "#games/contract/languages.ts";

/** Where the build puts a dictionary for devices, gzipped, and a `Download` that describes it. */
export const downloadPath = (language: Language): string => `word-lists/${language}.bin`;
export const downloadFactsPath = (language: Language): string => `word-lists/${language}.json`;

export interface Download {
  bytes: number;
  /** It changes whenever the words do. */
  edition: string;
}

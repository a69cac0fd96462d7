import type { Language } from "#games/contract/languages.ts";

/**
 * A part of speech and a definition, with the word that they are of if this one only comes from it. Or else the
 * word that it comes from, whose entry it shares, or two of them with a space between.
 */
export type MeaningEntry = [part: string, definition: string, root?: string] | string;

export type MeaningShard = Record<string, MeaningEntry>;

const SHARDS = 251;

/** The static file that holds a word's meaning, if it has one. */
export function shardOf(word: string): string {
  const shard = [...word].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % SHARDS, 0);
  return `meanings/${shard}.json`;
}

export interface Meaning {
  /** The words that it comes from. With a definition there is at most one, and that is the word defined. */
  roots: string[];
  part?: string;
  definition?: string;
}

/** Follows a word back towards one that is defined. `read` gives a static file. */
export async function lookUp(word: string, read: (path: string) => Promise<MeaningShard>): Promise<Meaning> {
  const passed = [word];
  for (let last = word; ; passed.push(last)) {
    const shard = await read(shardOf(last));
    const entry = Object.hasOwn(shard, last) ? shard[last] : undefined;
    const roots = last === word ? [] : [last];
    if (Array.isArray(entry))
      return { part: entry[0], definition: entry[1], roots: entry[2] ? [entry[2]] : roots };
    if (entry === undefined || passed.includes(entry)) return { roots };
    if (entry.includes(" ")) return { roots: entry.split(" ") };
    last = entry;
  }
}

/** Wiktionary in the word's own language. Its search goes straight to an entry, or else offers those with other accents. */
export const wiktionaryLink = (word: string, language: Language): string =>
  language === "en"
    ? `https://en.wiktionary.org/wiki/${word}#English`
    : `https://${language}.wiktionary.org/wiki/Special:Search/${encodeURIComponent(word)}`;

// How each word is written, in two bytes. A word has a pattern, which thousands of others share: "é.é" turns ETE into
// "été", "^.ä" turns BAER into "Bär", and "/.ô" gives both "cote" and "côte".
import type { Language } from "#games/contract/languages.ts";
import { fold } from "../languages/spelling.ts";

const SAME = ".";
const CAPITAL = "^";
const OR = "/";

function patternOf(spelling: string): string {
  if (/^[a-zñ]*$/.test(spelling)) return "";
  const lower = spelling.toLowerCase();
  return (lower === spelling ? "" : CAPITAL) + lower.replace(/[a-zñ]+$/, "").replace(/[a-zñ]/g, SAME);
}

function applyPattern(pattern: string, word: string, language: Language): string {
  let [start, rest] = ["", word];
  for (const sign of pattern.replace(CAPITAL, "")) {
    start += sign === SAME ? rest.charAt(0) : sign;
    rest = rest.slice(fold(sign, language).length);
  }
  const lower = start + rest;
  return pattern.startsWith(CAPITAL) ? lower.charAt(0).toUpperCase() + lower.slice(1) : lower;
}

/** Takes each word's spellings, by rank. It gives the number of each word's pattern, and then the patterns as text. */
export function packSpellings(spellings: string[][]): Uint8Array {
  const patterns = new Map<string, number>();
  const numbers = Uint16Array.from(spellings, (ways) => {
    const pattern = ways.map(patternOf).join(OR);
    if (!patterns.has(pattern)) patterns.set(pattern, patterns.size);
    return patterns.get(pattern)!;
  });
  if (patterns.size > 0x10000) throw new Error("There are too many patterns of spelling.");
  const text = new TextEncoder().encode(JSON.stringify([...patterns.keys()]));
  const packed = new Uint8Array(numbers.byteLength + text.length);
  packed.set(new Uint8Array(numbers.buffer));
  packed.set(text, numbers.byteLength);
  return packed;
}

export type Speller = (word: string, rank: number) => string[];

/** Reads what `packSpellings` made of `count` words, where it lies. */
export function readSpellings(packed: Uint8Array, count: number, language: Language): Speller {
  const numbers = new DataView(packed.buffer, packed.byteOffset, 2 * count);
  const patterns: string[] = JSON.parse(new TextDecoder().decode(packed.subarray(2 * count)));
  return (word, rank) =>
    patterns[numbers.getUint16(2 * rank, true)]!.split(OR).map((one) => applyPattern(one, word, language));
}

// A name is judged by its whole words, with their disguises taken off, and not by what those happen to contain.
import { resolveConfusablesTransformer } from "obscenity";
import { AFTER, BEFORE, ENDINGS, RUDE, RUDE_ALONE, RUDE_JOINED, UNMISTAKABLE } from "./rude-words.ts";

/** What people type in place of letters, and the letters that each may stand for. */
const STAND_INS = {
  "0": "o",
  "1": "il",
  "3": "e",
  "4": "a",
  "5": "s",
  "6": "g",
  "7": "t",
  "8": "b",
  "9": "g",
  "@": "a",
  $: "s",
  "!": "i",
  "|": "il",
  "+": "t",
  "*": "aeiou",
  v: "vu",
};
const WORD = /[\p{L}\p{N}@*!|$+]+/gu;

const anyOf = (words: string[]) => `(?:${words.join("|")})`;
const [before, after, ending, root] = [BEFORE, AFTER, ENDINGS, [...RUDE, ...RUDE_JOINED]].map(anyOf);
const RUDE_WORD = new RegExp(
  `^${anyOf([
    anyOf(RUDE_ALONE),
    `${anyOf(RUDE.map((word) => `${word}+`))}${ending}?`,
    `${before}+${root}${after}?${ending}?`,
    `${root}(?:${after}|${root})${ending}?`,
  ])}$`,
);

const DRAWN_OUT = new RegExp(
  anyOf(UNMISTAKABLE.map((word) => word.replace(/(.)\1*/g, (run, letter) => `${letter}{${run.length},}`))),
);

/** Whether it is a rude word with its middle starred out, as in "s**t". */
const isStarred = (word: string): boolean =>
  /^[a-z]+\*+[a-z]+$/.test(word) &&
  RUDE.some(
    (rude) =>
      rude.length === word.length && [...word].every((letter, i) => letter === "*" || letter === rude[i]),
  );

/** What a word may be meant as. Letters may be drawn out, but doubling one is ordinary spelling, as in Annal. */
function readingsOf(word: string): string[] {
  let readings = ["$1", "$1$1"].map((run) => word.replace(/(.)\1{2,}/g, run));
  for (const [mark, letters] of Object.entries(STAND_INS)) {
    if (word.includes(mark))
      readings = readings.flatMap((reading) =>
        [...letters].map((letter) => reading.replaceAll(mark, letter)),
      );
  }
  return readings;
}

const { transform: toLatin } = resolveConfusablesTransformer();

/** A letter of another script is a disguise only among Latin ones. */
function unmask(word: string): string {
  if (!/[a-z]/i.test(word)) return /\p{L}/u.test(word) ? word : "";
  return word
    .replace(/\P{ASCII}/gu, (letter) => String.fromCodePoint(toLatin(letter.codePointAt(0) ?? 0) ?? 0))
    .toLowerCase();
}

/** Each word as it stands, then its parts, as in "BigShit99", and any that is spelt out, as in "s.h.i.t". */
function wordsIn(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  const words: string[] = plain.match(WORD) ?? [];
  const parts = plain.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu) ?? [];
  const trimmed = words.map((word) => word.replace(/^(x{2,}|[\d*!|+]+)|(x{2,}|[\d*!|+]+)$/gi, ""));
  const spelt = words
    .map((word) => (word.length === 1 ? word : " "))
    .join("")
    .split(" ");
  return [...words, ...parts, ...trimmed, ...spelt].map(unmask);
}

export function isDecent(name: string): boolean {
  const isRude = (word: string) => RUDE_WORD.test(word) || DRAWN_OUT.test(word);
  const words = [...new Set(wordsIn(name))];
  const unspaced = unmask(name.replace(/[\s._-]/g, ""));
  return (
    !words.some(isStarred) &&
    !words.flatMap(readingsOf).some(isRude) &&
    !UNMISTAKABLE.some((rude) => unspaced.startsWith(rude))
  );
}

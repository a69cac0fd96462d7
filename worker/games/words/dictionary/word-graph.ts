import { LANGUAGES, type Language } from "#games/contract/languages.ts";
import { boardWith, diceOf, faceOf } from "../board.ts";

/**
 * A word list as its smallest acyclic automaton, over dice, so that Qu is one letter. It is a flat array of
 * edges, and the edges that leave a node lie together in alphabetical order. Each edge describes the node that
 * it leads to, so a step reads one place in memory. The first edge leads to the root.
 *
 * A word's rank, its place in alphabetical order, is the sum of `SKIPPED` along its edges.
 */
export type WordGraph = Int32Array;

/** A bit for each letter that may come next, and `ENDS_WORD`. */
export const NEXT_LETTERS = 0;
/** Where in the array the node's own edges begin. */
export const FIRST_EDGE = 1;
/** How many words come before those that take this edge, among those that reach its start. */
export const SKIPPED = 2;
export const EDGE = 3;

export const ENDS_WORD = 1 << 27;
const LETTERS = ENDS_WORD - 1;

/** In the order that strings sort in. Both kinds of Q take the same place, since no language has both. */
export const ALPHABET = "abcdefghijklmnopqrstuvwxyzñ";

export const letterAt = (dice: string, at: number): number => Math.min((dice.charCodeAt(at) | 32) - 97, 26);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

interface Node {
  nextLetters: number;
  firstEdge: number;
}

/** Names a node that has at most one edge. Where a node's edges begin tells it from any other, but for the last of a word. */
function keyOfChain(nextLetters: number, childEdge = 0, childLetters = 0): number {
  const child = childLetters & LETTERS ? childEdge : 0;
  return 64 * child + 2 * Math.clz32(nextLetters & LETTERS) - 10 + Number(nextLetters >= ENDS_WORD);
}

/** Takes playable words in alphabetical order, each once, as `readWordList` gives them. */
export function buildGraph(words: string[], language: Language = "en"): WordGraph {
  const spellings = words.map((word) => diceOf(word, language));
  const edges = [0, 0, 0];
  const known = new Map<string | number, Node>();

  /** The node for the words from `from` up to `to`, which share their first `depth` dice. */
  function nodeFor(from: number, to: number, depth: number): Node {
    const endsWord = spellings[from]?.length === depth;
    let nextLetters = endsWord ? ENDS_WORD : 0;
    const own: number[] = [];
    for (let start = from + Number(endsWord), end = start; start < to; start = end) {
      const letter = letterAt(spellings[start]!, depth);
      while (end < to && letterAt(spellings[end]!, depth) === letter) end++;
      const child = nodeFor(start, end, depth + 1);
      nextLetters |= 1 << letter;
      own.push(child.nextLetters, child.firstEdge, start - from);
    }
    // Most nodes have one edge or none, and a number is much quicker to look up than a string.
    const key =
      own.length > EDGE
        ? `${nextLetters},${own}`
        : keyOfChain(nextLetters, own[FIRST_EDGE], own[NEXT_LETTERS]);
    let node = known.get(key);
    if (!node) {
      node = { nextLetters, firstEdge: edges.length };
      known.set(key, node);
      edges.push(...own);
    }
    return node;
  }

  const root = nodeFor(0, words.length, 0);
  edges.splice(0, EDGE, root.nextLetters, root.firstEdge, 0);
  return Int32Array.from(edges);
}

/** A playable word's rank, or -1 if the graph lacks it. */
export function rankOf(graph: WordGraph, word: string, language: Language = "en"): number {
  const dice = diceOf(word, language);
  let edge = 0;
  let rank = 0;
  for (let at = 0; at < dice.length; at++) {
    const bit = 1 << letterAt(dice, at);
    const nextLetters = graph[edge + NEXT_LETTERS]!;
    if (!(nextLetters & bit)) return -1;
    edge = graph[edge + FIRST_EDGE]! + EDGE * countBits(nextLetters & (bit - 1));
    rank += graph[edge + SKIPPED]!;
  }
  return graph[edge + NEXT_LETTERS]! & ENDS_WORD ? rank : -1;
}

const FACES = Object.fromEntries(LANGUAGES.map((one) => [one, [...boardWith(ALPHABET, one)].map(faceOf)]));

export function wordAt(graph: WordGraph, rank: number, language: Language = "en"): string {
  const faces = FACES[language]!;
  let word = "";
  for (let edge = 0, left = rank; left > 0 || !(graph[edge + NEXT_LETTERS]! & ENDS_WORD); ) {
    let letters = graph[edge + NEXT_LETTERS]! & LETTERS;
    edge = graph[edge + FIRST_EDGE]!;
    while (letters & (letters - 1) && graph[edge + EDGE + SKIPPED]! <= left) {
      letters &= letters - 1;
      edge += EDGE;
    }
    left -= graph[edge + SKIPPED]!;
    word += faces[31 - Math.clz32(letters & -letters)];
  }
  return word;
}

export function countWords(graph: WordGraph): number {
  let edge = 0;
  let rank = 0;
  for (
    let letters = graph[NEXT_LETTERS]! & LETTERS;
    letters;
    letters = graph[edge + NEXT_LETTERS]! & LETTERS
  ) {
    edge = graph[edge + FIRST_EDGE]! + EDGE * (countBits(letters) - 1);
    rank += graph[edge + SKIPPED]!;
  }
  return edge === 0 ? 0 : rank + 1;
}

import type { Language } from "#games/contract/languages.ts";
import { type Board, findPath } from "../board.ts";
import { Solver } from "./solver.ts";
import { packSpellings, readSpellings, type Speller } from "./spellings.ts";
import { buildGraph, countWords, rankOf, type WordGraph, wordAt } from "./word-graph.ts";
import { flawOf } from "./word-list.ts";

/** Where the build puts a packed dictionary, among the static files. The Worker serves it to nobody. */
export const dictionaryPath = (language: Language): string => `dictionary/${language}.bin`;

const KINDS = ["rare", "common", "rude"] as const;

/** A rude word is accepted, but never shown as missed or played by a bot. */
export type Kind = (typeof KINDS)[number];

/** Every word on a board, each kind in alphabetical order. */
export type Solution = Record<Kind, string[]>;

/** Whether each word is now in the dictionary or out of it. */
type Changes = ReadonlyMap<string, boolean>;

interface Facts {
  language?: Language;
  kindOf?(word: string): Kind;
  /** How a word is written, the most usual way first. */
  spellingsOf?(word: string): string[];
}

/**
 * The graph's length as 32 bits, the graph, a byte for each word's kind, and any spellings. Words are as `buildGraph`
 * takes them.
 */
export function packDictionary(words: string[], { language, kindOf, spellingsOf }: Facts = {}): ArrayBuffer {
  const graph = buildGraph(words, language);
  const spellings = spellingsOf ? packSpellings(words.map(spellingsOf)) : [];
  const packed = new ArrayBuffer(4 + graph.byteLength + words.length + spellings.length);
  const numbers = new Int32Array(packed, 0, 1 + graph.length);
  numbers[0] = graph.length;
  numbers.set(graph, 1);
  const rest = new Uint8Array(packed, numbers.byteLength);
  if (kindOf) rest.set(words.map((word) => KINDS.indexOf(kindOf(word))));
  rest.set(spellings, words.length);
  return packed;
}

/** What a packed dictionary holds, each part read where it lies. */
interface Parts {
  graph: WordGraph;
  kinds: Uint8Array;
  speller: Speller | undefined;
}

function unpack(packed: ArrayBuffer, language: Language): Parts {
  const [length] = new Int32Array(packed, 0, 1);
  const graph = new Int32Array(packed, 4, length);
  const [rest, count] = [new Uint8Array(packed, 4 + graph.byteLength), countWords(graph)];
  if (rest.length !== count && rest.length <= 3 * count) throw new Error("The dictionary is damaged.");
  const speller = rest.length > count ? readSpellings(rest.subarray(count), count, language) : undefined;
  return { graph, kinds: rest.subarray(0, count), speller };
}

/** A packed word list, with any changes laid over it. */
export class Dictionary {
  readonly language: Language;
  readonly #parts: Parts;
  readonly #changes: Changes;

  constructor(packed: ArrayBuffer | Parts, language: Language = "en", changes: Changes = new Map()) {
    this.language = language;
    this.#parts = "graph" in packed ? packed : unpack(packed, language);
    this.#changes = changes;
  }

  /** A word in both lists is removed. One that no board could hold is ignored. */
  amended(add: string[], remove: string[]): Dictionary {
    const changes = new Map(this.#changes);
    for (const word of add) if (!flawOf(word, this.language)) changes.set(word, true);
    for (const word of remove) if (!flawOf(word, this.language)) changes.set(word, false);
    return new Dictionary(this.#parts, this.language, changes);
  }

  unamended(): Dictionary {
    return new Dictionary(this.#parts, this.language);
  }

  has(word: string): boolean {
    return !flawOf(word, this.language) && (this.#changes.get(word) ?? this.#rankOf(word) >= 0);
  }

  /** As built, whatever the changes. Undefined if it was built without the word. */
  kindOf(word: string): Kind | undefined {
    return flawOf(word, this.language) ? undefined : KINDS[this.#parts.kinds[this.#rankOf(word)] ?? -1];
  }

  /** How these words are written, leaving out each that is written only as the dice spell it. */
  spellingsOf(words: string[]): string[] {
    return words.flatMap((word) => {
      const rank = this.#rankOf(word);
      const ways = (rank >= 0 && this.#parts.speller?.(word, rank)) || [];
      return ways.some((way) => way !== word) ? ways : [];
    });
  }

  /** Gives the points on a board, rude words aside. It is made once and used on many boards. */
  scorer(minLength: number): (board: Board) => number {
    const { removed, added } = this.#differences();
    const rude = KINDS.indexOf("rude");
    for (let at = this.#parts.kinds.indexOf(rude); at >= 0; at = this.#parts.kinds.indexOf(rude, at + 1))
      removed.push(at);
    const packed = new Solver(this.#parts.graph, removed);
    if (added.length === 0) return (board) => packed.points(board, minLength);
    const extra = new Solver(buildGraph(added, this.language));
    return (board) => packed.points(board, minLength) + extra.points(board, minLength);
  }

  solve(board: Board, minLength: number): Solution {
    const { removed, added } = this.#differences();
    const solution: Solution = { common: [], rare: [], rude: [] };
    for (const rank of new Solver(this.#parts.graph, removed).ranks(board, minLength)) {
      solution[KINDS[this.#parts.kinds[rank]!]!].push(wordAt(this.#parts.graph, rank, this.language));
    }
    // The solver tries every path, and a chosen board and house words can be made to have billions.
    const extra = added.filter((word) => word.length >= minLength && findPath(board, word));
    return { ...solution, rare: [...solution.rare, ...extra].sort() };
  }

  #rankOf(word: string): number {
    return rankOf(this.#parts.graph, word, this.language);
  }

  /** The ranks of packed words that are out, and the words that are in and not packed. */
  #differences(): { removed: number[]; added: string[] } {
    const removed: number[] = [];
    const added: string[] = [];
    for (const [word, isIn] of this.#changes) {
      const rank = this.#rankOf(word);
      if (isIn && rank < 0) added.push(word);
      if (!isIn && rank >= 0) removed.push(rank);
    }
    return { removed, added: added.sort() };
  }
}

import { type Board, findPath } from "../board.ts";
import { Solver } from "./solver.ts";
import { buildGraph, countWords, rankOf, type WordGraph, wordAt } from "./word-graph.ts";
import { flawOf } from "./word-list.ts";

/** Where the build puts the packed dictionary, among the static files. The Worker serves it to nobody. */
export const DICTIONARY_PATH = "dictionary/words.bin";

const KINDS = ["rare", "common", "rude"] as const;

/** A rude word is accepted, but never shown as missed or played by a bot. */
export type Kind = (typeof KINDS)[number];

/** Every word on a board, each kind in alphabetical order. */
export type Solution = Record<Kind, string[]>;

/** Whether each word is now in the dictionary or out of it. */
type Changes = ReadonlyMap<string, boolean>;

/** The graph's length as 32 bits, the graph, and a byte for each word's kind. Words are as `buildGraph` takes them. */
export function packDictionary(words: string[], kindOf: (word: string) => Kind = () => "rare"): ArrayBuffer {
  const graph = buildGraph(words);
  const packed = new ArrayBuffer(4 + graph.byteLength + words.length);
  const numbers = new Int32Array(packed, 0, 1 + graph.length);
  numbers[0] = graph.length;
  numbers.set(graph, 1);
  new Uint8Array(packed, numbers.byteLength).set(words.map((word) => KINDS.indexOf(kindOf(word))));
  return packed;
}

/** A packed word list, read where it lies, with any changes laid over it. */
export class Dictionary {
  readonly #packed: ArrayBuffer;
  readonly #graph: WordGraph;
  readonly #kinds: Uint8Array;
  readonly #changes: Changes;

  constructor(packed: ArrayBuffer, changes: Changes = new Map()) {
    const [length] = new Int32Array(packed, 0, 1);
    this.#packed = packed;
    this.#graph = new Int32Array(packed, 4, length);
    this.#kinds = new Uint8Array(packed, 4 + this.#graph.byteLength);
    this.#changes = changes;
    if (countWords(this.#graph) !== this.#kinds.length) throw new Error("The dictionary is damaged.");
  }

  /** A word in both lists is removed. One that no board could hold is ignored. */
  amended(add: string[], remove: string[]): Dictionary {
    const changes = new Map(this.#changes);
    for (const word of add) if (!flawOf(word)) changes.set(word, true);
    for (const word of remove) if (!flawOf(word)) changes.set(word, false);
    return new Dictionary(this.#packed, changes);
  }

  unamended(): Dictionary {
    return new Dictionary(this.#packed);
  }

  has(word: string): boolean {
    return !flawOf(word) && (this.#changes.get(word) ?? rankOf(this.#graph, word) >= 0);
  }

  /** As built, whatever the changes. Undefined if it was built without the word. */
  kindOf(word: string): Kind | undefined {
    return flawOf(word) ? undefined : KINDS[this.#kinds[rankOf(this.#graph, word)] ?? -1];
  }

  /** Gives the points on a board, rude words aside. It is made once and used on many boards. */
  scorer(minLength: number): (board: Board) => number {
    const { removed, added } = this.#differences();
    const rude = KINDS.indexOf("rude");
    for (let at = this.#kinds.indexOf(rude); at >= 0; at = this.#kinds.indexOf(rude, at + 1))
      removed.push(at);
    const packed = new Solver(this.#graph, removed);
    if (added.length === 0) return (board) => packed.points(board, minLength);
    const extra = new Solver(buildGraph(added));
    return (board) => packed.points(board, minLength) + extra.points(board, minLength);
  }

  solve(board: Board, minLength: number): Solution {
    const { removed, added } = this.#differences();
    const solution: Solution = { common: [], rare: [], rude: [] };
    for (const rank of new Solver(this.#graph, removed).ranks(board, minLength)) {
      solution[KINDS[this.#kinds[rank]!]!].push(wordAt(this.#graph, rank));
    }
    // The solver tries every path, and a chosen board and house words can be made to have billions.
    const extra = added.filter((word) => word.length >= minLength && findPath(board, word));
    return { ...solution, rare: [...solution.rare, ...extra].sort() };
  }

  /** The ranks of packed words that are out, and the words that are in and not packed. */
  #differences(): { removed: number[]; added: string[] } {
    const removed: number[] = [];
    const added: string[] = [];
    for (const [word, isIn] of this.#changes) {
      const rank = rankOf(this.#graph, word);
      if (isIn && rank < 0) added.push(word);
      if (!isIn && rank >= 0) removed.push(rank);
    }
    return { removed, added: added.sort() };
  }
}

import { type Board, MOST_DICE, NEIGHBOURS, pointsForLength, sizeOf } from "../board.ts";
import * as layout from "./word-graph.ts";
import { ALPHABET, countWords, letterAt, type WordGraph } from "./word-graph.ts";

// The search is bound by mispredicted branches, so it has two for each die: whether any neighbour goes on
// towards a word, and whether there are more to try. Words are noted with no test, and sorted out afterwards.

// An engine folds a module's own constants into the search, and not those that it imports.
const { countBits, EDGE, FIRST_EDGE, NEXT_LETTERS, SKIPPED } = layout;
const ENDS_WORD_BIT = 31 - Math.clz32(layout.ENDS_WORD);

/** A path's tally is its rank so far, above its length in letters. */
const LENGTH_BITS = 6;
const LENGTH = (1 << LENGTH_BITS) - 1;
const MOST_NOTED = 4096;
/** Between two checks for room, each die of a path can note a word for each of its neighbours. */
const SLACK = 9 * MOST_DICE;

/** A mark that is later than every search, so that its word always seems already found. */
const BARRED = 0xffff;

// Working space, shared by every solver, since a search never pauses.
const noted = new Int32Array(MOST_NOTED + SLACK);
const neighbours = new Int32Array(MOST_DICE);
const letterBits = new Int32Array(MOST_DICE);
const diceByLetter = new Int32Array(ALPHABET.length);
/** How many letters each die has. */
const faceLengths = new Int32Array(MOST_DICE);
const pointsByLength = new Int32Array(LENGTH + 1);
/** For each run of seven letters in the alphabet and each subset of it, the dice that show one of those. */
const diceBySubset = new Int32Array(4 * 128);

const diceShowing = (letters: number): number =>
  diceBySubset[letters & 127]! |
  diceBySubset[128 + ((letters >> 7) & 127)]! |
  diceBySubset[256 + ((letters >> 14) & 127)]! |
  diceBySubset[384 + ((letters >> 21) & 63)]!;

function layOut(board: Board, minLength: number): void {
  neighbours.set(NEIGHBOURS[sizeOf(board)]);
  diceByLetter.fill(0);
  for (let cell = 0; cell < board.length; cell++) {
    letterBits[cell] = 1 << letterAt(board, cell);
    faceLengths[cell] = board[cell] === "q" ? 2 : 1;
    diceByLetter[letterAt(board, cell)]! |= 1 << cell;
  }
  for (let letter = 0; letter < ALPHABET.length; letter++) {
    const dice = diceByLetter[letter]!;
    const run = 128 * Math.floor(letter / 7);
    const bit = 1 << (letter % 7);
    for (let subset = run; subset < run + bit; subset++)
      diceBySubset[subset + bit] = diceBySubset[subset]! | dice;
  }
  for (let length = 0; length <= 2 * MOST_DICE; length++) {
    pointsByLength[length] = length < minLength ? 0 : pointsForLength(length);
  }
}

/** Finds the words of one list on any number of boards. */
export class Solver {
  readonly #graph: WordGraph;
  /** By rank, the search in which each word was last found, so that nothing needs clearing between boards. */
  readonly #marks: Uint16Array;
  #search = 0;
  #points = 0;
  #found: number[] | null = null;

  /** It never finds the words whose ranks are `barred`. */
  constructor(graph: WordGraph, barred: number[] = []) {
    this.#graph = graph;
    this.#marks = new Uint16Array(countWords(graph));
    for (const rank of barred) this.#marks[rank] = BARRED;
  }

  points(board: Board, minLength: number): number {
    return this.#solve(board, minLength, null);
  }

  /** In alphabetical order. */
  ranks(board: Board, minLength: number): number[] {
    const found: number[] = [];
    this.#solve(board, minLength, found);
    return Array.from(new Int32Array(found).sort());
  }

  #solve(board: Board, minLength: number, found: number[] | null): number {
    if (++this.#search === BARRED) {
      this.#marks.set(this.#marks.map((mark) => (mark === BARRED ? mark : 0)));
      this.#search = 1;
    }
    layOut(board, minLength);
    this.#points = 0;
    this.#found = found;
    const first = diceShowing(this.#graph[NEXT_LETTERS]!);
    if (first) this.#credit(this.#extend(0, first, 0, 0, 0));
    return this.#points;
  }

  /** Follows a path that has reached `edge` onto each of `dice`. Takes and gives the count of words noted. */
  #extend(edge: number, dice: number, used: number, tally: number, count: number): number {
    const graph = this.#graph;
    const nextLetters = graph[edge + NEXT_LETTERS]!;
    const firstEdge = graph[edge + FIRST_EDGE]!;
    if (count >= MOST_NOTED) count = this.#credit(count);
    do {
      const die = dice & -dice;
      const cell = 31 - Math.clz32(die);
      const letter = letterBits[cell]!;
      const next = firstEdge + EDGE * countBits(nextLetters & (letter - 1));
      const following = graph[next + NEXT_LETTERS]!;
      const nextTally = (tally + (graph[next + SKIPPED]! << LENGTH_BITS) + faceLengths[cell]!) | 0;
      noted[count] = nextTally;
      count += following >> ENDS_WORD_BIT;
      const onward = diceShowing(following) & neighbours[cell]! & ~used;
      if (onward) count = this.#extend(next, onward, used | die, nextTally, count);
      dice ^= die;
    } while (dice);
    return count;
  }

  /** Scores those of the noted words that are new, which leaves none noted. */
  #credit(count: number): 0 {
    const marks = this.#marks;
    const search = this.#search;
    for (let at = 0; at < count; at++) {
      const rank = noted[at]! >>> LENGTH_BITS;
      const points = pointsByLength[noted[at]! & LENGTH]!;
      if (marks[rank]! >= search || points === 0) continue;
      marks[rank] = search;
      this.#found?.push(rank);
      this.#points += points;
    }
    return 0;
  }
}

import type { Language } from "#games/contract/languages.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { fold, hasLoneQ, notALetter, plainLetters } from "./languages/spelling.ts";

export type Size = 4 | 5;

/** A die's place, counted row by row from 0. */
export type Cell = number;
export type Path = Cell[];

/** One lower-case letter for each die, row by row. `q` is the Qu face, and `Q` is a Q alone. */
export type Board = string;

export const MOST_DICE = 25;

export const sizeOf = (board: { length: number }): Size => (board.length === MOST_DICE ? 5 : 4);

export const faceOf = (letter: string): string => (letter === "q" ? "qu" : letter.toLowerCase());

/** The reverse of `faceOf`. */
export const dieOf = (face: string): string => (face === "q" ? "Q" : face.charAt(0));

const withLoneQ = (letters: string) => letters.replaceAll("q", "Q");

/** A word as the dice that spell it. */
export const diceOf = (word: string, language: Language = "en"): string =>
  hasLoneQ(language) ? withLoneQ(word) : word.replaceAll("qu", "q");

/** The same, for whichever Q this board has. */
const diceOn = (board: Board, word: string) => (board.includes("Q") ? withLoneQ(word) : diceOf(word));

/** The board that has these letters, as `readBoard` gives them. */
export const boardWith = (letters: string, language: Language = "en"): Board =>
  hasLoneQ(language) ? withLoneQ(letters) : letters;

export const spell = (board: Board, path: Path): string =>
  path.map((cell) => faceOf(board.charAt(cell))).join("");

const POINTS_BY_LENGTH = [0, 0, 0, 1, 1, 2, 3, 5];

export const pointsForLength = (letters: number): number => POINTS_BY_LENGTH[letters] ?? 11;

export const pointsFor = (words: string[]): number =>
  words.reduce((sum, word) => sum + pointsForLength(word.length), 0);

export function touches(size: Size, a: Cell, b: Cell): boolean {
  const rows = Math.abs(Math.floor(a / size) - Math.floor(b / size));
  return Math.max(rows, Math.abs((a % size) - (b % size))) === 1;
}

/** For each cell, a bit for each that it touches. */
function neighboursOn(size: Size): Int32Array {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  return Int32Array.from(cells, (from) =>
    cells.reduce((bits, to) => (touches(size, from, to) ? bits | (1 << to) : bits), 0),
  );
}

export const NEIGHBOURS = { 4: neighboursOn(4), 5: neighboursOn(5) };

/** On a board of one letter repeated, a word that nearly fits has billions of paths to rule out. */
const MOST_STEPS = 20_000;

/** The dice that spell as much of the start of `word` as can be spelled. */
export function trace(board: Board, word: string): Path {
  const neighbours = NEIGHBOURS[sizeOf(board)];
  const showing = [...diceOn(board, word)].map((letter) =>
    [...board].reduce((bits, face, cell) => (face === letter ? bits | (1 << cell) : bits), 0),
  );
  const path: Path = [];
  let longest: Path = [];
  let steps = 0;
  function follow(near: number, used: number): boolean {
    if (path.length > longest.length) longest = [...path];
    if (path.length === showing.length || ++steps > MOST_STEPS) return true;
    for (let dice = showing[path.length]! & near & ~used; dice; dice &= dice - 1) {
      const cell = 31 - Math.clz32(dice & -dice);
      path.push(cell);
      if (follow(neighbours[cell]!, used | (1 << cell))) return true;
      path.pop();
    }
    return false;
  }
  follow(~0, 0);
  return longest;
}

export function findPath(board: Board, word: string): Path | null {
  const path = trace(board, word);
  return spell(board, path) === word ? path : null;
}

/** Whether every die is on some path that spells one of these words. */
export function usesEveryDie(board: Board, words: string[]): boolean {
  const neighbours = NEIGHBOURS[sizeOf(board)];
  const everyDie = (1 << board.length) - 1;
  let covered = 0;
  function follow(dice: string, at: number, near: number, used: number): void {
    if (at === dice.length) covered |= used;
    for (let free = at < dice.length ? near & ~used : 0; free; free &= free - 1) {
      const cell = 31 - Math.clz32(free & -free);
      if (board[cell] === dice[at]) follow(dice, at + 1, neighbours[cell]!, used | (1 << cell));
    }
  }
  return words.some((word) => {
    follow(diceOn(board, word), 0, everyDie, 0);
    return covered === everyDie;
  });
}

const fillsBoard = (letters: string) => letters.length === 16 || letters.length === MOST_DICE;

/** Letters as people type them: in either case, with anything usual between rows, and Qu as `q` or `qu`. */
export function readBoard(text: string, language: Language = "en"): Result<string> {
  const typed = plainLetters(text)
    .normalize()
    .replace(/[\s/\\|,;-]/g, "");
  // Ä is two dice, and nothing says where the second would lie.
  const folded = [...typed].map((one) => (fold(one, language).length === 1 ? fold(one, language) : one));
  const letters = language === "en" ? typed : folded.join("");
  const [stray] = letters.match(notALetter(language)) ?? [];
  if (stray)
    return refuse("invalid", language === "es" ? "words.stray-spanish-letter" : "words.stray-letter", {
      stray,
    });
  const board = (hasLoneQ(language) ? [letters] : [letters, diceOf(letters)]).find(fillsBoard);
  const reason = hasLoneQ(language) ? "words.lone-q-board-length" : "words.board-length";
  return board ? ok(board) : refuse("invalid", reason, { count: letters.length });
}

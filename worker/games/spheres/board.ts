import type { Seat } from "#games/contract/seats.ts";

export const SIDE = 5;
export const SQUARES = SIDE * SIDE;
/** A seat's colour, in turn order. */
export const COLOURS = ["Red", "Green", "Blue", "Orange"] as const;
/** A square is named by its column and its row, as in "C2". */
export const COLUMNS = "ABCDE";
/** By the length of a line. */
const LINE_POINTS = [0, 0, 1, 3, 9, 27] as const;

/** Row by row, from 0 to 24. */
export type Square = number;
export type Board = (Seat | null)[];
export type Rotation = "forward" | "reverse";
/** `own`: only lines of the mover's colour score. `any`: the mover scores whatever colour results. */
export type Scoring = "own" | "any";

export interface Position {
  board: Board;
  rotation: Rotation;
  scoring: Scoring;
  /** In a duel, the colour that the seat on turn plays. Otherwise each seat plays its own. */
  colour?: number | undefined;
}

/** What choosing a square does. */
export interface Effect {
  colour: Seat;
  lines: Square[][];
  points: number;
}

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

export const nextColour = (colour: Seat, rotation: Rotation): Seat =>
  (colour + (rotation === "forward" ? 1 : 3)) % COLOURS.length;

/** The squares of `colour` that run on from `square` in one direction, nearest first. */
function run(board: Board, square: Square, colour: Seat, down: number, across: number): Square[] {
  const column = (square % SIDE) + across;
  const next = square + down * SIDE + across;
  if (column < 0 || column >= SIDE || board[next] !== colour) return [];
  return [next, ...run(board, next, colour, down, across)];
}

/** The unbroken lines of two or more that a sphere of `colour` on `square` is part of. */
function linesThrough(board: Board, square: Square, colour: Seat): Square[][] {
  return DIRECTIONS.map(([down, across]) => [
    ...run(board, square, colour, -down, -across).reverse(),
    square,
    ...run(board, square, colour, down, across),
  ]).filter((line) => line.length > 1);
}

export function effectOf(position: Position, seat: Seat, square: Square): Effect {
  const { board, rotation, scoring, colour: own = seat } = position;
  const was = board[square] ?? null;
  const colour = was === null ? own : nextColour(was, rotation);
  const lines = colour === own || scoring === "any" ? linesThrough(board, square, colour) : [];
  return { colour, lines, points: lines.reduce((sum, line) => sum + (LINE_POINTS[line.length] ?? 0), 0) };
}

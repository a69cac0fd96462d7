import type { SeatInfo } from "#games/contract/seats.ts";
import type { Board } from "#games/spheres/board.ts";
import { spheres } from "#games/spheres/rules.ts";
import { DEFAULTS, type Options, type State } from "#games/spheres/state.ts";

export const [RED, GREEN, BLUE, ORANGE] = [0, 1, 2, 3];

export const person = (holder: number): SeatInfo => ({ kind: "player", holder });
export const computer = (level: number): SeatInfo => ({ kind: "bot", level });

export const start = (
  options: Partial<Options> = {},
  seats = (options.duel ? [0, 1] : [0, 1, 2, 3]).map(person),
): State => spheres.start({ ...DEFAULTS, ...options }, seats, 0);

const cellsOf = (drawing: string) => drawing.match(/\[?[.RGBO]\]?/g) ?? [];

/** A board drawn with R, G, B and O for spheres, and dots for empty squares. */
export const board = (drawing: string): Board =>
  cellsOf(drawing).map((cell) => (cell.includes(".") ? null : "RGBO".indexOf(cell.replace(/\W/g, ""))));

/** The square of a drawing that is in brackets. */
export const marked = (drawing: string) => cellsOf(drawing).findIndex((cell) => cell.startsWith("["));

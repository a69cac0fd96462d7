import type { Species } from "./figures.ts";

// Lengths here are in pixels, with y counted down from the top of the world.

export const WIDTH = 320;
export const HEIGHT = 352;
/** A floor is 16 cells, between the two shafts. */
export const CELL = 16;
export const CELLS = 16;
export const FLOOR_LEFT = 32;
/** From the world's side to the middle of a shaft. */
export const SHAFT = 17;
export const LOWEST_FLOOR = 296;
export const POD_TOP = 322;

/** The sides of a hole, which the hero drops through and enemies leap. */
export interface Gap {
  from: number;
  to: number;
}

/** What a floor of an endless tower may have on it. */
export type Fixture =
  | { kind: "belt"; way: -1 | 1 }
  | { kind: "spring" | "door" | "chilli"; x: number }
  | ({ kind: "bricks" } & Gap);

export interface Floor {
  y: number;
  /** A bit for each cell that starts with food. */
  food: number;
  gaps: Gap[];
  fixture: Fixture | null;
}

export interface Stage {
  /** From the lowest up. */
  floors: Floor[];
  enemies: Species[];
  /** An enemy's speed, as a percentage of the hero's. Each draws a new one at every bounce. */
  pace: [least: number, most: number];
  /** The percentage of bounces after which an enemy holds out for meeting the hero face to face. */
  cunning: number;
  /** Units a tick that are added to the hero's speed, and so to the enemies'. */
  haste?: number;
}

export const gapAt = (cell: number, cells: number): Gap => ({
  from: FLOOR_LEFT + cell * CELL,
  to: FLOOR_LEFT + (cell + cells) * CELL,
});

/** A bit for each o. */
export const foodBits = (cells: string): number =>
  [...cells].reduce((bits, cell, i) => (cell === "o" ? bits | (1 << i) : bits), 0);

/** Reads floors drawn from the top down, each with its height above the lowest: o is food, and a space a hole. */
function floors(...rows: [rise: number, cells: string][]): Floor[] {
  return rows.toReversed().map(([rise, cells]) => ({
    y: LOWEST_FLOOR - rise,
    food: foodBits(cells),
    gaps: [...cells.matchAll(/ +/g)].map((hole) => gapAt(hole.index, hole[0].length)),
    fixture: null,
  }));
}

export const STAGES: Stage[] = [
  // Carrot Creek
  {
    floors: floors(
      [200, "___ooo_  _ooo___"],
      [160, "_oo____oo____oo_"],
      [120, "___oo__oo__oo___"],
      [80, "_ooo________ooo_"],
      [40, "__oo___oo___oo__"],
      [0, "oo__o______o__oo"],
    ),
    enemies: ["beetle", "beetle", "beetle"],
    pace: [54, 66],
    cunning: 30,
  },
  // Windmill Rain
  {
    floors: floors(
      [200, "__ooo______ooo__"],
      [160, "_o_o_o_oo_o_o_o_"],
      [120, "__oooo_  _oooo__"],
      [80, "_____oooooo_____"],
      [40, "_oo__oo__oo__oo_"],
      [0, "___ooo____ooo___"],
    ),
    enemies: ["beetle", "beetle", "beetle"],
    pace: [64, 78],
    cunning: 55,
  },
  // Glimmer Grotto
  {
    floors: floors(
      [204, "_ooo_ooo__  _oo_"],
      [160, "__o_o_oooo_o_o__"],
      [122, "_oo_  __ooo_ooo_"],
      [82, "___oooo__oooo___"],
      [38, "_ooo___oo___ooo_"],
      [0, "__o_o_o__o_o_o__"],
    ),
    enemies: ["toadstool", "toadstool", "toadstool"],
    pace: [76, 90],
    cunning: 78,
  },
  // Ember Deep
  {
    floors: floors(
      [208, "__oooo_oo_oooo__"],
      [168, "_ooooo_  _ooooo_"],
      [124, "_o_o_oooooo_o_o_"],
      [84, "__ooo_oooo_ooo__"],
      [40, "_ooooooo_  _ooo_"],
      [0, "_oo_oo_oo_oo_oo_"],
    ),
    enemies: ["toadstool", "toadstool", "toadstool"],
    pace: [86, 100],
    cunning: 92,
  },
  // Snowy Rooftops
  {
    floors: floors(
      [200, "_oooo__oo__oooo_"],
      [162, "_ooo_  _ooooooo_"],
      [122, "__oo_oooooo_oo__"],
      [82, "_ooooooo_  _ooo_"],
      [42, "_oo_oo_oo_oo_oo_"],
      [0, "__ooooo__ooooo__"],
    ),
    enemies: ["tinMan", "fox", "tinMan"],
    pace: [86, 100],
    cunning: 88,
  },
  // Moon Ladder
  {
    floors: floors(
      [200, "_ooooo_  _ooooo_"],
      [160, "_oooooo__oooooo_"],
      [120, "_oo_oooooooo_oo_"],
      [80, "_ooooo_  _ooooo_"],
      [40, "_ooo_oooooo_ooo_"],
      [0, "_oooooooooooooo_"],
    ),
    enemies: ["tinMan", "fox", "tinMan", "fox"],
    pace: [90, 100],
    cunning: 88,
  },
];

/** Stages are numbered from 1. */
export const stageOf = ({ stage, climb }: { stage: number; climb?: { tower: Stage } | undefined }): Stage =>
  climb ? climb.tower : STAGES[stage - 1]!;

export const cellCentre = (cell: number): number => FLOOR_LEFT + cell * CELL + CELL / 2;

export function countFood(food: number[]): number {
  let count = 0;
  for (let bits of food) for (; bits; bits &= bits - 1) count++;
  return count;
}

export const foodIn = (stage: Stage): number => countFood(stage.floors.map(({ food }) => food));

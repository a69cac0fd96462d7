// Each ball's markings, as functions of a point on it. The point is given on the ball's own three axes.
import type { Ball } from "#games/pool/balls.ts";
import type { Vector } from "./attitude.ts";

export interface Paint {
  ground: Vector;
  mark: Vector;
  /** How far inside a marking a point of the ball is, roughly in radii. Negative outside. */
  depth(a: number, b: number, c: number): number;
  /** How much of a point is covered by the ball's number, from 0 to 1. */
  ink?(a: number, b: number, c: number): number;
}

const IVORY: Vector = [255, 248, 230];
const EBONY: Vector = [24, 24, 28];
const fromPole = (a: number, b: number) => Math.sqrt(a * a + b * b);

/** Reds have spots and yellows a band, so that hue is never all that tells them apart. */
const paints: Record<string, Paint> = {
  white: {
    ground: IVORY,
    mark: [205, 60, 45],
    depth: (a, b, c) => 0.15 - Math.min(fromPole(a, b), fromPole(b, c), fromPole(a, c)),
  },
  red: { ground: [214, 28, 30], mark: IVORY, depth: (a, b) => 0.27 - fromPole(a, b) },
  yellow: { ground: [255, 208, 20], mark: [112, 62, 6], depth: (_a, _b, c) => 0.085 - Math.abs(c) },
  black: {
    ground: EBONY,
    mark: IVORY,
    depth: (a, b) => Math.min(0.5 - fromPole(a, b), Math.abs(fromPole(Math.abs(a) - 0.145, b) - 0.14) - 0.05),
  },
};

/** The customary colours, which the stripes repeat. The green is light, to stand out from the cloth. */
const HUES: Vector[] = [
  EBONY,
  [255, 200, 20],
  [28, 84, 220],
  [220, 30, 32],
  [122, 52, 176],
  [255, 120, 16],
  [60, 190, 70],
  [140, 44, 36],
];

export const hueOf = (number: number): Vector => HUES[number % 8] ?? EBONY;

/** In radii: the spot that bears the number, and half the width of a stripe. */
const SPOT = 0.5;
const STRIPE = 0.62;
/** The side of the square in which a number is drawn, in pixels. */
const GRID = 64;

function numbered(number: number): Paint {
  const pen = new OffscreenCanvas(GRID, GRID).getContext("2d");
  if (pen) {
    pen.font = `bold ${0.86 * GRID}px sans-serif`;
    pen.textAlign = "center";
    pen.filter = "blur(1px)";
    pen.fillText(`${number}`, GRID / 2, 0.81 * GRID, 0.78 * GRID);
  }
  const glyph = pen?.getImageData(0, 0, GRID, GRID).data;
  const cell = (offset: number) => Math.floor(((1 + offset / SPOT) * GRID) / 2);
  return {
    ground: hueOf(number),
    mark: IVORY,
    depth: (a, b) => Math.max(SPOT - fromPole(a, b), number > 8 ? Math.abs(b) - STRIPE : -1),
    ink: (a, b, c) =>
      fromPole(a, b) < SPOT ? (glyph?.[4 * (GRID * cell(-b) + cell(c < 0 ? -a : a)) + 3] ?? 0) / 255 : 0,
  };
}

export function paintOf({ colour, number }: Ball): Paint {
  const key = number ?? colour;
  paints[key] ??= numbered(number ?? 0);
  return paints[key];
}

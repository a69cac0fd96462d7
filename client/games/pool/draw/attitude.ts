// Which way up each ball is. It is only for show, so the rules know nothing of it.
import type { Ball } from "#games/pool/balls.ts";
import type { Point } from "#games/pool/physics/table.ts";

export type Vector = [x: number, y: number, z: number];

/** Three square axes that are fixed in the ball. */
export type Attitude = [Vector, Vector, Vector];

/** Rodrigues's rotation, by as many radians as `by` is long. */
export function turn(attitude: Attitude, by: Vector): Attitude {
  const angle = Math.hypot(...by);
  if (angle === 0) return attitude;
  const [kx, ky, kz] = [by[0] / angle, by[1] / angle, by[2] / angle];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return attitude.map(([x, y, z]) => {
    const along = (kx * x + ky * y + kz * z) * (1 - cos);
    return [
      x * cos + (ky * z - kz * y) * sin + kx * along,
      y * cos + (kz * x - kx * z) * sin + ky * along,
      z * cos + (kx * y - ky * x) * sin + kz * along,
    ];
  }) as Attitude;
}

const UPRIGHT: Attitude = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const MOST_KEPT = 400;
const known = new Map<string, Attitude>();

export function keepAttitude({ x, y }: Point, attitude: Attitude): Attitude {
  if (known.size >= MOST_KEPT) known.delete(known.keys().next().value ?? "");
  known.set(`${x} ${y}`, attitude);
  return attitude;
}

/** Any numbered ball has its number up, at a slant of its own. The black has its 8 up on its spot. */
function asPlaced({ x, y, number }: Ball): Attitude {
  if (number) return turn(UPRIGHT, [0.2 * Math.sin(x), 0.2 * Math.sin(y), Math.sin(number)]);
  return turn(turn(UPRIGHT, [0, (x - 1371.6) / 25, 0]), [(457.2 - y) / 25, 0, 0]);
}

/** As a ball was when it stopped here, if it was seen to. */
export const attitudeAt = (ball: Ball): Attitude =>
  known.get(`${ball.x} ${ball.y}`) ?? keepAttitude(ball, asPlaced(ball));

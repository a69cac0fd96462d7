// The pots worth trying from a position: direct, then doubles, plants and kicks.
import { type Ball, isOn, type Target, type Variant, whiteOf } from "../balls.ts";
import { angleOf, clamp, DEGREE, TURN, wrap } from "../physics/maths.ts";
import type { Watcher } from "../physics/simulate.ts";
import { isInside, type Point } from "../physics/table.ts";
import { distance } from "../position.ts";
import type { Level } from "./levels.ts";
import {
  bouncePoint,
  chanceOf,
  fullness,
  geometryOf,
  ghostOf,
  isClear,
  leeway,
  type Mouth,
  reflections,
} from "./lines.ts";

export interface Aim {
  /** The position, with the cue ball wherever it is to be played from. */
  balls: Ball[];
  angle: number;
  chance: number;
  /** The index of the ball that is hit first, and the direction in which it should leave. */
  first: number;
  heading: number;
  /** How much that direction turns for each unit of `angle`. */
  leverage: number;
  /** How far off `angle` the true line may be, since a cushion is no mirror. */
  doubt: number;
}

/** What is left of a direct pot's chance when a cushion or a second ball comes into it. */
const INDIRECT = 0.35;

export const towards = (from: Point, to: Point): number => angleOf(to.x - from.x, to.y - from.y);

/** The turn from one direction to another, within half a turn either way. */
export const turnBetween = (from: number, to: number): number => wrap(to - from + TURN / 2) - TURN / 2;

/** The direction in which an aim's first ball sets off when `play` plays a shot, if it moves at all. */
export function departure({ first }: Aim, play: (watch: Watcher) => unknown): number | undefined {
  let left: number | undefined;
  play((piece) => {
    if (piece.index === first && piece.phase !== "resting") left ??= angleOf(piece.vx, piece.vy);
  });
  return left;
}

/** How far to turn the cue, so that a ball which set off one way will go the way that is wanted. */
export const turnFor = ({ leverage }: Aim, wanted: number, left: number | undefined): number =>
  left === undefined ? 0 : clamp(turnBetween(left, wanted) / leverage, -4 * DEGREE, 4 * DEGREE);

export function findAims(
  balls: Ball[],
  on: readonly Target[],
  level: Pick<Level, "aim" | "tricks">,
  variant?: Variant,
): Aim[] {
  const { table, white: own, object, touching, mouths } = geometryOf(variant);
  const white = whiteOf(balls);
  const targets = balls.filter((ball) => isOn(ball, on));
  const aims: Aim[] = [];

  /** Adds the shot that sends `ball` towards `to`, straight or by way of the cushion that shows `image`. */
  function add(ball: Ball, to: Point, room: number, worth: number, doubt: number, image?: Point): void {
    const ghost = ghostOf(ball, to, touching);
    const last = image ? bouncePoint(white, image, ghost) : white;
    const run = distance(white, image ?? ghost);
    const full = fullness(last, ghost, ball);
    const chance = worth * chanceOf(run, full, room, level.aim, touching);
    if (!(chance > 0) || !isInside(table, ghost.x, ghost.y, own - 8)) return;
    if (!isClear(balls, last, ghost, touching, ball) || !isClear(balls, white, last, touching)) return;
    const leverage = ((image ? 1 : -1) * run) / (touching * full);
    const angle = towards(white, image ?? ghost);
    aims.push({
      balls,
      angle,
      chance,
      first: balls.indexOf(ball),
      heading: towards(ball, to),
      leverage,
      doubt,
    });
  }

  function addDoubles(ball: Ball, mouth: Mouth): void {
    for (const image of reflections(mouth, object, table)) {
      const bounce = bouncePoint(ball, image, mouth);
      if (!isInside(table, bounce.x, bounce.y, object - 1) || distance(bounce, mouth) < 300) continue;
      const room = (leeway(bounce, mouth) * distance(bounce, mouth)) / distance(ball, image);
      const open =
        isClear(balls, ball, bounce, 2 * object) && isClear(balls, bounce, mouth, 2 * object, ball);
      if (room > 0 && open) add(ball, image, room, INDIRECT, 4000);
    }
  }

  for (const ball of targets) {
    for (const mouth of mouths) {
      if (level.tricks.includes("double")) addDoubles(ball, mouth);
      const room = leeway(ball, mouth);
      if (room === 0 || !isClear(balls, ball, mouth, 2 * object)) continue;
      add(ball, mouth, room, 1, 0);
      if (level.tricks.includes("kick")) {
        for (const image of reflections(ghostOf(ball, mouth, touching), own, table))
          add(ball, mouth, room, INDIRECT / 3, 0, image);
      }
      if (!level.tricks.includes("plant")) continue;
      const ghost = ghostOf(ball, mouth, 2 * object);
      for (const first of targets) {
        const full = fullness(first, ghost, ball);
        if (first === ball || full < 0.5 || !isClear(balls, first, ghost, 2 * object, ball)) continue;
        add(first, ghost, (room * full * 2 * object) / (distance(first, ghost) + object), 2 * INDIRECT, 600);
      }
    }
  }
  return aims;
}

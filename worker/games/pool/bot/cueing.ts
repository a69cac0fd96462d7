// How a stroke differs from the one that was meant.
import type { Random } from "#games/contract/random.ts";
import { MOST_OFFSET, MOST_POWER, type Stroke } from "../physics/cue.ts";
import { clamp, DEGREE, length, wrap } from "../physics/maths.ts";
import type { Level } from "./levels.ts";

/** Errors of aim, pace, side and height, in standard deviations. */
export type Wobble = [number, number, number, number];

/** Uniform from −1 to 1. */
export const either = (random: Random): number => 2 * random.next() - 1;

/** The sum of three such numbers is close to normal, with a deviation of 1. */
export function drawWobble(random: Random): Wobble {
  const normal = () => either(random) + either(random) + either(random);
  return [normal(), normal(), normal(), normal()];
}

/** The nearest stroke that can be played. */
export function legal({ angle, power, side, height, elevation }: Stroke): Stroke {
  const shrink = Math.min(1, MOST_OFFSET / (length(side, height) + 1e-9));
  return {
    angle: wrap(angle),
    power: clamp(Math.round(power), 1, MOST_POWER),
    side: Math.trunc(side * shrink) | 0,
    height: Math.trunc(height * shrink) | 0,
    elevation,
  };
}

export const shaken = (stroke: Stroke, [aim, pace, side, height]: Wobble, level: Level): Stroke =>
  legal({
    angle: stroke.angle + aim * level.aim * DEGREE,
    power: stroke.power * (1 + pace * level.pace),
    side: stroke.side + side * level.tip,
    height: stroke.height + height * level.tip,
    elevation: stroke.elevation,
  });

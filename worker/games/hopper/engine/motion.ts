import { type Body, type Facing, UNIT } from "./scene.ts";
import { FLOOR_LEFT, type Floor, POD_TOP, SHAFT, WIDTH } from "./stages.ts";

// How the hero and the enemies alike walk, fall and bounce.

/** Units a tick, each tick. */
const GRAVITY = 9;
const LAUNCH = 200;
const FASTEST_FALL = 290;

const BELT = 24;

export const MIDDLE = (WIDTH / 2) * UNIT;
/** From the middle of the world to where a walker loses its footing, and to the middle of a shaft. */
const BRINK = MIDDLE - (FLOOR_LEFT - 5) * UNIT;
const SHAFT_LINE = MIDDLE - SHAFT * UNIT;

/** 0 for the left shaft and its pod, 1 for the right. */
export const sideOf = ({ x }: Body): 0 | 1 => (x < MIDDLE ? 0 : 1);

/** What a floor's belt adds to a walker's speed. It is the same for everyone, so it lets nobody catch up. */
export const tailwind = ({ fixture }: Floor, { facing }: Body): number =>
  fixture?.kind === "belt" ? fixture.way * facing * BELT : 0;

export function walk(body: Body, pace: number): void {
  body.x += body.facing * pace;
  if ((body.x - MIDDLE) * body.facing < BRINK) return;
  body.place = "shaft";
  body.facing = -body.facing as Facing;
}

export function fall(body: Body): void {
  body.vy = Math.min(FASTEST_FALL, body.vy + GRAVITY);
  body.y += body.vy;
}

/** One tick in a shaft. A rise slows to `rise`, and holds that until gravity takes over at the top floor. */
export function fly(body: Body, floors: Floor[], rise: number): void {
  const offLine = MIDDLE - body.facing * SHAFT_LINE - body.x;
  body.x += Math.max(-UNIT, Math.min(UNIT, offLine));
  if (body.vy < 0 && body.y > floors[floors.length - 1]!.y * UNIT) {
    body.vy = Math.min(-rise, body.vy + GRAVITY);
    body.y += body.vy;
  } else fall(body);
}

export const isOnPod = ({ y, vy }: Body): boolean => vy > 0 && y >= POD_TOP * UNIT;

export function bounce(body: Body): void {
  body.y = POD_TOP * UNIT;
  body.vy = -LAUNCH;
}

/** The floor that a body in a shaft could step onto next, or -1. On the way down that is only the lowest. */
export function floorAhead({ y, vy }: Body, floors: Floor[]): number {
  if (vy >= 0) return y < floors[0]!.y * UNIT ? 0 : -1;
  for (let floor = 0; floor < floors.length; floor++) if (floors[floor]!.y * UNIT < y) return floor;
  return -1;
}

export const hasReached = ({ y, vy }: Body, floor: Floor): boolean =>
  vy < 0 ? y <= floor.y * UNIT : y >= floor.y * UNIT;

export function land(body: Body, floors: Floor[], floor: number): void {
  body.place = "floor";
  body.floor = floor;
  body.y = floors[floor]!.y * UNIT;
  body.vy = 0;
}

/** How many pixels off the floor an enemy at `x` is, as it leaps a hole. */
export function leap({ gaps }: Floor, x: number): number {
  for (const { from, to } of gaps)
    if (x > from - 4 && x < to + 4) return ((x - from + 4) * (to + 4 - x)) >> 6;
  return 0;
}

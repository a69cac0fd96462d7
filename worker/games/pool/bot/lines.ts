// Pots as geometry: straight lines, with no thought for throw, squirt or spin.
import { type Ball, isWhite, type Variant } from "../balls.ts";
import { AMERICAN, ENGLISH, type Physics } from "../physics/constants.ts";
import { length, RADIAN } from "../physics/maths.ts";
import type { Pocket, Point, Table } from "../physics/table.ts";
import { distance, passesWithin } from "../position.ts";

/** Where to send a ball for a pocket, and the least cosine from straight in at which it can still drop. */
export interface Mouth extends Point {
  inward: Point;
  narrowest: number;
  /** How much room it gives, where an English pocket gives 1. */
  size: number;
}

/** A table, as a bot sizes it up. */
export interface Geometry {
  table: Table;
  /** The two radii, and their sum. */
  white: number;
  object: number;
  touching: number;
  /** In the order of the pockets. */
  mouths: Mouth[];
}

/** `lead` is how far in front of the fall to aim. */
type Opening = Pick<Mouth, "narrowest" | "size"> & { lead: number };

function measure({ table, cueBall, objectBall }: Physics, corner: Opening, middle: Opening): Geometry {
  function mouthOf({ x, y, radius, inward }: Pocket): Mouth {
    const { lead, narrowest, size } = inward.x === 0 ? middle : corner;
    return { x: x - inward.x * (radius + lead), y: y - inward.y * (radius + lead), inward, narrowest, size };
  }
  const [white, object] = [cueBall.radius, objectBall.radius];
  return { table, white, object, touching: white + object, mouths: table.pockets.map(mouthOf) };
}

const SMALL = measure(ENGLISH, { lead: 6, narrowest: 0.62, size: 1 }, { lead: -2, narrowest: 0.5, size: 1 });
const LARGE = measure(
  AMERICAN,
  { lead: 18, narrowest: 0.5, size: 1.45 },
  { lead: 2, narrowest: 0.5, size: 1.6 },
);

export const geometryOf = (variant: Variant): Geometry => (variant ? LARGE : SMALL);

/** Whether an object ball could roll between two places. The cue ball is never in the way: it will have moved. */
export function isClear(
  balls: readonly Ball[],
  from: Point,
  to: Point,
  reach: number,
  ignored?: Ball,
): boolean {
  for (const ball of balls) {
    if (ball !== ignored && passesWithin(from, to, ball, reach) && !isWhite(ball)) return false;
  }
  return true;
}

/** How far off its line, in radians, a ball can be sent from here and still drop. 0 if it cannot. */
export function leeway(from: Point, mouth: Mouth): number {
  const far = distance(from, mouth) + 1e-9;
  const straightness = ((mouth.x - from.x) * mouth.inward.x + (mouth.y - from.y) * mouth.inward.y) / far;
  const open = (straightness - mouth.narrowest) / (1 - mouth.narrowest);
  return open > 0 ? (mouth.size * (8 + 14 * open)) / (far + 20) : 0;
}

/** Where a ball's centre must be as it touches `ball`, to send that towards `to`. */
export function ghostOf(ball: Point, to: Point, touching: number): Point {
  const share = touching / distance(ball, to);
  return { x: ball.x - (to.x - ball.x) * share, y: ball.y - (to.y - ball.y) * share };
}

/** The cosine of the cut, for a ball that comes from `from` to `ghost`. */
export function fullness(from: Point, ghost: Point, ball: Point): number {
  const along = (ghost.x - from.x) * (ball.x - ghost.x) + (ghost.y - from.y) * (ball.y - ghost.y);
  return along / (distance(from, ghost) * distance(ghost, ball) + 1e-9);
}

/** Errors that are not of aim, such as throw misjudged, in radians of the object ball's direction. */
const OTHER_ERROR = 0.006;

/** Roughly the chance of a pot, for a player whose aim strays by `degrees`. */
export function chanceOf(run: number, full: number, room: number, degrees: number, touching: number): number {
  if (full < 0.12) return 0;
  const error = length((((degrees * 1000) / RADIAN) * run) / (touching * full), OTHER_ERROR / full);
  const margin = room / error;
  return (margin * margin) / (1.1 + margin * margin);
}

/** A point as seen in each of the four cushions, by a ball of this radius. */
export const reflections = ({ x, y }: Point, radius: number, table: Table): Point[] => [
  { x, y: 2 * radius - y },
  { x, y: 2 * (table.width - radius) - y },
  { x: 2 * radius - x, y },
  { x: 2 * (table.length - radius) - x, y },
];

/** Where the line from `from` to the reflection `image` of `to` meets the cushion. */
export function bouncePoint(from: Point, image: Point, to: Point): Point {
  const share =
    image.x === to.x
      ? ((image.y + to.y) / 2 - from.y) / (image.y - from.y)
      : ((image.x + to.x) / 2 - from.x) / (image.x - from.x);
  return { x: from.x + (image.x - from.x) * share, y: from.y + (image.y - from.y) * share };
}

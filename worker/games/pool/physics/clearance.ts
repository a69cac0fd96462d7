// Balls and cushions have height, and the cue must pass over whatever lies behind the cue ball.
import { NOSE, type Physics } from "./constants.ts";
import { MOST_ELEVATION, type Stroke } from "./cue.ts";
import { cos, DEGREE, sin } from "./maths.ts";
import { distanceTo, isAlongside, type Point, type Table } from "./table.ts";

export const CUE_LENGTH = 1400;
export const cueRadius = (fromTip: number): number => 4.5 + (9 * fromTip) / CUE_LENGTH;

/** From the line of the cushions to the back of a pocket. */
const POCKET_DEPTH = 60;
const TILTS = Array.from({ length: MOST_ELEVATION + 1 }, (_, n) => ({
  sin: sin(n * DEGREE),
  cos: cos(n * DEGREE),
}));

type Line = Pick<Stroke, "angle" | "side" | "height">;

export interface Clearance {
  /** The least elevation at which the cue clears everything. */
  least: number;
  /** What is in the way of anything lower: a ball, the cushion, or nothing. */
  over: Point | "cushion" | null;
}

/** How far a ray runs before it is over a cushion, a jaw or the back of a pocket. */
function runToRail(table: Table, x: number, y: number, dx: number, dy: number): number {
  let run = Infinity;
  for (const cushion of table.cushions) {
    const closing = cushion.nx * dx + cushion.ny * dy;
    if (closing <= 0) continue;
    const far = distanceTo(cushion, x, y) / closing;
    const meets = far > 0 && isAlongside(cushion, x + dx * far, y + dy * far);
    run = Math.min(run, meets ? far : far + POCKET_DEPTH / closing);
  }
  for (const jaw of table.jaws) {
    const ahead = (jaw.x - x) * dx + (jaw.y - y) * dy;
    const aside = (jaw.x - x) * dy - (jaw.y - y) * dx;
    const inside = jaw.radius * jaw.radius - aside * aside;
    if (ahead > 0 && inside > 0) run = Math.min(run, ahead - Math.sqrt(inside));
  }
  return run;
}

/** `balls` may include the cue ball itself. */
export function clearance(white: Point, balls: readonly Point[], line: Line, physics: Physics): Clearance {
  const own = physics.cueBall.radius;
  const object = physics.objectBall.radius;
  const backX = -cos(line.angle);
  const backY = -sin(line.angle);
  const side = (line.side / 1000) * own;
  const height = (line.height / 1000) * own;
  const tip = Math.sqrt(own * own - side * side - height * height);
  // The cue lies in the upright plane through this point.
  const x = white.x - backY * side;
  const y = white.y + backX * side;
  const found: Clearance = { least: 0, over: null };

  /** Lifts the cue over a sphere that is `behind` and `aside` of that point, and `above` the ball's centre. */
  function lift(over: Clearance["over"], behind: number, aside: number, above: number, radius: number): void {
    const room = radius + cueRadius(Math.max(0, behind));
    if (behind < -room || behind > CUE_LENGTH || Math.abs(aside) >= room) return;
    for (; found.least < MOST_ELEVATION; found.least++) {
      const tilt = TILTS[found.least]!;
      const under = behind * tilt.sin - above * tilt.cos + height;
      const beforeTip = Math.max(0, tip - behind * tilt.cos - above * tilt.sin);
      const clear = under * under + aside * aside + beforeTip * beforeTip >= room * room;
      // The cue can pass beside a ball's lower half, but never under a cushion.
      if (clear && (radius > 0 || under > 0)) return;
      found.over = over;
    }
  }

  lift("cushion", runToRail(physics.table, x, y, backX, backY), 0, object * (1 + NOSE) - own, 0);
  // Lifting the cue over one ball can bring it against another that it had passed beneath.
  for (let before = -1; before < found.least; ) {
    before = found.least;
    for (const ball of balls) {
      if (ball === white) continue;
      const behind = (ball.x - x) * backX + (ball.y - y) * backY;
      lift(ball, behind, (ball.x - x) * backY - (ball.y - y) * backX, object - own, object);
    }
  }
  return found;
}

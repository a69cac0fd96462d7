// From a position and a stroke to the position that they leave.
import { ok, type Result, refuse } from "#lib/result.ts";
import { type Ball, isWhite, MOST_BALLS, physicsOf, type Variant, whiteOf } from "./balls.ts";
import { Body } from "./physics/body.ts";
import { clearance } from "./physics/clearance.ts";
import { type Stroke, strike } from "./physics/cue.ts";
import { type Run, simulate, type Watcher } from "./physics/simulate.ts";
import type { Point } from "./physics/table.ts";
import { placeWhite, type Setting } from "./placing.ts";

/** What a player says before a shot, in the American games. */
export interface Declared {
  /** In eight-ball: the index of the pocket that is called for the 8. */
  pocket?: number | undefined;
  /** In nine-ball: that this is a push-out. */
  pushOut?: boolean | undefined;
}

/** A stroke as a player asks for it. With no elevation, the cue is raised as little as it can be. */
export interface Shot
  extends Pick<Stroke, "angle" | "power">,
    Partial<Omit<Stroke, "angle" | "power">>,
    Declared {
  type: "shot";
  /** Where to play a cue ball in hand from. */
  from?: Point;
}

/** A shot that can be played: the balls as they stand when the cue arrives, and the whole stroke. */
export interface Address {
  balls: Ball[];
  stroke: Stroke;
  variant?: Variant;
}

export interface Played extends Run {
  /** Events go by the indices of these. */
  before: readonly Ball[];
  /** Those left on the table, in the same order. */
  after: Ball[];
}

export function address(position: Ball[], shot: Shot, setting: Setting = {}): Result<Address> {
  const { variant } = setting;
  const placed = shot.from ? placeWhite(position, shot.from, setting) : ok(position);
  if (!placed.ok) return placed;
  const balls = placed.value;
  const { angle, power, side = 0, height = 0 } = shot;
  const { least, over } = clearance(whiteOf(balls), balls, { angle, side, height }, physicsOf(variant));
  const { elevation = least } = shot;
  if (elevation >= least)
    return ok({ balls, stroke: { angle, power, side, height, elevation }, ...(variant && { variant }) });
  const obstacle = over === "cushion" ? "cushion" : "ball";
  return refuse("cue-blocked", "pool.cue-blocked", { obstacle, least });
}

/** Reused by every shot, since making them would take as long as a simple shot does. */
const spare = Array.from({ length: MOST_BALLS }, () => new Body());

export function shoot({ balls, stroke, variant }: Address, watch?: Watcher): Played {
  const physics = physicsOf(variant);
  const bodies = balls.map((ball, i) =>
    spare[i]!.place(i, isWhite(ball) ? physics.cueBall : physics.objectBall, ball.x, ball.y),
  );
  strike(bodies[balls.findIndex(isWhite)]!, stroke, physics);
  const { events, seconds, steps } = simulate(bodies, physics, watch);
  const after: Ball[] = [];
  for (const { index, phase, t, x, y } of bodies) {
    const ball = balls[index]!;
    const { colour, number } = ball;
    if (phase !== "potted") after.push(t === 0 ? ball : number ? { colour, number, x, y } : { colour, x, y });
  }
  return { events, seconds, steps, before: balls, after };
}

export const pottedIn = ({ events, before }: Pick<Played, "events" | "before">): Ball[] =>
  events.filter(({ type }) => type === "pot").map(({ ball }) => before[ball]!);

/** All that a referee needs of a shot. */
export type Witnessed = Pick<Played, "before" | "events" | "after">;

/** The ball that the cue ball met first, by its index, and where that comes among the events. */
export function firstHit({ before, events }: Witnessed): { ball: number; event: number } | undefined {
  const white = before.findIndex(isWhite);
  const event = events.findIndex(
    ({ type, ball, other }) => type === "hit" && (ball === white || other === white),
  );
  const hit = events[event];
  return hit && { ball: hit.ball === white ? hit.other : hit.ball, event };
}

/** How many different object balls met a cushion or a jaw. */
export const countCushioned = ({ before, events }: Witnessed): number =>
  new Set(
    events.filter(({ type, ball }) => type === "cushion" && !isWhite(before[ball]!)).map(({ ball }) => ball),
  ).size;

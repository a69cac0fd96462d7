// Several contacts at once. Taken a pair at a time, a pack would break like a Newton's cradle, so the whole
// group is squeezed through Hertz springs. That takes under a millisecond and is treated as an instant:
// velocities and spins change, and positions and lines of centres do not.
import { type Body, xAt, yAt } from "./body.ts";
import { closingSpeed, frictionBetween, pushApart, reducedMass } from "./collision.ts";
import { LEAST_IMPACT, type Physics } from "./constants.ts";
import { press, restitutionAt } from "./cushion.ts";
import type { ShotEvent } from "./events.ts";
import { clamp, length } from "./maths.ts";
import { rubberWithin, type Table } from "./table.ts";

/** Force is stiffness × overlap^1.5. This keeps two balls that meet at 2 m/s together for 0.2 ms. */
const BALL_STIFFNESS = 3.67e8;
const RUBBER_STIFFNESS = BALL_STIFFNESS / 30;
const STEPS_A_CONTACT = 20;
const MOST_STEPS = 1000;
/** In mm. Less gives no force worth working out, and far less would underflow. */
const LEAST_OVERLAP = 1e-6;

/** Hertz's time of contact falls as the fifth root of speed, for which the power 3/16 is near enough. */
function contactSeconds(speed: number): number {
  const fourthRoot = Math.sqrt(Math.sqrt(speed / 2000));
  return (0.0002 * Math.sqrt(Math.sqrt(fourthRoot))) / fourthRoot;
}

/** Between two balls, or between a ball and the rubber when `b` is null. */
class Spring {
  readonly a: Body;
  readonly b: Body | null;
  nx = 0;
  ny = 0;
  overlap = 0;
  impulse = 0;
  touched = false;
  friction = 0;
  /** The force while it relaxes, over the force while it was squeezed: the square of the restitution. */
  rebound = 0;

  constructor(a: Body, b: Body | null, nx: number, ny: number, gap: number) {
    this.a = a;
    this.b = b;
    this.nx = nx;
    this.ny = ny;
    this.overlap = -Math.max(gap, 0);
  }
}

export interface Cluster {
  members: Body[];
  springs: Spring[];
}

/** Everything that an impact of `a` on `b` at `speed` could reach while it lasts, directly or through others. */
export function gather(table: Table, a: Body, b: Body, speed: number, bodies: Body[], now: number): Cluster {
  const reach = speed * contactSeconds(speed);
  const members = [a, b];
  const springs: Spring[] = [];
  for (let i = 0; i < members.length; i++) {
    const member = members[i]!;
    const x = xAt(member, now);
    const y = yAt(member, now);
    const span = member.radius + reach + 1;
    for (let j = 0; j < bodies.length; j++) {
      const other = bodies[j]!;
      // A ball's box holds it for the whole of its piece, so most are ruled out without being placed.
      if (
        +(other.left > x + span) |
        +(other.right < x - span) |
        +(other.bottom > y + span) |
        +(other.top < y - span)
      )
        continue;
      const touching = member.radius + other.radius;
      const dx = xAt(other, now) - x;
      if (Math.abs(dx) > touching + reach || other.phase === "potted") continue;
      const dy = yAt(other, now) - y;
      const apart = length(dx, dy);
      if (apart > touching + reach) continue;
      const known = members.indexOf(other);
      if (known < 0) members.push(other);
      if (known < 0 || known > i)
        springs.push(new Spring(member, other, dx / apart, dy / apart, apart - touching));
    }
    for (const { nx, ny, distance } of rubberWithin(table, x, y, member.radius + reach)) {
      springs.push(new Spring(member, null, nx, ny, distance - member.radius));
    }
  }
  return { members, springs };
}

function touch(spring: Spring, speed: number, physics: Physics, events: ShotEvent[]): void {
  const { a, b, nx, ny } = spring;
  const restitution = b ? physics.contact.restitution : restitutionAt(speed, physics.cushion);
  spring.rebound = restitution * restitution;
  spring.friction = b ? frictionBetween(a, b, nx, ny, physics) : 0;
  if (speed < LEAST_IMPACT) return;
  spring.touched = true;
  events.push({ type: b ? "hit" : "cushion", t: a.t, ball: a.index, other: b ? b.index : -1, speed });
}

/** Runs until no spring is squeezed. The members must have been advanced to the moment of impact. */
export function squeeze({ springs }: Cluster, physics: Physics, events: ShotEvent[]): void {
  const fastest = springs.reduce(
    (most, { a, b, nx, ny }) => Math.max(most, b ? closingSpeed(a, b, nx, ny) : 0),
    0,
  );
  const dt = contactSeconds(fastest) / STEPS_A_CONTACT;
  const squeezed = springs.slice();
  for (let step = 0, count = 1; count > 0 && step < MOST_STEPS; step++) {
    count = 0;
    for (let i = 0; i < springs.length; i++) {
      const spring = springs[i]!;
      const { a, b, nx, ny } = spring;
      const closing = b ? (a.vx - b.vx) * nx + (a.vy - b.vy) * ny : a.vx * nx + a.vy * ny;
      spring.overlap += closing * dt;
      if (spring.overlap < LEAST_OVERLAP) continue;
      if (!spring.touched) touch(spring, closing, physics, events);
      const full = (b ? BALL_STIFFNESS : RUBBER_STIFFNESS) * spring.overlap * Math.sqrt(spring.overlap) * dt;
      const stillClosing = clamp((closing * (b ? reducedMass(a, b) : a.mass)) / full, 0, 1);
      spring.impulse = full * (spring.rebound + (1 - spring.rebound) * stillClosing);
      squeezed[count++] = spring;
    }
    for (let i = 0; i < count; i++) {
      const { a, b, nx, ny, impulse, friction } = squeezed[i]!;
      if (b) pushApart(a, b, nx, ny, impulse, friction);
      else press(a, nx, ny, impulse / a.mass, physics.cushion);
    }
  }
}

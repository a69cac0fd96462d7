// A ball on the cloth, between impacts.
import { type Body, xAt, yAt } from "./body.ts";
import { GRAVITY, type Physics, SPIN_GAIN } from "./constants.ts";
import { clamp, length } from "./maths.ts";

type Cloth = Physics["cloth"];

/** A speed that is only rounding error. */
const STILL = 1e-6;
/** Below this speed a ball has under 15 mm left to roll, and does so in a straight line. */
const LAST_PIECE = 60;
/** The speed of a ball's equator at which side spin drifts it the most. */
const FULL_DRIFT = 1500;

/** Spin about the vertical dies away steadily whatever the ball does, so it never ends a piece. */
export function spinAfter(wz: number, seconds: number, cloth: Cloth): number {
  const lost = cloth.spinDecay * seconds;
  return wz > lost ? wz - lost : wz < -lost ? wz + lost : 0;
}

/** Moves a ball along its piece to time `t`. */
export function advance(body: Body, t: number, cloth: Cloth): void {
  const seconds = t - body.t;
  body.x = xAt(body, t);
  body.y = yAt(body, t);
  body.vx += body.ax * seconds;
  body.vy += body.ay * seconds;
  body.wx += body.awx * seconds;
  body.wy += body.awy * seconds;
  body.wz = spinAfter(body.wz, seconds, cloth);
  body.t = t;
}

/** Starts the piece that follows from a ball's velocity and spin. */
export function launch(body: Body, cloth: Cloth): void {
  const slipX = body.vx - body.radius * body.wy;
  const slipY = body.vy + body.radius * body.wx;
  body.vz = 0;
  if (slipX * slipX + slipY * slipY > STILL * STILL) slide(body, slipX, slipY, cloth);
  else if (body.vx * body.vx + body.vy * body.vy > STILL * STILL) roll(body, cloth);
  else rest(body);
}

/** Friction opposes the slip, whose direction never changes, so the path is a parabola (Coriolis, 1835). */
function slide(body: Body, slipX: number, slipY: number, cloth: Cloth): void {
  const slip = length(slipX, slipY);
  const friction = cloth.sliding * GRAVITY;
  body.phase = "sliding";
  body.ax = (-friction * slipX) / slip;
  body.ay = (-friction * slipY) / slip;
  body.awx = (SPIN_GAIN * body.ay) / body.radius;
  body.awy = (-SPIN_GAIN * body.ax) / body.radius;
  lasts(body, slip / ((1 + SPIN_GAIN) * friction));
}

/** The nap bends a roll, so each piece covers a quarter of the time left, resisted as at its midpoint. */
function roll(body: Body, cloth: Cloth): void {
  const { vx, vy, radius } = body;
  const speed = length(vx, vy);
  const resistance = cloth.rolling * GRAVITY;
  const headX = vx / speed;
  const headY = vy / speed;
  body.phase = "rolling";
  if (speed < LAST_PIECE || (cloth.nap === 0 && cloth.napDrift === 0)) {
    const slowing = resistance * (1 - cloth.nap * headX);
    body.ax = -slowing * headX;
    body.ay = -slowing * headY;
    lasts(body, speed / slowing);
  } else {
    const seconds = speed / (4 * resistance);
    // With the nap a ball drifts towards the side that was struck, and against the nap away from it.
    const side = spinAfter(body.wz, seconds / 2, cloth) * radius;
    const drift = cloth.napDrift * headX * clamp(side / FULL_DRIFT, -1, 1);
    const pullX = cloth.nap + drift * headY;
    const pullY = -drift * headX;
    const midX = 7 * headX + pullX;
    const midY = 7 * headY + pullY;
    const mid = length(midX, midY);
    body.ax = resistance * (pullX - midX / mid);
    body.ay = resistance * (pullY - midY / mid);
    lasts(body, seconds);
  }
  body.wx = -vy / radius;
  body.wy = vx / radius;
  body.awx = -body.ay / radius;
  body.awy = body.ax / radius;
}

export function rest(body: Body): void {
  body.phase = "resting";
  body.vx = body.vy = body.ax = body.ay = body.wx = body.wy = body.awx = body.awy = 0;
  body.until = Infinity;
  body.left = body.x - body.radius;
  body.right = body.x + body.radius;
  body.bottom = body.y - body.radius;
  body.top = body.y + body.radius;
}

/** A parabola stays within the triangle of its ends and the point where their tangents cross. */
function lasts(body: Body, seconds: number): void {
  const { x, y, radius } = body;
  const crossX = x + (body.vx * seconds) / 2;
  const crossY = y + (body.vy * seconds) / 2;
  body.until = body.t + seconds;
  const endX = xAt(body, body.until);
  const endY = yAt(body, body.until);
  body.left = Math.min(x, crossX, endX) - radius;
  body.right = Math.max(x, crossX, endX) + radius;
  body.bottom = Math.min(y, crossY, endY) - radius;
  body.top = Math.max(y, crossY, endY) + radius;
}

// Finds the next thing that will happen to a ball.
import { type Body, xAt, yAt } from "./body.ts";
import { length } from "./maths.ts";
import { type Circle, distanceTo, isAlongside, type Table } from "./table.ts";

/** A gap that counts as touching, in mm. */
const TOUCHING = 1e-7;
/** Parting more slowly than this, in mm/s, two things that are pressed together have not parted. */
const LEANING = 1e-3;

/** When `gap + rate t + acceleration t² / 2` next falls through zero. */
function timeToClose(gap: number, rate: number, acceleration: number): number {
  const discriminant = rate * rate - 2 * acceleration * gap;
  if (rate >= 0) {
    return acceleration < 0 ? (rate + Math.sqrt(Math.max(0, discriminant))) / -acceleration : Infinity;
  }
  if (gap <= 0) return 0;
  return discriminant < 0 ? Infinity : (2 * gap) / (Math.sqrt(discriminant) - rate);
}

/**
 * When a point with constant acceleration first comes within `reach` of the origin, if before `limit`.
 * It cannot do so before it crosses the circle's nearest tangent, so stepping from one such crossing to
 * the next never passes a contact, and converges as Newton's method does. No quartic is solved.
 */
function timeToReach(
  x: number,
  y: number,
  vx: number,
  vy: number,
  ax: number,
  ay: number,
  reach: number,
  limit: number,
): number {
  for (let t = 0; t <= limit; ) {
    const px = x + t * (vx + (ax * t) / 2);
    const py = y + t * (vy + (ay * t) / 2);
    const distance = length(px, py);
    const gap = distance - reach;
    const rate = (px * (vx + ax * t) + py * (vy + ay * t)) / distance;
    const acceleration = (px * ax + py * ay) / distance;
    if (gap < TOUCHING && (rate < 0 || (rate < LEANING && acceleration < 0))) return t;
    const step = timeToClose(Math.max(gap, 0), rate, acceleration);
    if (step === Infinity) break;
    t += step;
  }
  return Infinity;
}

function expect(body: Body, next: Body["next"], target: number, at: number): void {
  if (at >= body.nextAt) return;
  body.next = next;
  body.target = target;
  body.nextAt = at;
}

const sweeps = (body: Body, { x, y, radius }: Circle) =>
  body.left <= x + radius && body.right >= x - radius && body.bottom <= y + radius && body.top >= y - radius;

function predictTable({ faces, jaws, pockets }: Table, body: Body, now: number): void {
  const { ax, ay, radius } = body;
  const x = xAt(body, now);
  const y = yAt(body, now);
  const vx = body.vx + ax * (now - body.t);
  const vy = body.vy + ay * (now - body.t);
  for (let i = 0; i < faces.length; i++) {
    const cushion = faces[i]!;
    const { nx, ny } = cushion;
    if (distanceTo(cushion, nx > 0 ? body.right : body.left, ny > 0 ? body.top : body.bottom) > 0) continue;
    const at = now + timeToClose(distanceTo(cushion, x, y) - radius, -nx * vx - ny * vy, -nx * ax - ny * ay);
    if (at < body.nextAt && isAlongside(cushion, xAt(body, at), yAt(body, at)))
      expect(body, "cushion", i, at);
  }
  for (let i = 0; i < jaws.length; i++) {
    const jaw = jaws[i]!;
    if (!sweeps(body, jaw)) continue;
    const reach = jaw.radius + radius;
    expect(body, "jaw", i, now + timeToReach(x - jaw.x, y - jaw.y, vx, vy, ax, ay, reach, body.nextAt - now));
  }
  for (let i = 0; i < pockets.length; i++) {
    const fall = pockets[i]!;
    if (!sweeps(body, fall)) continue;
    const seconds = timeToReach(x - fall.x, y - fall.y, vx, vy, ax, ay, fall.radius, body.nextAt - now);
    expect(body, "pocket", i, now + seconds);
  }
}

function predictBall(a: Body, b: Body, now: number): void {
  const seconds = timeToReach(
    xAt(a, now) - xAt(b, now),
    yAt(a, now) - yAt(b, now),
    a.vx + a.ax * (now - a.t) - (b.vx + b.ax * (now - b.t)),
    a.vy + a.ay * (now - a.t) - (b.vy + b.ay * (now - b.t)),
    a.ax - b.ax,
    a.ay - b.ay,
    a.radius + b.radius,
    Math.min(a.nextAt, b.until) - now,
  );
  if (now + seconds >= a.nextAt) return;
  expect(a, "ball", b.index, now + seconds);
  b.expectedBy |= 1 << a.index;
}

/** Sets a ball's `next`, `target` and `nextAt`, supposing that every other ball keeps to its piece. */
export function predict(table: Table, body: Body, bodies: Body[], now: number): void {
  body.next = "piece";
  body.nextAt = body.until;
  if (body.phase === "potted") return;
  const { left, right, bottom, top } = body;
  const moving = body.phase !== "resting";
  if (moving && (left <= 0 || right >= table.length || bottom <= 0 || top >= table.width))
    predictTable(table, body, now);
  for (let i = 0; i < bodies.length; i++) {
    const other = bodies[i]!;
    // As one branch, which a processor can predict, and not as four that it cannot.
    if (+(other.left > right) | +(other.right < left) | +(other.bottom > top) | +(other.top < bottom))
      continue;
    if (other === body || other.phase === "potted" || (!moving && other.phase === "resting")) continue;
    predictBall(body, other, now);
  }
}

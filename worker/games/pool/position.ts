// Balls at rest, and where they may be.

import { ok, type Result, refuse } from "#lib/result.ts";
import { message } from "#messages/message.ts";
import {
  type Ball,
  colourOf,
  countOf,
  ENGLISH_COLOURS,
  HIGHEST,
  isOn,
  physicsOf,
  radiusOf,
  type Target,
  type Variant,
  whiteOf,
} from "./balls.ts";
import type { Physics } from "./physics/constants.ts";
import { length } from "./physics/maths.ts";
import { isInside, type Point, rubberWithin } from "./physics/table.ts";

/** Lets balls be frozen together, or to a line, despite rounding. In mm. */
export const SLACK = 1e-5;

export const distance = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

export function isOnTable(ball: Ball, physics: Physics): boolean {
  const { table } = physics;
  return (
    isInside(table, ball.x, ball.y, -table.shelf) &&
    rubberWithin(table, ball.x, ball.y, radiusOf(ball.colour, physics) - SLACK).length === 0 &&
    table.pockets.every((pocket) => distance(ball, pocket) >= pocket.radius)
  );
}

export const overlaps = (a: Ball, b: Ball, physics: Physics): boolean =>
  distance(a, b) < radiusOf(a.colour, physics) + radiusOf(b.colour, physics) - SLACK;

export function describeBall({ colour, number, x, y }: Ball) {
  const place = { x: +x.toFixed(1), y: +y.toFixed(1) };
  return number === undefined
    ? message("pool.ball", { colour, ...place })
    : message("pool.numbered-ball", { number, ...place });
}

function belongs({ colour, number }: Ball, variant: Variant): boolean {
  if (number === undefined)
    return variant ? colour === "white" : ENGLISH_COLOURS.some((one) => one === colour);
  return variant !== undefined && number >= 1 && number <= HIGHEST[variant] && colour === colourOf(number);
}

export function checkPosition(balls: Ball[], variant?: Variant): Result<Ball[]> {
  const physics = physicsOf(variant);
  const whites = countOf(balls, "white");
  if (whites === 0) return refuse("no-cue-ball", "pool.no-cue-ball");
  if (whites > 1) return refuse("extra-cue-ball", "pool.extra-cue-ball");
  const stranger = balls.find((ball) => !belongs(ball, variant));
  if (stranger)
    return refuse("wrong-variant", "pool.foreign-ball", {
      ball: describeBall(stranger),
      variant: variant ?? "english",
    });
  for (const [i, ball] of balls.entries()) {
    const [earlier, { number }] = [balls.slice(0, i), ball];
    if (number && earlier.some((other) => other.number === number))
      return refuse("repeated-ball", "pool.repeated-ball", { number });
    if (!isOnTable(ball, physics)) return refuse("off-table", "pool.off-table", { ball: describeBall(ball) });
    const under = earlier.find((other) => overlaps(ball, other, physics));
    if (under)
      return refuse("overlap", "pool.overlap", { ball: describeBall(ball), under: describeBall(under) });
  }
  return ok(balls);
}

/** Whether a straight path comes nearer than `reach` to `centre`, other than by starting there and leaving. */
export function passesWithin(from: Point, to: Point, centre: Point, reach: number): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const px = centre.x - from.x;
  const py = centre.y - from.y;
  const ahead = px * dx + py * dy;
  if (ahead <= 0) return false;
  const share = Math.min(1, ahead / (dx * dx + dy * dy));
  const missX = px - share * dx;
  const missY = py - share * dy;
  return missX * missX + missY * missY < (reach - SLACK) * (reach - SLACK);
}

/** Whether none of these balls can be hit centre to centre. Such balls do not hide each other. */
export function isSnookered(balls: readonly Ball[], on: readonly Target[], physics: Physics): boolean {
  const white = whiteOf(balls);
  const touching = physics.cueBall.radius + physics.objectBall.radius;
  const blockers = balls.filter((ball) => ball !== white && !isOn(ball, on));
  return !balls.some((ball) => {
    if (!isOn(ball, on)) return false;
    const share = Math.max(0, 1 - touching / distance(white, ball));
    const contact = { x: white.x + (ball.x - white.x) * share, y: white.y + (ball.y - white.y) * share };
    return (
      !blockers.some((blocker) => passesWithin(white, contact, blocker, touching)) &&
      !physics.table.jaws.some((jaw) =>
        passesWithin(white, contact, jaw, jaw.radius + physics.cueBall.radius),
      )
    );
  });
}

/** Whether the object balls still stand in their pack. */
export function isRacked({ balls, variant }: { balls: readonly Ball[]; variant?: Variant }): boolean {
  const { table, objectBall } = physicsOf(variant);
  const isInPack = (ball: Ball) => distance(ball, table.spot) < 8.1 * objectBall.radius;
  return balls.filter(isInPack).length >= (variant ? HIGHEST[variant] : 15);
}

// Balls at rest, and where they may be.

import { ok, type Result, refuse } from "#lib/result.ts";
import { message } from "#messages/message.ts";
import { ENGLISH } from "./physics/constants.ts";
import { length } from "./physics/maths.ts";
import { D, isInside, JAWS, POCKETS, type Point, rubberWithin } from "./physics/table.ts";

export const COLOURS = ["white", "red", "yellow", "black"] as const;
export type Colour = (typeof COLOURS)[number];
export const OBJECT_BALLS: readonly Colour[] = COLOURS.slice(1);
/** What a player can be on, other than the black. */
export type Suit = "red" | "yellow";

export interface Ball extends Point {
  colour: Colour;
}

export const MOST_BALLS = 16;
/** Lets balls be frozen together, or to a line, despite rounding. In mm. */
const SLACK = 1e-5;

export const radiusOf = (colour: Colour): number =>
  (colour === "white" ? ENGLISH.cueBall : ENGLISH.objectBall).radius;

export const isWhite = (ball: Ball): boolean => ball.colour === "white";
export const whiteOf = (balls: readonly Ball[]): Ball => balls.find(isWhite)!;
export const distance = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);
export const countOf = (balls: readonly Ball[], colour: Colour): number =>
  balls.filter((ball) => ball.colour === colour).length;

export const isInD = (point: Point): boolean =>
  point.x <= D.x + SLACK && distance(point, D) <= D.radius + SLACK;

export const isOnTable = (ball: Ball): boolean =>
  isInside(ball.x, ball.y, 0) &&
  rubberWithin(ball.x, ball.y, radiusOf(ball.colour) - SLACK).length === 0 &&
  POCKETS.every((pocket) => distance(ball, pocket) >= pocket.radius);

export const overlaps = (a: Ball, b: Ball): boolean =>
  distance(a, b) < radiusOf(a.colour) + radiusOf(b.colour) - SLACK;

const describe = ({ colour, x, y }: Ball) =>
  message("pool.ball", { colour, x: +x.toFixed(1), y: +y.toFixed(1) });

export function checkPosition(balls: Ball[]): Result<Ball[]> {
  const whites = countOf(balls, "white");
  if (whites === 0) return refuse("no-cue-ball", "pool.no-cue-ball");
  if (whites > 1) return refuse("extra-cue-ball", "pool.extra-cue-ball");
  for (const [i, ball] of balls.entries()) {
    if (!isOnTable(ball)) return refuse("off-table", "pool.off-table", { ball: describe(ball) });
    const under = balls.slice(0, i).find((other) => overlaps(ball, other));
    if (under) return refuse("overlap", "pool.overlap", { ball: describe(ball), under: describe(under) });
  }
  return ok(balls);
}

/** The balls with the cue ball moved to a place in the D. */
export function placeWhite(balls: readonly Ball[], { x, y }: Point): Result<Ball[]> {
  const white: Ball = { colour: "white", x, y };
  if (!isInD(white)) return refuse("outside-d", "pool.outside-d");
  const under = balls.find((ball) => !isWhite(ball) && overlaps(ball, white));
  if (under) return refuse("overlap", "pool.cue-ball-overlaps", { under: describe(under) });
  return ok(balls.map((ball) => (isWhite(ball) ? white : ball)));
}

/** Places in the D, nearest its usual spot first. Fifteen balls cannot cover them all. */
const PLACES_IN_D: Point[] = Array.from({ length: 16 * 31 }, (_, i) => ({
  x: D.x - 10 * (i % 16),
  y: D.y + 10 * ((i >> 4) - 15),
}))
  .filter(isInD)
  .sort((a, b) => distance(a, { x: D.x - 40, y: D.y }) - distance(b, { x: D.x - 40, y: D.y }));

/** The balls with the cue ball, wherever it was, at a free place in the D. */
export function withWhiteInD(balls: readonly Ball[]): Ball[] {
  const others = balls.filter((ball) => !isWhite(ball));
  const isFree = (place: Point) => !others.some((ball) => overlaps(ball, { colour: "white", ...place }));
  return [{ colour: "white", ...PLACES_IN_D.find(isFree)! }, ...others];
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

/** Whether no ball of these colours can be hit centre to centre. Such balls do not hide each other. */
export function isSnookered(balls: readonly Ball[], on: readonly Colour[]): boolean {
  const white = whiteOf(balls);
  const touching = radiusOf("white") + radiusOf("black");
  const blockers = balls.filter((ball) => ball !== white && !on.includes(ball.colour));
  return !balls.some((ball) => {
    if (!on.includes(ball.colour)) return false;
    const share = Math.max(0, 1 - touching / distance(white, ball));
    const contact = { x: white.x + (ball.x - white.x) * share, y: white.y + (ball.y - white.y) * share };
    return (
      !blockers.some((blocker) => passesWithin(white, contact, blocker, touching)) &&
      !JAWS.some((jaw) => passesWithin(white, contact, jaw, jaw.radius + radiusOf("white")))
    );
  });
}

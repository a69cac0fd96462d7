// The aiming lines. They come from playing the shot, so they show squirt, swerve and throw.

import { isOn, isWhite, type Target } from "#games/pool/balls.ts";
import type { Piece } from "#games/pool/physics/body.ts";
import type { Point } from "#games/pool/physics/table.ts";
import { distance } from "#games/pool/position.ts";
import type { Guide } from "../draw/picture.ts";
import type { Address, PoolRules } from "../rules.ts";
import { pieceAt, placeAt, trace } from "./trajectory.ts";

/** In mm: between a line's points, and how much is shown after the first contact. */
const STEP = 8;
const ONWARD = 170;
const OBJECT = 210;

export function path(track: Piece[], from: number, until: number, most: number): Point[] {
  let last = placeAt(track, from);
  const points = [last];
  for (let t = from, left = most; t < until && left > 0.5; ) {
    const piece = pieceAt(track, t);
    const speed = Math.hypot(piece.vx + piece.ax * (t - piece.t), piece.vy + piece.ay * (t - piece.t));
    t = Math.min(until, t + Math.min(0.04, Math.min(STEP, left) / speed));
    const next = placeAt(track, t);
    left -= distance(last, next);
    points.push(next);
    last = next;
  }
  return points;
}

/** What a path that stops short lacks of the usual length. */
function lineBeyond(object: Point[]): Point[] {
  const [from, to] = [object[0], object.at(-1)];
  const run = from && to ? distance(from, to) : 0;
  if (!from || !to || run === 0 || run > OBJECT - STEP) return [];
  return [to, { x: from.x + ((to.x - from.x) * OBJECT) / run, y: from.y + ((to.y - from.y) * OBJECT) / run }];
}

/** `allowed` are the balls that may be hit first. It also names the ball that will be, if it comes first. */
export function guideFor(
  rules: PoolRules,
  address: Address,
  allowed: readonly Target[],
): Guide & { target?: number } {
  const { events, tracks, seconds, balls } = trace(rules, address);
  const white = balls.findIndex(isWhite);
  const track = tracks[white] ?? [];
  const [first] = events;
  const contact = first?.t ?? seconds;
  const lines = {
    approach: path(track, 0, contact, Infinity),
    ghost: placeAt(track, contact),
    onward: path(track, contact, seconds, ONWARD),
  };
  if (first?.type !== "hit") return { ...lines, object: [], foul: false };
  const target = first.ball === white ? first.other : first.ball;
  const cannon = events.find(
    (event) => event !== first && event.type === "hit" && (event.ball === target || event.other === target),
  );
  const object = path(tracks[target] ?? [], contact, cannon?.t ?? seconds, OBJECT);
  const rollsFree = !events.some((event) => event !== first && (event === cannon || event.ball === target));
  const beyond = rollsFree ? lineBeyond(object) : [];
  const ball = balls[target];
  return { ...lines, object, beyond, target, foul: !ball || !isOn(ball, allowed) };
}

// Putting a ball back on the table: the cue ball in hand, and a ball that is spotted.
import { ok, type Result, refuse } from "#lib/result.ts";
import { type Ball, isWhite, physicsOf, type Variant } from "./balls.ts";
import { AMERICAN, ENGLISH } from "./physics/constants.ts";
import { D } from "./physics/english-table.ts";
import type { Point, Table } from "./physics/table.ts";
import { describeBall, distance, isOnTable, overlaps, SLACK } from "./position.ts";

/** What decides where a cue ball in hand may go. Any view will do. */
export interface Setting {
  variant?: Variant;
  breaking?: unknown;
}

/** The kitchen is behind the head string. */
export type Zone = "d" | "kitchen" | "anywhere";

export const zoneOf = ({ variant, breaking }: Setting): Zone =>
  !variant ? "d" : breaking ? "kitchen" : "anywhere";

export function isInZone(point: Point, zone: Zone): boolean {
  if (zone === "d") return point.x <= D.x + SLACK && distance(point, D) <= D.radius + SLACK;
  return zone === "anywhere" || point.x <= AMERICAN.table.baulk + SLACK;
}

/** The balls with the cue ball moved to a place where it may be. */
export function placeWhite(balls: readonly Ball[], { x, y }: Point, setting: Setting = {}): Result<Ball[]> {
  const white: Ball = { colour: "white", x, y };
  const [zone, physics] = [zoneOf(setting), physicsOf(setting.variant)];
  if (!isInZone(white, zone))
    return zone === "d"
      ? refuse("outside-d", "pool.outside-d")
      : refuse("outside-kitchen", "pool.outside-kitchen");
  if (!isOnTable(white, physics)) return refuse("off-table", "pool.off-table", { ball: describeBall(white) });
  const under = balls.find((ball) => !isWhite(ball) && overlaps(ball, white, physics));
  if (under) return refuse("overlap", "pool.cue-ball-overlaps", { under: describeBall(under) });
  return ok(balls.map((ball) => (isWhite(ball) ? white : ball)));
}

/** Twenty-one places behind the line, too far apart for any ball to cover two. */
const placesBehind = ({ baulk, width }: Table): Point[] =>
  [0, 1, 2].flatMap((row) =>
    [0, 1, -1, 2, -2, 3, -3].map((n) => ({ x: baulk - 40 - 120 * row, y: width / 2 + 120 * n })),
  );

/** Places in the D, nearest its usual spot first. */
const PLACES_IN_D: Point[] = Array.from({ length: 16 * 31 }, (_, i) => ({
  x: D.x - 10 * (i % 16),
  y: D.y + 10 * ((i >> 4) - 15),
}))
  .filter((place) => isInZone(place, "d"))
  .sort((a, b) => distance(a, { x: D.x - 40, y: D.y }) - distance(b, { x: D.x - 40, y: D.y }));

const ENGLISH_PLACES = [...PLACES_IN_D, ...placesBehind(ENGLISH.table)];
const AMERICAN_PLACES = placesBehind(AMERICAN.table);

/** The balls with the cue ball, wherever it was, at a free place in the D or the kitchen. */
export function withWhiteInHand(balls: readonly Ball[], variant: Variant): Ball[] {
  const physics = physicsOf(variant);
  const others = balls.filter((ball) => !isWhite(ball));
  const isFree = (place: Point) =>
    !others.some((ball) => overlaps(ball, { colour: "white", ...place }, physics));
  return [{ colour: "white", ...(variant ? AMERICAN_PLACES : ENGLISH_PLACES).find(isFree)! }, ...others];
}

/** On the foot spot, or as near behind it on the long string as there is room, or failing that in front. */
export function withSpotted(balls: readonly Ball[], ball: Ball): Ball[] {
  const { spot } = AMERICAN.table;
  const apart = 2 * AMERICAN.objectBall.radius + 0.1;
  const beside = balls.flatMap(({ x, y }) => {
    const square = apart * apart - (y - spot.y) * (y - spot.y);
    return square > 0 ? [x + Math.sqrt(square), x - Math.sqrt(square)] : [];
  });
  const order = (x: number) => (x >= spot.x ? x : 10 * spot.x - x);
  const spotted = [spot.x, ...beside.sort((a, b) => order(a) - order(b))]
    .map((x) => ({ ...ball, x, y: spot.y }))
    .find((one) => isOnTable(one, AMERICAN) && !balls.some((other) => overlaps(one, other, AMERICAN)));
  return [...balls, spotted!];
}

import type { Random } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { cos, DEGREE, sin } from "../physics/maths.ts";
import { D, type Point } from "../physics/table.ts";
import { type Ball, type Colour, OBJECT_BALLS, placeWhite, whiteOf } from "../position.ts";
import { ballsOn, isFreeShot, nominate } from "../referee.ts";
import type { Move, State, View } from "../state.ts";
import { findAims } from "./aims.ts";
import { LEVELS, type Level } from "./levels.ts";
import { Search } from "./search.ts";
import { appraise } from "./value.ts";

/** Round the edge of the D, and along the baulk line. */
const PLACES: Point[] = [
  ...[90, 120, 150, 180, 210, 240, 270].map((degrees) => ({
    x: D.x + (D.radius - 1) * cos(degrees * DEGREE),
    y: D.y + (D.radius - 1) * sin(degrees * DEGREE),
  })),
  ...[-100, -50, 0, 50, 100].map((across) => ({ x: D.x, y: D.y + across })),
];

function positionsFor({ balls, inHand }: View): Ball[][] {
  const placings = inHand ? PLACES.map((place) => placeWhite(balls, place)) : [];
  return [balls, ...placings.flatMap((placed) => (placed.ok ? [placed.value] : []))];
}

/** A move for whoever's turn it is, from the view alone. */
export function* chooseMove(match: View, level: Level, random: Random): Generator<void, Move> {
  const { balls, call, turn } = match;
  if (match.call === "nominate") {
    const worth = (suit: "red" | "yellow") => appraise(balls, nominate(match, suit), turn, level);
    return { type: "nominate", colour: worth("red") >= worth("yellow") ? "red" : "yellow" };
  }
  const own = match.mode === "match" ? ballsOn(balls, match.colours[turn]) : [...OBJECT_BALLS];
  const positions = positionsFor(match);
  const aimsAt = (on: Colour[]) =>
    match.mode === "match" && match.breaking ? [] : positions.flatMap((one) => findAims(one, on, level));
  const aims = aimsAt(own);
  if (call === "free-shot-b" && aims.every(({ chance }) => chance < 0.3)) return { type: "rerack" };

  // A free shot may also pot one of the opponent's balls, or move any ball at all.
  const others = balls
    .map(({ colour }) => colour)
    .filter((colour) => colour !== "white" && !own.includes(colour));
  const free = isFreeShot(call) ? [...new Set(others)] : [];
  const borrowed = aimsAt(free.filter((colour) => colour !== "black")).map((aim) => ({
    ...aim,
    chance: aim.chance / 3,
  }));

  const chosen = yield* new Search(match, level, random).run(
    positions,
    [...aims, ...borrowed],
    [...own, ...free],
  );
  const { angle, power, side, height } = chosen.stroke;
  const { x, y } = whiteOf(chosen.balls);
  return { type: "shot", angle, power, side, height, ...(chosen.balls !== balls && { from: { x, y } }) };
}

export function bot({ seats, view }: State, seat: Seat, random: Random): Generator<void, Move> {
  const info = seats[seat];
  if (info?.kind !== "bot" || view.mode !== "match") throw new Error(`Seat ${seat} is not a bot's.`);
  return chooseMove(view, LEVELS[info.level - 1]!, random);
}

// In a duel one side's gain is the other's loss, so most lines can be ruled out unplayed.
import type { Random } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { SQUARES } from "../board.ts";
import { movesLeft } from "../moves.ts";
import type { Progress } from "../state.ts";
import { BITS, type Bits, bitOf, EVERY_SQUARE, squareOf } from "./bitboard.ts";
import { Sandbox } from "./sandbox.ts";
import type { Finding } from "./tree.ts";

/** The moves that it looks ahead, which is to the second turn from now of the colour that is to play. */
const HORIZON = 9;
/** More than any lead. */
const UNBOUNDED = 10_000;
/** The moves tried in one slice of work. */
const SLICE = 100_000;

/**
 * Alpha-beta search for the greatest lead at the horizon. The first moves of a line are chosen and the rest are
 * greedy, and more are chosen with each pass, until `budget` moves have been tried.
 */
export function* searchDuel(
  progress: Progress,
  seat: Seat,
  budget: number,
  random: Random,
): Generator<void, Finding> {
  const horizon = Math.min(HORIZON, movesLeft(progress));
  const sandbox = new Sandbox(progress, seat);
  const { spheres } = sandbox;
  /** For each move of a line, the square that was last found best there. It is tried first. */
  const killers = new Int32Array(HORIZON);
  let tried = 0;
  let limit = budget;

  function greedyLead(moves: number): number {
    if (moves === 0) return 0;
    const { points, squares } = sandbox.best;
    tried++;
    if (moves === 1) return points;
    sandbox.play(squares & -squares, points);
    return points - greedyLead(moves - 1);
  }

  /** What the mover gains by this square. It is exact only between `floor` and `ceiling`. */
  function leadAfter(
    square: Bits,
    points: number,
    played: number,
    depth: number,
    floor: number,
    ceiling: number,
  ): number {
    const { turn } = sandbox;
    const red = spheres[0] ?? 0;
    const green = spheres[1] ?? 0;
    const blue = spheres[2] ?? 0;
    const orange = spheres[3] ?? 0;
    tried++;
    sandbox.play(square, points);
    const reply =
      played + 1 < depth
        ? bestLead(played + 1, depth, points - ceiling, points - floor)
        : greedyLead(horizon - depth);
    spheres[0] = red;
    spheres[1] = green;
    spheres[2] = blue;
    spheres[3] = orange;
    sandbox.turn = turn;
    return points - reply;
  }

  function bestLead(played: number, depth: number, floor: number, ceiling: number): number {
    let most = floor;
    let untried = EVERY_SQUARE;
    let among = killers[played] || untried;
    while (untried && tried < limit) {
      let { points, squares } = sandbox.bestAmong(among);
      untried &= ~squares;
      among = untried;
      for (; squares; squares &= squares - 1) {
        const square = squares & -squares;
        const lead = leadAfter(square, points, played, depth, most, ceiling);
        if (lead <= most) continue;
        most = lead;
        killers[played] = square;
        if (most >= ceiling) return most;
      }
    }
    return most;
  }

  const leadOf = (square: Bits, depth: number, floor = -UNBOUNDED) =>
    leadAfter(square, sandbox.pointsFor(square), 0, depth, floor, UNBOUNDED);

  // Of squares that come out alike, the one that scores sooner is kept, and after that, chance decides.
  const start = random.below(SQUARES);
  const squares = [...BITS.slice(start), ...BITS.slice(0, start)].sort(
    (a, b) => sandbox.pointsFor(b) - sandbox.pointsFor(a),
  );
  let best = { square: squares[0] ?? 0, lead: 0, depth: 1 };
  let pausedAt = 0;
  for (let depth = 1; depth <= horizon && tried < limit; depth++) {
    for (const square of new Set([best.square, ...squares])) {
      if (tried - pausedAt > SLICE) {
        pausedAt = tried;
        yield;
      }
      const floor = best.depth === depth && square !== best.square ? best.lead : -UNBOUNDED;
      const lead = leadOf(square, depth, floor);
      if (tried >= limit) break;
      if (lead > floor) best = { square, lead, depth };
    }
  }

  return {
    square: squareOf(best.square),
    leadOver(other) {
      if (bitOf(other) === best.square) return 0;
      limit = Number.POSITIVE_INFINITY;
      return best.lead - leadOf(bitOf(other), best.depth);
    },
  };
}

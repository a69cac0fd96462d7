import type { Random } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { isOn, physicsOf, type Target, whiteOf } from "../balls.ts";
import { type Frame, isFreeShot, opponentOf } from "../frame.ts";
import { isSnookered } from "../position.ts";
import { nominate } from "../referee/referee.ts";
import type { Shot } from "../shot.ts";
import type { Match, State, TableMove, View } from "../state.ts";
import { targetsOf } from "../targets.ts";
import { findAims } from "./aims.ts";
import { drawWobble, shaken } from "./cueing.ts";
import { LEVELS, type Level } from "./levels.ts";
import { positionsFor } from "./places.ts";
import { type Plan, Search } from "./search.ts";
import { appraise } from "./value.ts";

/** With no pot as likely as this after a bad break, it is better to break again. */
const WORTH_PLAYING = 0.3;

const aimsAt = (view: View, on: readonly Target[], level: Level, positions = positionsFor(view)) =>
  view.mode === "match" && view.breaking
    ? []
    : positions.flatMap((balls) => findAims(balls, on, level, view.variant));

/** The choice to make in place of a shot, if the call offers one that is better. */
export function decide(match: Match, level: Level): TableMove | null {
  const { balls, call, turn, variant } = match;
  const worth = (frame: Frame) => appraise(balls, frame, turn, level, variant);
  if (call === "nominate")
    return {
      type: "nominate",
      colour: worth(nominate(match, "red")) >= worth(nominate(match, "yellow")) ? "red" : "yellow",
    };
  const hasNoPot = () => aimsAt(match, targetsOf(match), level).every(({ chance }) => chance < WORTH_PLAYING);
  if (call === "free-shot-b" || call === "illegal-break") return hasNoPot() ? { type: "rerack" } : null;
  if (call !== "pushed-out") return null;
  const isHidden = isSnookered(balls, targetsOf(match), physicsOf(variant));
  const playOn = (seat: Seat) => worth({ ...match, call: "play-on", turn: seat });
  return isHidden || playOn(opponentOf(turn)) > playOn(turn) ? { type: "pass" } : null;
}

/** The shot that would serve best, given a level's errors. */
export function planShot(view: View, level: Level, random: Random): Generator<void, Plan> {
  const { balls, call, variant } = view;
  const own = targetsOf(view);
  const positions = positionsFor(view);
  if (call === "may-push-out" && isSnookered(balls, own, physicsOf(variant)))
    return new Search(view, level, random, { pushOut: true }).run(positions, [], own);

  // A free shot may also pot one of the opponent's balls, or move any ball at all.
  const others = balls.filter((ball) => ball.colour !== "white" && !isOn(ball, own));
  const free = isFreeShot(call) ? [...new Set(others.map(({ colour }) => colour))] : [];
  const borrowed = aimsAt(
    view,
    free.filter((colour) => colour !== "black"),
    level,
    positions,
  ).map((aim) => ({
    ...aim,
    chance: aim.chance / 3,
  }));
  const aims = [...aimsAt(view, own, level, positions), ...borrowed];
  return new Search(view, level, random).run(positions, aims, [...own, ...free]);
}

export function toShot(view: View, { balls, stroke, declared }: Plan): Shot {
  const { angle, power, side, height } = stroke;
  const { x, y } = whiteOf(balls);
  return {
    type: "shot",
    angle,
    power,
    side,
    height,
    ...(balls !== view.balls && { from: { x, y } }),
    ...declared,
  };
}

/** A move for whoever's turn it is, from the view alone. A shot comes off the cue with a fresh error. */
export function* chooseMove(view: View, level: Level, random: Random): Generator<void, TableMove> {
  const decision = view.mode === "match" && decide(view, level);
  if (decision) return decision;
  const plan = yield* planShot(view, level, random);
  return toShot(view, { ...plan, stroke: shaken(plan.stroke, drawWobble(random), level) });
}

export function bot({ seats, view }: State, seat: Seat, random: Random): Generator<void, TableMove> {
  const info = seats[seat];
  if (info?.kind !== "bot" || view.mode !== "match") throw new Error(`Seat ${seat} is not a bot's.`);
  return chooseMove(view, LEVELS[info.level - 1]!, random);
}

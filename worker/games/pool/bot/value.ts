// What a position is worth, as a rough chance of winning the frame.

import type { Seat } from "#games/contract/seats.ts";
import { type Ball, isOn, isWhite, OBJECT_BALLS, type Target, type Variant, whiteOf } from "../balls.ts";
import { type Frame, isFreeShot, opponentOf } from "../frame.ts";
import { clamp } from "../physics/maths.ts";
import { withWhiteInHand } from "../placing.ts";
import { distance } from "../position.ts";
import { rule } from "../referee/ruling.ts";
import type { Declared, Witnessed } from "../shot.ts";
import type { View } from "../state.ts";
import { targetsFor } from "../targets.ts";
import type { Level } from "./levels.ts";
import { chanceOf, fullness, geometryOf, ghostOf, isClear, leeway } from "./lines.ts";

/** Even the best levels plan as if their aim strayed this much, in degrees, so as to leave easy pots. */
const CAUTION = 0.3;
/** The chance of getting through each ball of a clearance: one with a pocket to go to, and one without. */
const OPEN_BALL = 0.95;
const TIED_BALL = 0.68;
/** The chance of a pot for someone who may put the cue ball anywhere. */
const FROM_HAND = 0.93;

/** The chance of potting something next, with a little for having a second choice. */
export function nextPot(
  balls: readonly Ball[],
  on: readonly Target[],
  degrees: number,
  variant?: Variant,
): number {
  const { object, touching, mouths } = geometryOf(variant);
  const white = whiteOf(balls);
  let best = 0;
  let second = 0;
  for (const ball of balls) {
    if (!isOn(ball, on)) continue;
    let own = 0;
    for (const mouth of mouths) {
      const room = leeway(ball, mouth);
      if (room === 0) continue;
      const ghost = ghostOf(ball, mouth, touching);
      const chance = chanceOf(distance(white, ghost), fullness(white, ghost, ball), room, degrees, touching);
      if (chance <= Math.max(own, second)) continue;
      if (isClear(balls, white, ghost, touching, ball) && isClear(balls, ball, mouth, 2 * object))
        own = chance;
    }
    second = Math.max(second, Math.min(best, own));
    best = Math.max(best, own);
  }
  return best + ((1 - best) * second) / 2;
}

/** The chance of clearing up, given a start: a colour and the black, the better colour on an open table, or everything. */
function clearance(balls: readonly Ball[], on: readonly Target[], level: Level, variant: Variant): number {
  const { object, mouths } = geometryOf(variant);
  const hasPocket = (ball: Ball) =>
    mouths.some((mouth) => leeway(ball, mouth) > 0.009 && isClear(balls, ball, mouth, 2 * object));
  const through = (colour: Target) => {
    let chance = 1;
    for (const ball of balls) {
      if (ball.colour === colour) chance *= level.depth < 3 || hasPocket(ball) ? OPEN_BALL : TIED_BALL;
    }
    return chance;
  };
  if (variant === "nine-ball") return through("solid") * through("black") * through("stripe");
  return through("black") * (on[0] === "black" ? 1 : Math.max(...on.map(through)));
}

/** To `seat`, of the balls that a shot left and the call that it earned. */
export function appraise(balls: Ball[], frame: Frame, seat: Seat, level: Level, variant: Variant): number {
  if (frame.call === "wins-frame") return frame.turn === seat ? 1.1 : -0.3;
  if (frame.call === "rebreak") return 0.5;
  if (frame.call === "pushed-out") {
    const choices = [0, 1].map((turn) =>
      appraise(balls, { ...frame, call: "play-on", turn }, seat, level, variant),
    );
    return frame.turn === seat ? Math.max(...choices) : Math.min(...choices);
  }
  const on = frame.colours.map((suit) => targetsFor(balls, suit, variant));
  const clears = on.map((targets) => clearance(balls, targets, level, variant));
  const standing = clamp(0.5 + 0.4 * (clears[seat]! - clears[opponentOf(seat)]!), 0.1, 0.9);

  const isAnywhere = frame.inHand && variant !== undefined;
  const seen = level.depth < 2 ? 0.5 : nextPot(balls, on[frame.turn]!, Math.max(level.aim, CAUTION), variant);
  const missed = isAnywhere
    ? 1 - FROM_HAND
    : (1 - seen) * (frame.chances === 2 ? 0.3 : 1) * (frame.inHand ? 0.5 : 1);
  const hold = (1 - missed) * (0.35 + 0.6 * clears[frame.turn]!);
  if (frame.turn === seat) return standing + (1 - standing) * hold - (frame.chances === 2 ? 0 : 0.04);
  return standing * (1 - hold) - (isFreeShot(frame.call) ? 0.3 : isAnywhere ? 0.2 : 0.08);
}

/** With no opponent, each ball down is worth a half, an in-off costs as much, and the next pot is worth less. */
function appraiseAlone({ before, after }: Witnessed, level: Level, variant: Variant): number {
  const isInOff = !after.some(isWhite);
  const balls = isInOff ? withWhiteInHand(after, variant) : after;
  const next = balls.length === 1 ? 1 : nextPot(balls, OBJECT_BALLS, Math.max(level.aim, CAUTION), variant);
  return (before.length - balls.length - Number(isInOff)) / 2 + 0.4 * next;
}

/** What a shot is worth to whoever played it. */
export function worthOf(view: View, shot: Witnessed, declared: Declared, level: Level): number {
  if (view.mode !== "match") return appraiseAlone(shot, level, view.variant);
  const { frame, balls } = rule(view, shot, declared);
  return appraise(balls, frame, view.turn, level, view.variant);
}

// What a position is worth, as a rough chance of winning the frame.

import type { Seat } from "#games/contract/seats.ts";
import { clamp } from "../physics/maths.ts";
import { type Ball, type Colour, distance, isWhite, OBJECT_BALLS, withWhiteInD } from "../position.ts";
import { ballsOn, type Frame, isFreeShot, opponentOf, referee, type Witnessed } from "../referee.ts";
import type { View } from "../state.ts";
import type { Level } from "./levels.ts";
import { chanceOf, fullness, ghostOf, isClear, leeway, MOUTHS, OBJECT, TOUCHING } from "./lines.ts";

/** Even the best levels plan as if their aim strayed this much, in degrees, so as to leave easy pots. */
const CAUTION = 0.3;
/** The chance of getting through each ball of a clearance: one with a pocket to go to, and one without. */
const OPEN_BALL = 0.95;
const TIED_BALL = 0.68;

/** The chance of potting something next, with a little for having a second choice. */
export function nextPot(balls: readonly Ball[], on: readonly Colour[], degrees: number): number {
  const white = balls.find(isWhite)!;
  let best = 0;
  let second = 0;
  for (const ball of balls) {
    if (!on.includes(ball.colour)) continue;
    let own = 0;
    for (const mouth of MOUTHS) {
      const room = leeway(ball, mouth);
      if (room === 0) continue;
      const ghost = ghostOf(ball, mouth);
      const chance = chanceOf(distance(white, ghost), fullness(white, ghost, ball), room, degrees);
      if (chance <= Math.max(own, second)) continue;
      if (isClear(balls, white, ghost, TOUCHING, ball) && isClear(balls, ball, mouth, 2 * OBJECT))
        own = chance;
    }
    second = Math.max(second, Math.min(best, own));
    best = Math.max(best, own);
  }
  return best + ((1 - best) * second) / 2;
}

const hasPocket = (balls: readonly Ball[], ball: Ball) =>
  MOUTHS.some((mouth) => leeway(ball, mouth) > 0.009 && isClear(balls, ball, mouth, 2 * OBJECT));

/** The chance of clearing a colour and the black, given a start. On an open table, the better colour's. */
function clearance(balls: readonly Ball[], on: readonly Colour[], level: Level): number {
  const through = (colour: Colour) => {
    let chance = 1;
    for (const ball of balls) {
      if (ball.colour === colour) chance *= level.depth < 3 || hasPocket(balls, ball) ? OPEN_BALL : TIED_BALL;
    }
    return chance;
  };
  return through("black") * (on[0] === "black" ? 1 : Math.max(...on.map(through)));
}

/** To `seat`, of the balls that a shot left and the call that it earned. */
export function appraise(after: Ball[], frame: Frame, seat: Seat, level: Level): number {
  if (frame.call === "wins-frame") return frame.turn === seat ? 1.1 : -0.3;
  if (frame.call === "rebreak") return 0.5;
  const balls = after.some(isWhite) ? after : withWhiteInD(after);
  const on = frame.colours.map((suit) => ballsOn(balls, suit));
  const clears = on.map((colours) => clearance(balls, colours, level));
  const standing = clamp(0.5 + 0.4 * (clears[seat]! - clears[opponentOf(seat)]!), 0.1, 0.9);

  const seen = level.depth < 2 ? 0.5 : nextPot(balls, on[frame.turn]!, Math.max(level.aim, CAUTION));
  const missed = (1 - seen) * (frame.chances === 2 ? 0.3 : 1) * (frame.inHand ? 0.5 : 1);
  const hold = (1 - missed) * (0.35 + 0.6 * clears[frame.turn]!);
  if (frame.turn === seat) return standing + (1 - standing) * hold - (frame.chances === 2 ? 0 : 0.04);
  return standing * (1 - hold) - (isFreeShot(frame.call) ? 0.3 : 0.08);
}

/** With no opponent, each ball down is worth a half, an in-off costs as much, and the next pot is worth less. */
function appraiseAlone({ before, after }: Witnessed, level: Level): number {
  const isInOff = !after.some(isWhite);
  const balls = isInOff ? withWhiteInD(after) : after;
  const next = balls.length === 1 ? 1 : nextPot(balls, OBJECT_BALLS, Math.max(level.aim, CAUTION));
  return (before.length - balls.length - Number(isInOff)) / 2 + 0.4 * next;
}

/** What a shot is worth to whoever played it. */
export const worthOf = (view: View, shot: Witnessed, level: Level): number =>
  view.mode === "match"
    ? appraise(shot.after, referee(view, shot), view.turn, level)
    : appraiseAlone(shot, level);

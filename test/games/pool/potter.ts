// A scripted player with a perfect cue action, for tests that need balls potted.

import { type Ball, type Colour, isWhite, whiteOf } from "#games/pool/balls.ts";
import { findAims, towards } from "#games/pool/bot/aims.ts";
import { wrap } from "#games/pool/physics/maths.ts";
import { address, type Played, pottedIn, type Shot, shoot } from "#games/pool/shot.ts";

const ANY: Colour[] = ["red", "yellow", "black"];

export const played = (balls: Ball[], shot: Shot): Played => shoot(address(balls, shot).value);

function* shotsToTry(balls: Ball[], on: Colour[]): Generator<Shot> {
  const aims = findAims(balls, on, { aim: 0.3, tricks: [] }).sort((a, b) => b.chance - a.chance);
  for (const { angle } of aims) {
    for (const power of [170, 260]) {
      for (const off of [0, 100, -100, 250, -250]) yield { type: "shot", angle: wrap(angle + off), power };
    }
  }
  const target = balls.find(({ colour }) => on.includes(colour));
  const start = target ? towards(whiteOf(balls), target) : 0;
  for (let i = 0; i < 5000; i++) yield { type: "shot", angle: wrap(start + 71 * i), power: 600 };
}

/** The first shot found whose outcome passes the test. */
function findShot(balls: Ball[], test: (shot: Played) => boolean, on = ANY): Shot {
  for (const shot of shotsToTry(balls, on)) if (test(played(balls, shot))) return shot;
  throw new Error("No such shot was found.");
}

/** Pots some ball and keeps the cue ball up. With only the cue ball left, it plays that. */
export const nextPot = (balls: Ball[]): Shot =>
  findShot(balls, (shot) => balls.length === 1 || (pottedIn(shot).length > 0 && shot.after.some(isWhite)));

// What each game's referee allows and decides, for the rules, the bots and the screens alike.

import { type Refused, refuse } from "#lib/result.ts";
import { type Ball, isWhite } from "../balls.ts";
import type { Frame } from "../frame.ts";
import { withSpotted, withWhiteInHand } from "../placing.ts";
import { type Declared, pottedIn, type Witnessed } from "../shot.ts";
import type { Match, View } from "../state.ts";
import { mustCallPocket } from "../targets.ts";
import { refereeEightBall, refereeNineBall } from "./american-referee.ts";
import { referee } from "./referee.ts";

const REFEREES = { english: referee, american: refereeEightBall, "nine-ball": refereeNineBall };

export function refuseDeclared(view: View, { pocket, pushOut }: Declared): Refused | null {
  if (pushOut && view.call !== "may-push-out") return refuse("no-push-out", "pool.no-push-out");
  if (pocket === undefined) return mustCallPocket(view) ? refuse("call-pocket", "pool.call-pocket") : null;
  return view.variant === "american" ? null : refuse("no-call", "pool.no-call");
}

/** The call after a shot, and the balls once the cue ball and any that is to be spotted are back on the table. */
export function rule(match: Match, shot: Witnessed, declared: Declared): { frame: Frame; balls: Ball[] } {
  const { variant } = match;
  const frame = REFEREES[variant ?? "english"](match, shot, declared);
  const last = variant === "nine-ball" ? 9 : 8;
  const owed = variant && frame.call !== "wins-frame" && pottedIn(shot).find(({ number }) => number === last);
  const balls = owed ? withSpotted(shot.after, owed) : shot.after;
  return { frame, balls: balls.some(isWhite) ? balls : withWhiteInHand(balls, variant) };
}

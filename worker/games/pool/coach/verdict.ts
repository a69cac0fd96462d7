// What the coach makes of a shot that has been played.
import { type Ball, isOn, isWhite } from "../balls.ts";
import type { Plan } from "../bot/search.ts";
import { appraise, worthOf } from "../bot/value.ts";
import type { Foul } from "../frame.ts";
import { clamp } from "../physics/maths.ts";
import { isRacked } from "../position.ts";
import { rule } from "../referee/ruling.ts";
import { address, type Played, pottedIn, type Shot } from "../shot.ts";
import type { Match, View } from "../state.ts";
import { targetsOf } from "../targets.ts";
import { type Advice, adviseShot, describePlan, firstPotted } from "./advice.ts";
import { type Fault, intentOf } from "./intent.ts";
import { COACH, drops, oddsOf, play } from "./odds.ts";

/** A pot that was tried. */
export interface Attempt {
  ball: Ball;
  /** For an ordinary player who means to play it properly. */
  chance: number;
  isDown: boolean;
  /** Null if it went down. */
  fault: Fault | null;
}

export interface Verdict {
  isBreak: boolean;
  /** How many of the player's own balls went down, fairly. */
  pots: number;
  /** Alone there are no fouls, and an in-off is named all the same. */
  foul: Foul | null;
  attempt: Attempt | null;
  /** Null if the shot did about as well as any. */
  better: Advice | null;
  /** How much worse it came out than the best shot does on average, roughly as a chance of winning. */
  cost: number;
  /** In a match: roughly the first seat's chance of the frame afterwards. */
  standing: number | null;
}

/** A review has a whole frame to get through, so it thinks for less time about each shot than a hint does. */
const REVIEW_SIMULATIONS = 400;

/** A shot that costs less than this is as good as the coach's own. */
const NEGLIGIBLE = 0.04;

/** The bots value a position as if for good players. Between ordinary ones, about this much of a lead tells. */
const LEAD_KEPT = 0.35;

function standingAfter(match: Match, shot: Played, plan: Plan): number {
  const { frame, balls } = rule(match, shot, plan.declared);
  const [first, second] = [0, 1].map((seat) => appraise(balls, frame, seat, COACH, match.variant));
  if (frame.call === "wins-frame") return Number(frame.turn === 0);
  return 0.5 + (LEAD_KEPT * clamp(first! - second!, -1, 1)) / 2;
}

const planOf = (view: View, move: Shot): Plan => {
  const addressed = address(view.balls, move, view);
  if (!addressed.ok) throw new Error(`A shot under review is refused: ${addressed.error.reason}`);
  const { pocket, pushOut } = move;
  return {
    ...addressed.value,
    declared: { ...(pocket !== undefined && { pocket }), ...(pushOut && { pushOut }) },
  };
};

/** The pot that a shot tried, and the way that it should have been played. */
export function attemptIn(view: View, move: Shot): { attempt: Attempt; mended: Plan; advice: Advice } | null {
  const plan = planOf(view, move);
  const shot = play(view, plan);
  const intent = move.pushOut ? undefined : intentOf(view, plan, shot);
  const ball = intent?.ball ?? firstPotted(view, shot);
  if (ball === null) return null;
  const isDown = drops(shot, ball);
  // What went down by some other way than the direct one is judged as it was played.
  const mended = intent && !(isDown && intent.fault === "blocked") ? intent.mended : plan;
  const advice = describePlan(view, mended);
  const { chance } = advice.ball === plan.balls[ball] ? advice : oddsOf(view, mended, ball);
  const fault = isDown ? null : (intent?.fault ?? null);
  return { attempt: { ball: plan.balls[ball]!, chance, isDown, fault }, mended, advice };
}

export function judgeShot(view: View, move: Shot): Verdict {
  const plan = planOf(view, move);
  const shot = play(view, plan);
  const match = view.mode === "match" ? view : null;
  const foul = match ? rule(match, shot, move).frame.foul : shot.after.some(isWhite) ? null : "in-off";
  const isBreak = match ? match.breaking !== null : isRacked(view);
  const counts = (ball: Ball) =>
    isBreak || view.variant === "nine-ball" ? !isWhite(ball) : isOn(ball, targetsOf(view));
  const facts = {
    isBreak,
    foul,
    pots: (match && foul) || move.pushOut ? 0 : pottedIn(shot).filter(counts).length,
    standing: match && standingAfter(match, shot, plan),
  };
  if (isBreak || view.balls.length === 1) return { ...facts, attempt: null, better: null, cost: 0 };

  const tried = attemptIn(view, move);
  const choices = [adviseShot(view, REVIEW_SIMULATIONS), ...(tried ? [tried.advice] : [])];
  const best = choices.reduce((a, b) => (b.worth > a.worth ? b : a));
  const cost = Math.max(0, best.worth - worthOf(view, shot, move, COACH));
  const wentWrong = foul !== null || (facts.pots === 0 && tried !== null);
  return {
    ...facts,
    attempt: tried?.attempt ?? null,
    better: wentWrong || cost > NEGLIGIBLE ? best : null,
    cost,
  };
}

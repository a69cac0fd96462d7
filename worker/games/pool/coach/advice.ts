import { createRandom } from "#games/contract/random.ts";
import { type Ball, isOn, isWhite } from "../balls.ts";
import { decide, planShot, toShot } from "../bot/bot.ts";
import type { Plan } from "../bot/search.ts";
import { type Played, pottedIn, type Shot } from "../shot.ts";
import type { TableMove, View } from "../state.ts";
import { targetsOf } from "../targets.ts";
import { COACH, type Odds, oddsOf, play } from "./odds.ts";

export interface Advice extends Odds {
  shot: Shot;
  /** The ball that it pots, or null for a safety. */
  ball: Ball | null;
}

/** The index of the first ball to go down that the player wanted down. */
export const firstPotted = (view: View, { events, before }: Played): number | null =>
  events.find(({ type, ball }) => type === "pot" && isOn(before[ball]!, targetsOf(view)))?.ball ?? null;

/** In nine-ball any ball will do, once the lowest has been hit. The 9 comes first, since it wins. */
function aimOf(view: View, shot: Played): number | null {
  const own = firstPotted(view, shot);
  if (view.variant !== "nine-ball" || view.mode !== "match") return own;
  const potted = pottedIn(shot).flatMap((ball) => (isWhite(ball) ? [] : shot.before.indexOf(ball)));
  return potted.find((index) => shot.before[index]!.number === 9) ?? own ?? potted[0] ?? null;
}

export function describePlan(view: View, plan: Plan): Advice {
  const index = aimOf(view, play(view, plan));
  return { shot: toShot(view, plan), ball: plan.balls[index ?? -1] ?? null, ...oddsOf(view, plan, index) };
}

/** The shot that does best under ordinary errors. One position always gets the same advice. */
export function adviseShot(view: View, simulations = COACH.simulations): Advice {
  const search = planShot(view, { ...COACH, simulations }, createRandom(JSON.stringify(view.balls)));
  let step = search.next();
  while (!step.done) step = search.next();
  return describePlan(view, step.value);
}

/** A shot, unless the referee offers some choice that is better. */
export type Hint = Advice | { decision: TableMove };

export function hintFor(view: View): Hint {
  const decision = view.mode === "match" && decide(view, COACH);
  return decision ? { decision } : adviseShot(view);
}

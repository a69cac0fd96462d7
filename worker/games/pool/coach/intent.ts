// Which pot a shot was probably meant to be, and what was wrong with it.
import { whiteOf } from "../balls.ts";
import { type Aim, departure, findAims, towards, turnBetween, turnFor } from "../bot/aims.ts";
import { legal } from "../bot/cueing.ts";
import type { Plan } from "../bot/search.ts";
import { DEGREE } from "../physics/maths.ts";
import { firstHit, type Played, shoot } from "../shot.ts";
import type { View } from "../state.ts";
import { targetsOf } from "../targets.ts";
import { COACH, drops, play } from "./odds.ts";

/** `blocked` is a pot that no aim or pace would have made with that spin. */
export type Fault = "thick" | "thin" | "soft" | "hard" | "blocked";

export interface Intent {
  /** The index of the ball. */
  ball: number;
  /** The same shot, with its aim and if need be its pace put right. */
  mended: Plan;
  fault: Fault;
}

/** A shot is taken for a pot if the ball left this near a pocket's line, or the cue was this near the pot's. */
const BALL_OFF = 18 * DEGREE;
const CUE_OFF = 1.5 * DEGREE;
const PACES = [1, 1.4, 0.65, 2.2, 0.4];

const leaving = ({ variant }: View, aim: Aim, { balls, stroke }: Plan) =>
  departure(aim, (watch) => shoot({ balls, stroke, variant }, watch));

/** Turns the cue until the ball leaves on its line, allowing for this stroke's squirt and throw. */
function withTrueAim(view: View, aim: Aim, plan: Plan): Plan {
  let aimed = plan;
  for (let round = 0; round < 3; round++) {
    const left = leaving(view, aim, aimed);
    const angle = left === undefined ? aim.angle : aimed.stroke.angle + turnFor(aim, aim.heading, left);
    aimed = { ...plan, stroke: legal({ ...plan.stroke, angle }) };
  }
  return aimed;
}

function findAim(view: View, plan: Plan, shot: Played): Aim | undefined {
  const hit = firstHit(shot)?.ball;
  const offBy = (aim: Aim) => {
    const left = aim.first === hit ? leaving(view, aim, plan) : undefined;
    const cue = Math.abs(turnBetween(aim.angle, plan.stroke.angle)) / CUE_OFF;
    return left === undefined
      ? cue + 0.5
      : Math.min(cue, Math.abs(turnBetween(aim.heading, left)) / BALL_OFF);
  };
  return findAims(plan.balls, targetsOf(view), { aim: COACH.aim, tricks: [] }, view.variant)
    .map((aim) => ({ aim, off: offBy(aim) }))
    .filter(({ off }) => off < 1)
    .sort((a, b) => a.off - b.off)[0]?.aim;
}

/** Thick is nearer the middle of the object ball than the pot needed. */
function thickOrThin({ balls, first }: Aim, played: Plan, mended: Plan): Fault {
  const centre = towards(whiteOf(balls), balls[first]!);
  const offCentre = ({ stroke }: Plan) => Math.abs(turnBetween(centre, stroke.angle));
  return offCentre(played) < offCentre(mended) ? "thick" : "thin";
}

/** Undefined for a shot that looks like no direct pot, such as a safety or an escape. */
export function intentOf(view: View, plan: Plan, shot: Played): Intent | undefined {
  const aim = findAim(view, plan, shot);
  if (!aim) return undefined;
  const ball = aim.first;
  for (const pace of PACES) {
    const stroke = legal({ ...plan.stroke, power: plan.stroke.power * pace });
    const mended = withTrueAim(view, aim, { ...plan, stroke });
    if (drops(play(view, mended), ball))
      return {
        ball,
        mended,
        fault: pace === 1 ? thickOrThin(aim, plan, mended) : pace > 1 ? "soft" : "hard",
      };
  }
  // Too soft to reach the ball at all, even at twice the pace.
  return { ball, mended: plan, fault: shot.events.length === 0 ? "soft" : "blocked" };
}

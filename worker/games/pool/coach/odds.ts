// How a shot fares when an ordinary player plays it.
import { createRandom } from "#games/contract/random.ts";
import { drawWobble, shaken, type Wobble } from "../bot/cueing.ts";
import { LEVELS, type Level } from "../bot/levels.ts";
import type { Plan } from "../bot/search.ts";
import { worthOf } from "../bot/value.ts";
import { type Played, shoot } from "../shot.ts";
import type { View } from "../state.ts";

/** The coach thinks like a strong player, about someone who cues like level 4. */
export const COACH: Level = {
  ...LEVELS[3]!,
  simulations: 3000,
  screw: 400,
  tricks: ["double", "plant"],
  depth: 3,
  wary: true,
};

const TRIES = 64;
const DRAWS_A_TRY = 15;

/** A Latin hypercube: each kind of error is spread evenly over its range, so few tries give a steady figure. */
function spreadWobbles(): Wobble[] {
  const random = createRandom("ordinary errors");
  const draws = Array.from({ length: TRIES * DRAWS_A_TRY }, () => drawWobble(random));
  const spread = [0, 1, 2, 3].map((kind) =>
    draws
      .map((wobble) => wobble[kind]!)
      .sort((a, b) => a - b)
      .filter((_, i) => i % DRAWS_A_TRY === DRAWS_A_TRY >> 1),
  );
  const takeFrom = (errors: number[]) => errors.splice(random.below(errors.length), 1)[0]!;
  return Array.from({ length: TRIES }, () => spread.map(takeFrom) as Wobble);
}

const WOBBLES = spreadWobbles();

export const play = ({ variant }: View, { balls, stroke }: Plan): Played => shoot({ balls, stroke, variant });

export const drops = ({ events }: Played, ball: number | null): boolean =>
  events.some((event) => event.type === "pot" && event.ball === ball);

export interface Odds {
  /** That the ball in question goes down. */
  chance: number;
  /** The mean of what the shot leaves. */
  worth: number;
}

/** `ball` is the index of the one that the shot is meant to pot, if any. */
export function oddsOf(view: View, plan: Plan, ball: number | null): Odds {
  const odds = { chance: 0, worth: 0 };
  for (const wobble of WOBBLES) {
    const shot = play(view, { ...plan, stroke: shaken(plan.stroke, wobble, COACH) });
    odds.chance += Number(drops(shot, ball)) / TRIES;
    odds.worth += worthOf(view, shot, plan.declared, COACH) / TRIES;
  }
  return odds;
}

import type { SeatInfo, SeatRequest } from "#games/contract/seats.ts";
import { SOLO_LEVEL } from "./descriptor.ts";
import { DEFAULTS, type Options, type State, type Unranked } from "./state.ts";

export const isStandard = (options: Options): boolean =>
  !options.duel &&
  (Object.keys(DEFAULTS) as (keyof Options)[]).every((key) => options[key] === DEFAULTS[key]);

/** Why a game that starts like this cannot count for the solo leaderboard, or null if it can. */
export function whyUnranked(options: Options, seats: (SeatInfo | SeatRequest)[]): Unranked | null {
  const strong = seats.filter((seat) => seat.kind === "bot" && seat.level === SOLO_LEVEL);
  if (strong.length !== 3) return "spheres.unranked.opponents";
  return isStandard(options) ? null : "spheres.unranked.options";
}

/** The first reason is the one that stands. */
export const voided = (state: State, reason: Unranked): State => ({
  ...state,
  unrankedReason: state.unrankedReason ?? reason,
});

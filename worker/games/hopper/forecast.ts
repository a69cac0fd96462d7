import type { Instant } from "#games/contract/game.ts";
import { ticksToMs } from "./ranking.ts";
import type { Unranked, View } from "./state.ts";

export interface Forecast {
  unranked: Unranked | null;
  /** How much longer the run may stand still, or go unsent, and be ranked. */
  spareMs: number;
}

/**
 * What the table would say of a run if all that has been played reached it now. It times each batch of inputs as it
 * arrives, so the oldest decides: `oldestTick` is where that one ends, or null if the stage is over and all are answered.
 */
export function forecast(view: View, oldestTick: number | null, now: Instant): Forecast {
  const lagMs = oldestTick === null ? 0 : now - (view.stageStartedAt ?? now) - ticksToMs(oldestTick);
  const isOver = view.status === "over";
  const dayLeftMs = view.dayEndsAt === null || isOver ? Number.POSITIVE_INFINITY : view.dayEndsAt - now;
  const behind = !isOver && lagMs > view.allowanceMs ? "hopper.unranked.behind" : null;
  return {
    unranked: view.unrankedReason ?? behind ?? (dayLeftMs <= 0 ? "hopper.unranked.late" : null),
    spareMs: Math.min(view.allowanceMs - lagMs, dayLeftMs),
  };
}

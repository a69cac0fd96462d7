import type { Instant } from "#games/contract/game.ts";
import { hasEnded, TICKS_A_SECOND } from "./engine/scene.ts";
import type { Run, Setup, State, Unranked } from "./state.ts";

/** How far a run may fall behind the server's clock, over all its stages. */
export const ALLOWANCE_MS = 60_000;
/** Inputs are due this many ticks after the first that they cover, so that holding them back gains no time. */
export const LONGEST_BATCH = 10 * TICKS_A_SECOND;

export const ticksToMs = (ticks: number): number => Math.floor((ticks * 1000) / TICKS_A_SECOND);

export function whyOptionsAreUnranked({ speed, mode }: Pick<Setup, "speed" | "mode">): Unranked | null {
  if (mode === "practice") return "hopper.unranked.practice";
  return speed === "normal" ? null : "hopper.unranked.speed";
}

/** Notes that at the time `at`, the stage in play had got only as far as `tick`. */
export function clockRun(run: Run, tick: number, at: Instant): Run {
  const lagMs = Math.max(run.lagMs, at - run.stageStartedAt - ticksToMs(tick));
  const isBehind = run.earlierLagMs + lagMs > ALLOWANCE_MS;
  return { ...run, lagMs, unranked: run.unranked ?? (isBehind ? "hopper.unranked.behind" : null) };
}

/** Why the run, or one begun now, can no longer count. Null if it still can. */
export function whyUnranked(state: State, run: Run | null, now: Instant): Unranked | null {
  if (run?.ending) return run.unranked;
  const late = state.dayEndsAt !== null && now >= state.dayEndsAt ? "hopper.unranked.late" : null;
  if (!run) return whyOptionsAreUnranked(state) ?? (state.runs.some(Boolean) ? "hopper.unranked.seen" : late);
  const atBest = hasEnded(run.scene) ? run : clockRun(run, run.scene.tick + LONGEST_BATCH, now);
  return atBest.unranked ?? late;
}

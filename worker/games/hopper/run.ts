import type { Instant } from "#games/contract/game.ts";
import { createRandom } from "#games/contract/random.ts";
import { ok, type Refused, type Result, refuse } from "#lib/result.ts";
import { openClimb } from "./engine/endless/climb.ts";
import { hasEnded, LIVES, type Scene, TICKS_A_SECOND } from "./engine/scene.ts";
import { STAGES } from "./engine/stages.ts";
import { advance, openScene } from "./engine/tick.ts";
import { clockRun, LONGEST_BATCH, ticksToMs, whyUnranked } from "./ranking.ts";
import type { Inputs, Run, RunEnding, RunSummary, Setup, State } from "./state.ts";

export const LONGEST_STAGE = 10 * 60 * TICKS_A_SECOND;
const LONGEST_CLIMB = 30 * 60 * TICKS_A_SECOND;
const HEAD_START_MS = 2000;
/** Ticks before a stage begins, where the next go should be quick to come. */
const BRISK_START = 36;

export const firstStage = ({ stage = 1 }: Pick<Setup, "stage">): number => stage;

/** A tower's seed has a sixth of the bits that it is made from, so it does not give the next. */
export function seedOf({ seeds, mode }: Setup, stage: number): string {
  if (mode !== "endless") return seeds[stage - 1]!;
  const random = createRandom(`${stage} ${seeds.join("")}`);
  return Array.from(seeds[0]!, () => random.below(16).toString(16)).join("");
}

/** How a stage begins, with whatever the run brings to it. None of that changes how anything moves. */
export function openStage(
  { speed, mode = "classic" }: Pick<Setup, "speed" | "mode">,
  stage: number,
  seed: string,
  run: Run | null = null,
): Scene {
  const { score, lives, ticks } = summaryOf(run);
  const opening = { stage, seed, speed, score, lives };
  const carried = { chain: run?.scene.climb?.chain ?? 0, ticksAllowed: LONGEST_CLIMB - ticks };
  const scene = openScene({
    ...opening,
    climb: mode === "endless" ? openClimb(opening, carried) : undefined,
  });
  return mode === "classic" ? scene : { ...scene, wait: BRISK_START };
}

const lastTick = ({ climb }: Scene) => Math.min(LONGEST_STAGE, climb?.ticksAllowed ?? LONGEST_STAGE);

/** How a run ends if this is as far as it has come, or null if it goes on. */
export function endingOf(scene: Scene): RunEnding | null {
  if (scene.phase === "lost") return "lost";
  if (hasEnded(scene) && !scene.climb) return scene.stage === STAGES.length ? "won" : null;
  return scene.tick >= lastTick(scene) ? "out-of-time" : null;
}

export function startStage(state: State, run: Run | null, at: Instant): Result<Run> {
  if (run && !hasEnded(run.scene)) return refuse("already-started", "hopper.already-started");
  const stage = run ? run.scene.stage + 1 : firstStage(state);
  const scene = openStage(state, stage, seedOf(state, stage), run);
  // Whoever has seen a seed could have passed it on.
  const isSeen = state.runs.some((other) => other && other.scene.stage >= scene.stage);
  return ok({
    scene,
    earlierTicks: run ? run.earlierTicks + run.scene.tick : 0,
    stageStartedAt: at,
    movedAt: at,
    earlierLagMs: run ? run.earlierLagMs + run.lagMs : 0,
    lagMs: 0,
    unranked: whyUnranked(state, run, at) ?? (isSeen ? "hopper.unranked.seen" : null),
    ending: null,
  });
}

function refuseInputs({ scene, stageStartedAt }: Run, inputs: Inputs, at: Instant): Refused | null {
  const { stage = scene.stage, from, to, keys } = inputs;
  if (hasEnded(scene)) return refuse("wrong-stage", "hopper.stage-over", { stage: scene.stage });
  if (stage !== scene.stage)
    return refuse("wrong-stage", "hopper.wrong-stage", { playing: scene.stage, given: stage });
  if (from !== scene.tick) {
    const fault = from < scene.tick ? "overlap" : "gap";
    return refuse("out-of-order", "hopper.inputs-misplaced", { fault, tick: scene.tick });
  }
  if (keys.some(([tick], i) => tick >= to || tick < (i === 0 ? from : keys[i - 1]![0] + 1))) {
    return refuse("out-of-order", "hopper.keys-out-of-order", { first: from, last: to - 1 });
  }
  if (ticksToMs(to) - (at - stageStartedAt) > HEAD_START_MS) {
    return refuse("too-fast", "hopper.too-fast");
  }
  return null;
}

/** Inputs that run past the stage's end are played up to it. */
export function playInputs(state: State, run: Run, inputs: Inputs, at: Instant): Result<Run> {
  const refused = refuseInputs(run, inputs, at);
  if (refused) return refused;
  const scene = advance(run.scene, inputs.keys, Math.min(inputs.to, lastTick(run.scene)));
  const next = clockRun(
    { ...run, scene, movedAt: at },
    Math.min(scene.tick, inputs.from + LONGEST_BATCH),
    at,
  );
  const ending = endingOf(scene);
  return ok(ending ? endRun(state, next, ending, at) : next);
}

export function endRun(state: State, run: Run, ending: RunEnding, at: Instant): Run {
  const clocked = hasEnded(run.scene) ? run : clockRun(run, run.scene.tick, at);
  const unranked =
    whyUnranked(state, clocked, at) ?? (ending === "resigned" ? "hopper.unranked.resigned" : null);
  return { ...clocked, unranked, ending };
}

export function summaryOf(run: Run | null): RunSummary {
  if (!run) return { status: "waiting", stage: 0, score: 0, lives: LIVES, ticks: 0, ending: null };
  const { scene, ending } = run;
  const status = ending ? "over" : hasEnded(scene) ? "resting" : "playing";
  const { stage, score, lives } = scene;
  return { status, stage, score, lives, ticks: run.earlierTicks + scene.tick, ending };
}

/** Negative if the first did better: more points, and then fewer ticks. */
export const compareRuns = (a: RunSummary, b: RunSummary): number => b.score - a.score || a.ticks - b.ticks;

import type { Departure } from "#games/contract/snapshot.ts";
import { sideOf } from "#games/hopper/engine/motion.ts";
import { BREAKING, type Scene, TICKS_A_SECOND } from "#games/hopper/engine/scene.ts";
import type { Options, RunSummary, Unranked } from "#games/hopper/state.ts";
import { say } from "#i18n/i18n.ts";
import { msg, plural, t } from "#i18n/macro.ts";
import type { Cue } from "./cues.ts";
import type { HopperRules } from "./rules.ts";

const STAGE_NAMES = [
  msg`Carrot Creek`,
  msg`Windmill Rain`,
  msg`Glimmer Grotto`,
  msg`Ember Deep`,
  msg`Snowy Rooftops`,
  msg`Moon Ladder`,
];

/** Towers take the stages' looks in turn, and their names. */
export function stageName(stage: number): string {
  const name = STAGE_NAMES[(stage - 1) % STAGE_NAMES.length];
  return name ? say(name) : t`Stage ${stage}`;
}

export const stageNumber = ({ stage, climb }: Scene): string =>
  climb ? t`Tower ${stage}` : t`Stage ${stage}`;

/** M:SS */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** M:SS.hh, which tells any two ticks apart. */
export function exactTime(ticks: number): string {
  const hundredths = Math.floor(((ticks % TICKS_A_SECOND) * 100) / TICKS_A_SECOND);
  return `${clockTime(ticks)}.${String(hundredths).padStart(2, "0")}`;
}

export function describeUnranked(reason: Unranked): string {
  const why = say(reason);
  return t`Unranked. ${why}`;
}

export const describeDeparture = (departure: Departure): string =>
  departure === "resigned" ? t`Resigned` : t`No longer playing`;

export function describeProgress(
  { stages }: HopperRules,
  { mode }: Options,
  { status, stage, ending, ticks }: RunSummary,
  formatTime = clockTime,
): string {
  if (status === "waiting") return t`Yet to play`;
  const [last, time] = [stages.length, formatTime(ticks)];
  if (mode === "endless") return status === "over" ? t`Tower ${stage} · ${time}` : t`In tower ${stage}`;
  if (status !== "over") return t`Playing stage ${stage}`;
  return ending === "won" && mode !== "practice"
    ? t`All six stages · ${time}`
    : t`Stage ${stage} of ${last} · ${time}`;
}

/** What a screen reader is told, if anything. */
export function describeCue(cue: Cue, scene: Scene): string | null {
  const { stage, lives, score } = scene;
  switch (cue) {
    case "play": {
      const name = stageName(stage);
      return scene.climb ? t`Tower ${stage}. Go.` : t`Stage ${stage}, ${name}. Go.`;
    }
    case "bounced": {
      const side = sideOf(scene.hero);
      if (scene.wear[side] !== BREAKING - 1) return null;
      return side ? t`The right pod will break next time.` : t`The left pod will break next time.`;
    }
    case "appeared": {
      const newest = scene.pickups.at(-1);
      if (!newest) return null;
      const floor = newest.floor + 1;
      return newest.kind === "skip"
        ? t`A stage skip is on floor ${floor}.`
        : t`A prize is on floor ${floor}.`;
    }
    case "caught":
      return t`Caught. ${plural(lives, { one: "# life", other: "# lives" })} left.`;
    case "fallen":
      return t`The pod broke. ${plural(lives, { one: "# life", other: "# lives" })} left.`;
    case "small":
    case "large":
      return t`A prize. ${plural(score, { one: "# point", other: "# points" })}.`;
    case "cleared":
      return t`Stage cleared. ${plural(score, { one: "# point", other: "# points" })}.`;
    case "ignited":
      return t`Chilli! Run into them.`;
    case "unchained":
      return t`Chain lost`;
    case "skipped":
      return t`Stage skipped. ${plural(score, { one: "# point", other: "# points" })}.`;
    default:
      return null;
  }
}

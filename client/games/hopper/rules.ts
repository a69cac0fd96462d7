// Whatever decides an outcome is imported only here. Screens are handed the version that their table began with.

import type { Game } from "#games/contract/game.ts";
import { boardFor } from "#games/hopper/descriptor.ts";
import { FALLEN } from "#games/hopper/engine/endless/climb.ts";
import {
  CLIMB_POINTS,
  fullFuse,
  mouthfulsLeft,
  multiplierOf,
  quickBonus,
} from "#games/hopper/engine/endless/scoring.ts";
import { NOVELTIES, noveltyOf } from "#games/hopper/engine/endless/towers.ts";
import { ENEMIES, HERO } from "#games/hopper/engine/figures.ts";
import { POINTS } from "#games/hopper/engine/food.ts";
import { makesNoDifference } from "#games/hopper/engine/hero.ts";
import { strideFrame } from "#games/hopper/engine/masks.ts";
import { floorAhead, leap } from "#games/hopper/engine/motion.ts";
import type { Scene } from "#games/hopper/engine/scene.ts";
import { STAGES, stageOf } from "#games/hopper/engine/stages.ts";
import { advance, DYING, tick } from "#games/hopper/engine/tick.ts";
import { forecast } from "#games/hopper/forecast.ts";
import { whyOptionsAreUnranked } from "#games/hopper/ranking.ts";
import { Recorder } from "#games/hopper/recorder.ts";
import { hopper } from "#games/hopper/rules.ts";
import { compareRuns, endingOf, firstStage, openStage } from "#games/hopper/run.ts";
import type { Inputs, Move, Options, Setup, State, View } from "#games/hopper/state.ts";
import { takesOf } from "#games/hopper/takes.ts";

const game: Game<Options, Setup, State, Move, View> = hopper;

const first = {
  game,
  stages: STAGES,
  stageOf,
  points: POINTS,
  dyingTicks: DYING,
  /** These are also the collision masks. */
  figures: { hero: HERO, enemies: ENEMIES },
  strideFrame,
  floorAhead,
  leap,
  endless: {
    points: CLIMB_POINTS,
    fallenTicks: FALLEN,
    fullFuse,
    mouthfulsLeft,
    multiplierOf,
    quickBonus,
    novelties: NOVELTIES,
    noveltyOf,
  },
  boardFor,
  firstStage,
  openStage,
  tick,
  advance,
  endingOf,
  compareRuns,
  forecast,
  whyOptionsAreUnranked,
  takesOf,
  record: (scene: Scene, send: (inputs: Inputs) => void) =>
    new Recorder({ tick, makesNoDifference, endingOf }, scene, send),
  /** Only the demo needs it, and not for its first second. */
  loadPilot: async () => (await import("#games/hopper/engine/pilot.ts")).createPilot,
};

export type HopperRules = typeof first;

/** The newest first. */
export const versions: [HopperRules, ...HopperRules[]] = [first];

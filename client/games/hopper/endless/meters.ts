// The chain and the bonus for speed, in a second bar under the score.
import { type Climb, type Scene, TICKS_A_SECOND } from "#games/hopper/engine/scene.ts";
import { WIDTH } from "#games/hopper/engine/stages.ts";
import { t } from "#i18n/macro.ts";
import { type Brush, OUTLINE } from "../draw/brush.ts";
import { write } from "../draw/lettering.ts";
import type { HopperRules } from "../rules.ts";
import { lessonOf } from "./lessons.ts";

export const METERS_HEIGHT = 12;
const FUSE = { left: 32, length: 176 };
/** Hotter as the multiplier rises. */
const HEAT = [
  "#b9aedc",
  "#a2f4ea",
  "#a2f4ea",
  "#c8f57c",
  "#c8f57c",
  "#ffe04f",
  "#ffe04f",
  "#ff8f2b",
  "#ff8f2b",
  "#ff9db4",
];
const LESSON_TICKS = 7 * TICKS_A_SECOND;

export function drawMeters(
  brush: Brush,
  { endless }: HopperRules,
  scene: Scene,
  climb: Climb,
  top: number,
): void {
  const multiplier = endless.multiplierOf(climb);
  const colour = HEAT[multiplier - 1] ?? "#fffaf0";
  const share = climb.fuse / endless.fullFuse(scene);
  const bonus = endless.quickBonus(scene, climb);
  brush.rect(OUTLINE, 0, top, WIDTH, METERS_HEIGHT);
  write(brush, `x${multiplier}`, 5, top, { size: 2, colour, align: 0 });
  brush.rect("#382b58", FUSE.left, top + 2, FUSE.length, 6);
  brush.rect(share < 0.25 ? "#ee3d48" : colour, FUSE.left, top + 2, FUSE.length * share, 6);
  if (bonus > 0) write(brush, t`Quick +${bonus}`, 316, top, { size: 2, colour: "#ffe04f", align: 1 });
}

/** Names what is new in this tower, for its first seconds. */
export function climbHint({ endless }: HopperRules, { stage, tick }: Scene): string | null {
  const novelty = endless.noveltyOf(stage);
  return novelty && tick < LESSON_TICKS ? lessonOf(novelty).hint : null;
}

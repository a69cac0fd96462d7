import { BREAKING, pixels, type Scene } from "#games/hopper/engine/scene.ts";
import { countFood, POD_TOP, WIDTH } from "#games/hopper/engine/stages.ts";
import { plural, t } from "#i18n/macro.ts";
import { climbArt } from "../endless/load-art.ts";
import type { HopperRules } from "../rules.ts";
import { stageName, stageNumber } from "../text.ts";
import { type Brush, OUTLINE, times } from "./brush.ts";
import { POD_X } from "./foreground.ts";
import { widthOf, write } from "./lettering.ts";
import { LIFE, PICKUPS, PODS } from "./sprites/items.ts";
import type { World } from "./stages/look.ts";

const GOLD = "#ffe04f";
const SOFT = "#b9aedc";

export interface Hud {
  isRanked: boolean;
  showsHints?: boolean;
}

/** The height of the bar along the top. */
const BAR = 14;

/** What a newcomer needs to be told just now, in the first stage. */
function hint(rules: HopperRules, scene: Scene): string | null {
  const { stage, phase, hero, wear, food } = scene;
  if (stage > 1 || phase !== "play") return null;
  if (wear.includes(BREAKING - 1)) return t`Cross over to the other pod!`;
  const hasClimbed = rules.stageOf(scene).floors.some((floor, i) => i > 0 && floor.food !== food[i]);
  if (hasClimbed) return null;
  if (hero.place !== "shaft") return t`Walk off the end to bounce`;
  return hero.facing > 0 ? t`Press right to hop off` : t`Press left to hop off`;
}

export function drawHud(
  brush: Brush,
  rules: HopperRules,
  scene: Scene,
  { food }: World,
  { isRanked, showsHints }: Hud,
): void {
  const { climb } = scene;
  const art = climb && climbArt();
  const top = BAR + (art?.METERS_HEIGHT ?? 0);
  brush.rect(OUTLINE, 0, 0, WIDTH, BAR);
  times(scene.lives, (i) => brush.stand(LIFE, 10 + i * 11, 11));
  write(brush, stageNumber(scene), 52, 5, { colour: SOFT, align: 0 });
  write(brush, String(scene.score), WIDTH / 2, 2, { size: 2 });
  write(brush, isRanked ? t`Ranked` : t`Unranked`, 268, 5, { colour: isRanked ? SOFT : "#ff9db4", align: 1 });
  brush.stand(food, 290, 12);
  write(brush, String(climb ? rules.endless.mouthfulsLeft(scene, climb) : countFood(scene.food)), 316, 2, {
    size: 2,
    align: 1,
  });
  if (climb) art?.drawMeters(brush, rules, scene, climb, BAR);
  const advice = art?.climbHint(rules, scene) ?? (showsHints && hint(rules, scene));
  if (!advice) return;
  const size = widthOf(advice, 2) <= WIDTH ? 2 : 1;
  const width = widthOf(advice, size) + 8;
  brush.rect(`${OUTLINE}cc`, (WIDTH - width) / 2, top, width, 4 + 5 * size);
  write(brush, advice, WIDTH / 2, top + 2, { size, colour: GOLD });
}

export function drawBanner(brush: Brush, scene: Scene, height: number): void {
  if (scene.phase !== "ready") return;
  const { stage, lives } = scene;
  const y = Math.round(height * 0.36);
  brush.rect(`${OUTLINE}bb`, 0, y - 7, WIDTH, 42);
  write(brush, scene.wait < 20 ? t`Go!` : stageNumber(scene), WIDTH / 2, y, { size: 3, colour: GOLD });
  const caption =
    scene.tick < scene.wait + 80
      ? stageName(stage)
      : plural(lives, { 1: "Last life", one: "# life left", other: "# lives left" });
  write(brush, caption, WIDTH / 2, y + 20, {
    size: 2,
  });
}

/** Keeps in sight whatever matters and has scrolled out of it: the pods, pickups, and enemies on their way up. */
export function drawReminders(
  brush: Brush,
  rules: HopperRules,
  scene: Scene,
  top: number,
  height: number,
): void {
  if (POD_TOP + 9 > top + height) {
    for (const side of [0, 1] as const) {
      brush.stand(PODS[Math.min(scene.wear[side], BREAKING - 1)] ?? [], POD_X[side], height - 1);
    }
  }
  for (const { place, x, y, vy } of scene.enemies) {
    if (place !== "shaft" || vy >= 0 || pixels(y) - 16 < top + height) continue;
    brush.spike(OUTLINE, pixels(x), height - 14, 6, 8);
    brush.spike("#ee3d48", pixels(x), height - 15, 4, 5);
  }
  for (const { kind, floor, x } of scene.pickups) {
    const y = (rules.stageOf(scene).floors[floor]?.y ?? 0) - top;
    const isAbove = y < BAR + 8;
    if (!isAbove && y <= height + 14) continue;
    const level = isAbove ? BAR + 16 : height - 16;
    brush.spike(GOLD, x, level + (isAbove ? -9 : 9), 7, isAbove ? 7 : -7);
    brush.oval(GOLD, x, level, 11);
    brush.oval(OUTLINE, x, level, 10);
    brush.stand(PICKUPS[kind], x, level + PICKUPS[kind].length / 2);
  }
}

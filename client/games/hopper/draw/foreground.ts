import type { Sprite } from "#games/hopper/engine/figures.ts";
import { sideOf } from "#games/hopper/engine/motion.ts";
import {
  type Body,
  BREAKING,
  type Enemy,
  isWon,
  type Pickup,
  pixels,
  type Scene,
} from "#games/hopper/engine/scene.ts";
import { CELLS, cellCentre, FLOOR_LEFT, POD_TOP, SHAFT, WIDTH } from "#games/hopper/engine/stages.ts";
import { t } from "#i18n/macro.ts";
import { climbArt } from "../endless/load-art.ts";
import type { HopperRules } from "../rules.ts";
import { type Brush, OUTLINE, times } from "./brush.ts";
import { write } from "./lettering.ts";
import { ARROW, PICKUPS, PODS } from "./sprites/items.ts";
import { CHEERING, FALLING, HURT, RISING, STANDING } from "./sprites/poses.ts";
import type { World } from "./stages/look.ts";

// Everything that the rules move, drawn in the world's coordinates.

export const POD_X = [SHAFT, WIDTH - SHAFT] as const;
/** A pickup blinks for its last two seconds. */
const FADING = 120;

export const pickupLabel = ({ points }: HopperRules, kind: Pickup["kind"]): string =>
  kind === "skip" ? t({ message: "Skip", context: "a pickup that skips the stage" }) : String(points[kind]);

const frameAt = ({ strideFrame }: HopperRules, frames: Sprite[], x: number) =>
  frames[strideFrame(x, frames.length)] ?? [];

/** From 1 as a body leaves its pod, to 0 a few pixels above. */
const recoil = ({ place, y, vy }: Body) =>
  place === "shaft" && vy < 0 ? Math.max(0, 1 - (POD_TOP - pixels(y)) / 20) : 0;

/** A little hop between a shaft and the end of a floor. */
function stepUp({ place, x }: Body): number {
  const out = FLOOR_LEFT - Math.min(pixels(x), WIDTH - pixels(x));
  return place === "floor" && out > 0 ? Math.sin((out / (FLOOR_LEFT - SHAFT)) * Math.PI) * 3 : 0;
}

export function drawPod(brush: Brush, x: number, top: number, wear: number, time: number): void {
  const shiver = wear === BREAKING - 1 ? ((time >> 1) % 2) - 0.5 : 0;
  times(4, (coil) => {
    const y = top + 8 + (coil * (POD_TOP + 14 - top)) / 4;
    brush.rect(OUTLINE, x - 7 + (coil % 2), y - 1, 13, 4);
    brush.rect("#c3ccdc", x - 6 + (coil % 2), y, 11);
    brush.rect("#667094", x - 6 + (coil % 2), y + 1, 11);
  });
  const cushion = PODS[wear];
  if (cushion) brush.stand(cushion, x + shiver, top + 9);
}

export function drawPods(brush: Brush, { wear, hero, enemies }: Scene, time: number): void {
  for (const side of [0, 1] as const) {
    const pressed = Math.max(...[hero, ...enemies].map((body) => (sideOf(body) === side ? recoil(body) : 0)));
    drawPod(brush, POD_X[side], POD_TOP + (pressed > 0.5 ? 5 * pressed : -6 * pressed), wear[side], time);
  }
}

export function drawFood(
  brush: Brush,
  rules: HopperRules,
  scene: Scene,
  { food }: World,
  time: number,
): void {
  const { floors } = rules.stageOf(scene);
  floors.forEach(({ y }, floor) => {
    times(CELLS, (cell) => {
      const bob = Math.sin(time / 14 + cell * 0.8) > 0.3 ? 1 : 0;
      if (((scene.food[floor] ?? 0) >> cell) & 1) brush.stand(food, cellCentre(cell), y - 3 - bob);
    });
  });
  for (const { kind, floor, x, ticksLeft } of scene.pickups) {
    const y = (floors[floor]?.y ?? 0) - 5 + Math.sin(time / 9) * 1.5;
    brush.within({ alpha: ticksLeft < FADING && ticksLeft % 24 < 12 ? 0.35 : 1 }, () => {
      brush.oval("#fffaf044", x, y - 6, 12 + Math.sin(time / 6));
      brush.stand(PICKUPS[kind], x, y);
      write(brush, pickupLabel(rules, kind), x, y - PICKUPS[kind].length - 8, { colour: "#ffe04f" });
    });
  }
}

export function drawEnemy(brush: Brush, rules: HopperRules, scene: Scene, enemy: Enemy, time: number): void {
  const [x, y] = [pixels(enemy.x), pixels(enemy.y)];
  const floor = enemy.place === "floor" ? rules.stageOf(scene).floors[enemy.floor] : undefined;
  const sprite = frameAt(rules, rules.figures.enemies[enemy.species], floor ? x : y >> 1);
  if (enemy.place === "stunned" || enemy.place === "tossed") {
    climbArt()?.drawBeaten(brush, sprite, enemy, time);
    return;
  }
  brush.stand(sprite, x, y - (floor ? rules.leap(floor, x) : 0) - stepUp(enemy), {
    facing: enemy.facing,
    squash: recoil(enemy) > 0.6 ? 2 : 0,
    outline: scene.climb?.fire ? "#a2f4ea" : OUTLINE,
  });
}

/** Marks the floor that a press would enter, boldly once it has been pressed. */
export function drawMarker(brush: Brush, rules: HopperRules, scene: Scene, time: number): void {
  const { hero, phase } = scene;
  const { floors } = rules.stageOf(scene);
  const floor =
    phase === "play" && hero.place === "shaft" ? floors[rules.floorAhead(hero, floors)] : undefined;
  if (!floor) return;
  const x = WIDTH / 2 - hero.facing * (WIDTH / 2 - FLOOR_LEFT - 12);
  brush.rect(OUTLINE, x - 13, floor.y - 1, 26, 5);
  brush.rect(hero.wish > 0 ? "#fffaf0" : "#ffe04f", x - 12, floor.y, 24, 3);
  brush.stand(ARROW, x + hero.facing * (((time >> 2) % 3) - 2), floor.y - 14, { facing: hero.facing });
}

/** `after` counts the ticks since the stage ended. */
export function drawHero(
  brush: Brush,
  rules: HopperRules,
  scene: Scene,
  after: number,
  outline = OUTLINE,
): void {
  const { hero, phase } = scene;
  const [x, y] = [pixels(hero.x), pixels(hero.y)];
  const stand = (sprite: Sprite, lift = 0, squash = 0) =>
    brush.stand(sprite, x, y - lift, { facing: hero.facing, squash, outline });
  const dying = rules.dyingTicks - scene.wait;
  const tossed = Math.max(0, dying - 16);
  if (phase === "ready") stand(STANDING, 0, scene.wait % 30 < 6 ? 1 : 0);
  else if (phase === "caught") stand(HURT, tossed * 3.2 - tossed ** 2 * 0.13);
  else if (phase === "fallen") stand(HURT, -dying * 0.9);
  else if (phase === "skipped") stand(RISING, after ** 2 * 0.12);
  else if (isWon(scene)) stand(CHEERING, Math.abs(Math.sin(after / 8)) * 9);
  else if (phase === "lost") return;
  else if (hero.place === "floor") stand(frameAt(rules, rules.figures.hero, x), stepUp(hero));
  else stand(hero.vy < 0 ? RISING : FALLING, recoil(hero) > 0.6 ? -4 : 0, recoil(hero) > 0.6 ? 3 : 0);
}

// What stands on a tower's floors, and what becomes of those who meet it, in the world's coordinates.
import type { Sprite } from "#games/hopper/engine/figures.ts";
import { type Enemy, pixels, type Scene } from "#games/hopper/engine/scene.ts";
import { CELL, type Fixture, FLOOR_LEFT, type Gap, WIDTH } from "#games/hopper/engine/stages.ts";
import { type Brush, bake, noise, OUTLINE, times, wrap } from "../draw/brush.ts";
import type { HopperRules } from "../rules.ts";
import { BRICK, CHILLI, DOOR, SPRING, STAR } from "./sprites.ts";

const TREAD = 16;
/** In ticks: the warning before bricks return, and before a chilli's fire goes out. */
const WARNING = 90;

/** One tread longer than a floor, and pointing right. */
let treads: HTMLCanvasElement | undefined;

function drawBelt(brush: Brush, way: number, y: number, time: number): void {
  const length = WIDTH - 2 * FLOOR_LEFT;
  treads ??= bake(length + TREAD, 8, (strip) => {
    strip.rect("#3b3560", 0, 0, length + TREAD, 8);
    times((length / TREAD + 1) * 8, (i) => {
      const row = i % 8;
      strip.rect("#ffe04f", (i >> 3) * TREAD + 4 - Math.abs(row - 3.5), row, 5);
    });
  });
  const { context } = brush;
  brush.rect(OUTLINE, FLOOR_LEFT - 1, y - 1, length + 2, 10);
  context.save();
  context.translate(WIDTH / 2, 0);
  context.scale(way, 1);
  context.drawImage(treads, Math.floor(wrap(-time * 0.375, TREAD)), 0, length, 8, -length / 2, y, length, 8);
  context.restore();
  for (const x of [FLOOR_LEFT + 2, WIDTH - FLOOR_LEFT - 2]) {
    brush.oval(OUTLINE, x, y + 4, 6);
    brush.oval("#c3ccdc", x, y + 4, 5);
    brush.rect(OUTLINE, x - 1 + Math.cos((way * time) / 9) * 2, y + 3 + Math.sin((way * time) / 9) * 2, 2, 2);
  }
}

/** `fallen` counts the ticks since they fell, and is negative while they shake. `left` is the ticks until they are back. */
function drawBricks(brush: Brush, { from, to }: Gap, y: number, fallen: number, left: number): void {
  times((to - from) / CELL, (i) => {
    const x = from + (i + 0.5) * CELL;
    if (left === 0) brush.stand(BRICK, x, y + 6);
    else if (fallen < 0) brush.stand(BRICK, x + noise(left >> 1, i) * 2 - 1, y + 5 + noise(i, left >> 1) * 3);
    else if (fallen < 20)
      brush.within({ alpha: 1 - fallen / 20 }, () =>
        brush.stand(BRICK, x, y + 6 + (fallen ** 2 * (2 + (i % 2))) / 30),
      );
    else if (left < WARNING && left % 20 < 10)
      brush.within({ alpha: 0.3 }, () => brush.stand(BRICK, x, y + 6));
  });
}

export function drawFixture(brush: Brush, fixture: Fixture, y: number, time: number): void {
  if (fixture.kind === "belt") drawBelt(brush, fixture.way, y, time);
  else if (fixture.kind === "bricks") drawBricks(brush, fixture, y, 0, 0);
  else if (fixture.kind === "spring") brush.stand(SPRING, fixture.x, y, { squash: time % 50 < 6 ? 1 : 0 });
  else if (fixture.kind === "door") brush.stand(DOOR, fixture.x, y);
  else {
    brush.oval("#ffe04f88", fixture.x, y - 10, 11 + Math.sin(time / 6));
    brush.stand(CHILLI, fixture.x, y - 4 + Math.sin(time / 9) * 1.5);
  }
}

export function drawFixtures(brush: Brush, { endless }: HopperRules, { climb }: Scene, time: number): void {
  climb?.tower.floors.forEach(({ y, fixture }, floor) => {
    const left = climb.cracks[floor] ?? 0;
    if (fixture?.kind === "bricks") drawBricks(brush, fixture, y, endless.fallenTicks - left, left);
    else if (fixture) drawFixture(brush, fixture, y, time);
  });
}

/** A stunned enemy lies on its back under stars, and stirs before it gets up. A tossed one flies off upside down. */
export function drawBeaten(
  brush: Brush,
  sprite: Sprite,
  { x, y, facing, place, wait }: Enemy,
  time: number,
): void {
  const [left, feet] = [pixels(x) + (wait < 45 ? (time >> 1) % 2 : 0), pixels(y)];
  brush.within({ y: feet - sprite.length, alpha: place === "stunned" ? 0.7 : 1 }, () => {
    brush.context.scale(1, -1);
    brush.stand(sprite, left, 0, { facing });
  });
  if (place === "stunned")
    times(3, (i) => {
      const angle = time / 10 + i * 2.1;
      brush.stand(STAR, left + Math.cos(angle) * 9, feet - sprite.length - 3 + Math.sin(angle) * 2);
    });
}

/** Drawn behind the hero. It gutters before it goes out. */
export function drawFire(brush: Brush, { hero, climb }: Scene, time: number): void {
  if (!climb?.fire || (climb.fire < WARNING && climb.fire % 16 < 8)) return;
  const [x, y] = [pixels(hero.x), pixels(hero.y)];
  for (const [colour, size] of [
    ["#ee3d48", 1],
    ["#ff8f2b", 0.85],
    ["#ffe04f", 0.65],
  ] as const) {
    brush.oval(colour, x, y - 10, 15 * size, 13 * size);
    times(3, (i) =>
      brush.spike(
        colour,
        x + (i - 1) * 8 * size,
        y - 12,
        6 * size,
        Math.round((18 + noise(time >> 2, i) * 10) * size),
      ),
    );
  }
}

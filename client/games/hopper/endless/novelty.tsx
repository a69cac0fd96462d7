import type { Novelty } from "#games/hopper/engine/endless/towers.ts";
import { FLOOR_LEFT } from "#games/hopper/engine/stages.ts";
import { Lesson } from "../../../ui/lesson.tsx";
import type { Brush } from "../draw/brush.ts";
import { CARROT } from "../draw/sprites/items.ts";
import { ledge, SIDE, vignette } from "../draw/vignette.tsx";
import type { HopperRules } from "../rules.ts";
import { drawFixture } from "./fixtures.ts";
import { lessonOf } from "./lessons.ts";

const FLOOR = 46;

function paint(brush: Brush, { figures }: HopperRules, novelty: Novelty): void {
  const rabbit = (x: number, y = FLOOR) => brush.stand(figures.hero[0] ?? [], x, y);
  if (novelty === "island") {
    ledge(brush, 14, SIDE - 14, FLOOR + 6);
    brush.stand(CARROT, 40, FLOOR + 3);
    rabbit(24, 28);
    return;
  }
  if (novelty === "belt")
    brush.within({ x: 6 - FLOOR_LEFT }, () => drawFixture(brush, { kind: novelty, way: 1 }, FLOOR, 0));
  else ledge(brush, -4, novelty === "bricks" ? 24 : SIDE + 4, FLOOR);
  if (novelty === "bricks") drawFixture(brush, { kind: novelty, from: 24, to: 72 }, FLOOR, 0);
  else if (novelty === "hedgehog") brush.stand(figures.enemies.hedgehog[0] ?? [], 48, FLOOR);
  else if (novelty !== "belt") drawFixture(brush, { kind: novelty, x: 46 }, FLOOR, 10);
  rabbit(16);
}

/** One of the things that towers bring in, as a picture and a sentence. */
export function NoveltyLesson({ rules, novelty }: { rules: HopperRules; novelty: Novelty }) {
  const { title, text } = lessonOf(novelty);
  return (
    <Lesson title={title} picture={vignette((brush) => paint(brush, rules, novelty))}>
      {text}
    </Lesson>
  );
}

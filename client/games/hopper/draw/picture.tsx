import "./picture.css";
import { type Scene, UNIT } from "#games/hopper/engine/scene.ts";
import { WIDTH } from "#games/hopper/engine/stages.ts";
import type { Glimpse } from "#games/hopper/state.ts";
import { versions } from "../rules.ts";
import type { Brush } from "./brush.ts";
import { drawHero } from "./foreground.ts";
import { Layers } from "./layers.ts";
import { write } from "./lettering.ts";
import { Painting } from "./painting.tsx";
import { STANDING } from "./sprites/poses.ts";
import { creek } from "./stages/meadow.ts";

const [rules] = versions;

/** The part of the first stage that is shown, and the height of the view that it is cut from. */
const CROP = { left: 0, top: 164, width: 230, height: 100 };
const VIEW = 200;

function chase(): Scene {
  const scene = rules.openStage({ speed: "normal" }, 1, "");
  const at = (x: number, y: number) => ({ ...scene.hero, x: x * UNIT, y: y * UNIT });
  const beetle = { species: "beetle", pace: 0, plan: "follow", turns: 0, wait: 0 } as const;
  return {
    ...scene,
    phase: "play",
    hero: at(115, 216),
    food: scene.food.with(2, 0b0011_1100_1100_0000),
    enemies: [
      { ...at(70, 216), ...beetle },
      { ...at(198, 256), ...beetle, facing: -1 },
      { ...at(17, 244), ...beetle, place: "shaft" },
    ],
  };
}

function paintChase(brush: Brush): void {
  const scene = chase();
  const camera = { top: 152, time: 0, lively: true };
  brush.within({ x: -CROP.left, y: camera.top - CROP.top }, () =>
    new Layers(rules, creek, scene, VIEW).draw(brush, scene, camera, () => drawHero(brush, rules, scene, 0)),
  );
}

function paintGlimpse(brush: Brush, { stage }: Glimpse): void {
  brush.within({ x: -WIDTH / 4 }, () => creek.sky(brush, 40));
  creek.world.ledge(brush, -4, 34, 26);
  brush.stand(STANDING, 11, 26);
  write(brush, String(stage), 28, 3, { size: 2, align: 1, colour: "#ffe04f" });
}

export default function Picture({ glimpse }: { glimpse?: unknown }) {
  if (!glimpse)
    return <Painting class="hopper-picture" width={CROP.width} height={CROP.height} paint={paintChase} />;
  const known = glimpse as Glimpse;
  return (
    <Painting
      key={known.stage}
      class="hopper-picture"
      width={30}
      height={30}
      paint={(brush) => paintGlimpse(brush, known)}
    />
  );
}

import type { Scene } from "#games/hopper/engine/scene.ts";
import { FLOOR_LEFT, HEIGHT, WIDTH } from "#games/hopper/engine/stages.ts";
import { climbArt } from "../endless/load-art.ts";
import type { HopperRules } from "../rules.ts";
import { type Brush, bake } from "./brush.ts";
import { drawEnemy, drawFood, drawMarker, drawPods } from "./foreground.ts";
import { HEADROOM, type Look } from "./stages/look.ts";

/** How far the distance scrolls, for each pixel that the map does. */
const PARALLAX = 0.4;

export interface Camera {
  /** The world's y at the top of the view. */
  top: number;
  time: number;
  /** Whether the backdrop moves. */
  lively: boolean;
}

/** A classic stage and a tower can have the same number. */
const nameOf = ({ stage, climb }: Scene) => (climb ? -stage : stage);

/** One stage's layers for a view of one height, with whatever never changes painted once. */
export class Layers {
  readonly #look: Look;
  readonly #height: number;
  readonly #stage: number;
  readonly #rules: HopperRules;
  readonly #sky: HTMLCanvasElement;
  readonly #distance: HTMLCanvasElement;
  readonly #map: HTMLCanvasElement;

  constructor(rules: HopperRules, look: Look, scene: Scene, height: number) {
    this.#stage = nameOf(scene);
    this.#rules = rules;
    this.#look = look;
    this.#height = height;
    this.#sky = bake(WIDTH, height, (brush) => look.sky(brush, height));
    this.#distance = bake(WIDTH, HEIGHT + HEADROOM, (brush) =>
      brush.within({ y: HEADROOM }, () => look.distance(brush)),
    );
    this.#map = bake(WIDTH, HEIGHT + HEADROOM, (brush) => {
      look.world.wall(brush, HEIGHT + HEADROOM);
      brush.context.setTransform(-1, 0, 0, 1, WIDTH, 0);
      look.world.wall(brush, HEIGHT + HEADROOM);
      brush.context.setTransform(1, 0, 0, 1, 0, HEADROOM);
      for (const { y, gaps, fixture } of rules.stageOf(scene).floors) {
        if (fixture?.kind === "belt") continue;
        const breaks = fixture?.kind === "bricks" ? [fixture] : gaps;
        for (let i = 0; i <= breaks.length; i++)
          look.world.ledge(brush, breaks[i - 1]?.to ?? FLOOR_LEFT, breaks[i]?.from ?? WIDTH - FLOOR_LEFT, y);
      }
    });
  }

  suits(look: Look, scene: Scene, height: number): boolean {
    return look === this.#look && nameOf(scene) === this.#stage && height === this.#height;
  }

  /** `drawHeroes` is called in the world's coordinates, in front of the enemies. */
  draw(brush: Brush, scene: Scene, { top, time, lively }: Camera, drawHeroes: () => void): void {
    const [look, height] = [this.#look, this.#height];
    const sceneryTime = lively ? time : 0;
    const risen = HEIGHT - height - top;
    brush.image(this.#sky, 0, 0);
    if (lively) look.backParticles(brush, time, height);
    brush.within({ y: height - HEIGHT + (lively ? risen * PARALLAX : 0) }, () => {
      brush.image(this.#distance, 0, -HEADROOM);
      if (lively) look.scenery(brush, time);
    });
    brush.within({ y: -top }, () => {
      look.water.flow(brush, sceneryTime, false);
      brush.image(this.#map, 0, -HEADROOM);
      drawPods(brush, scene, time);
      climbArt()?.drawFixtures(brush, this.#rules, scene, sceneryTime);
      drawFood(brush, this.#rules, scene, look.world, sceneryTime);
      drawMarker(brush, this.#rules, scene, time);
      for (const enemy of scene.enemies) drawEnemy(brush, this.#rules, scene, enemy, time);
      drawHeroes();
      look.water.flow(brush, sceneryTime, true);
      if (lively) look.shore?.(brush, time);
    });
    if (lively) look.frontParticles(brush, time, height);
  }
}

import { type Direction, hasEnded, type Scene } from "#games/hopper/engine/scene.ts";
import { type Renderer, reducedMotion } from "../draw/renderer.ts";
import type { HopperRules } from "../rules.ts";

/** The later stages are left for the player to find. */
const STAGES_SHOWN = 2;
const TICKS_BETWEEN_STAGES = 90;

type Pilot = (scene: Scene) => Direction;

/** The computer playing by itself, behind the title. */
export class Demo {
  readonly #rules: HopperRules;
  readonly #renderer: Renderer;
  #scene: Scene;
  #createPilot: (() => Pilot) | undefined;
  #pilot: Pilot | undefined;

  constructor(rules: HopperRules, renderer: Renderer) {
    this.#rules = rules;
    this.#renderer = renderer;
    this.#scene = this.#open(1);
    rules.loadPilot().then(
      (createPilot) => {
        this.#createPilot = createPilot;
      },
      // It is only for show. With no pilot the rabbit stays at the start.
      () => {},
    );
  }

  step(): void {
    if (reducedMotion.matches) return;
    if (this.#renderer.ticksSinceEnd > TICKS_BETWEEN_STAGES) {
      this.#scene = this.#open((this.#scene.stage % STAGES_SHOWN) + 1);
    }
    this.#pilot ??= this.#createPilot?.();
    if (this.#pilot && !hasEnded(this.#scene)) {
      this.#scene.held = this.#pilot(this.#scene);
      this.#rules.tick(this.#scene);
    }
    this.#renderer.follow(this.#scene);
  }

  #open(stage: number): Scene {
    const scene = this.#rules.openStage({ speed: "normal" }, stage, String(Math.random()));
    this.#pilot = undefined;
    this.#renderer.cut(scene);
    return scene;
  }
}

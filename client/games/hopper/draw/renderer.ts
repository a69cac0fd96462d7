import { copyScene, hasEnded, pixels, type Scene } from "#games/hopper/engine/scene.ts";
import { HEIGHT, WIDTH } from "#games/hopper/engine/stages.ts";
import { type Cue, cuesBetween } from "../cues.ts";
import { climbArt } from "../endless/load-art.ts";
import type { HopperRules } from "../rules.ts";
import { settings } from "../settings.ts";
import { Brush } from "./brush.ts";
import { drawHero } from "./foreground.ts";
import { drawBanner, drawHud, drawReminders, type Hud } from "./hud.ts";
import { Layers } from "./layers.ts";
import { canWrite, capitals, write } from "./lettering.ts";
import type { Burst } from "./sparks.ts";
import { laterArt, loadLaterArt, lookOf } from "./stages/looks.ts";

export const VIEW_HEIGHT = 200;
/** Limited scrolling stops with this much in view above the top floor. */
const LIMITED_HEADROOM = 56;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export interface Extras {
  ghosts?: { name: string; scene: Scene }[];
  /** Left out, there is no score or banner, as in the demo. */
  hud?: Hud;
}

/** Where the top of the view should be. */
function aim({ stageOf }: HopperRules, scene: Scene, height: number): number {
  const lowest = HEIGHT - height;
  const topFloor = stageOf(scene).floors.at(-1)?.y ?? 0;
  const isLimited = settings.peek().scrolling !== "continuous" || height > VIEW_HEIGHT;
  const highest = isLimited
    ? topFloor - LIMITED_HEADROOM - (scene.climb ? (climbArt()?.METERS_HEIGHT ?? 0) : 0)
    : -Infinity;
  return Math.min(lowest, Math.max(highest, pixels(scene.hero.y) - height / 2));
}

/** Shows a scene on a canvas. It holds only what is for show: the camera, sparks and the time. */
export class Renderer {
  readonly canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: VIEW_HEIGHT });
  readonly #brush = new Brush(this.canvas);
  readonly #rules: HopperRules;
  #layers: Layers | undefined;
  #scene: Scene | undefined;
  #bursts: Burst[] = [];
  #top = 0;
  #time = 0;
  ticksSinceEnd = 0;

  constructor(rules: HopperRules) {
    this.#rules = rules;
    void loadLaterArt();
  }

  /** Jumps to a scene, with no camera move or spark. */
  cut(scene: Scene): void {
    this.#scene = copyScene(scene);
    this.#bursts = [];
    this.#top = aim(this.#rules, scene, this.canvas.height);
    this.ticksSinceEnd = 0;
  }

  /** Moves the show on by one tick, and says what has happened since the last. */
  follow(scene: Scene): Cue[] {
    const [rules, before] = [this.#rules, this.#scene ?? scene];
    const cues = [
      ...cuesBetween(rules, before, scene),
      ...(climbArt()?.climbCues(rules, before, scene) ?? []),
    ];
    const gain = scene.score - before.score;
    const time = ++this.#time;
    this.#scene = copyScene(scene);
    this.#top += (aim(this.#rules, scene, this.canvas.height) - this.#top) * 0.16;
    this.#bursts = [
      ...this.#bursts.filter(({ bornAt, ticks }) => time < bornAt + ticks),
      ...cues.flatMap(
        (cue) => laterArt()?.burstFor(rules, cue, scene, { look: lookOf(scene), gain, bornAt: time }) ?? [],
      ),
    ];
    if (hasEnded(scene)) this.ticksSinceEnd++;
    return cues;
  }

  resize(height: number): void {
    if (height === this.canvas.height) return;
    this.canvas.height = height;
    if (this.#scene) this.#top = aim(this.#rules, this.#scene, height);
  }

  draw({ ghosts = [], hud }: Extras = {}): void {
    const [brush, rules, scene, time] = [this.#brush, this.#rules, this.#scene, this.#time];
    if (!scene) return;
    const { height } = this.canvas;
    const look = lookOf(scene);
    if (!this.#layers?.suits(look, scene, height)) this.#layers = new Layers(rules, look, scene, height);
    const isJolted = !reducedMotion.matches && scene.phase !== "ready" && scene.wait > rules.dyingTicks - 12;
    const top = Math.round(this.#top) - (isJolted ? scene.wait & 2 : 0);
    const lively = settings.peek().detail === "full" && !reducedMotion.matches;
    brush.context.imageSmoothingEnabled = false;
    this.#layers.draw(brush, scene, { top, time, lively }, () => {
      for (const ghost of ghosts) this.#drawGhost(ghost.name, ghost.scene);
      if (scene.phase === "play" && scene.hero.safe > 0) this.#drawShield(scene);
      climbArt()?.drawFire(brush, scene, time);
      drawHero(brush, rules, scene, this.ticksSinceEnd);
      for (const burst of this.#bursts)
        laterArt()?.drawBurst(brush, reducedMotion.matches ? { ...burst, count: 0 } : burst, time);
    });
    if (hud) {
      drawReminders(brush, rules, scene, top, height);
      drawHud(brush, rules, scene, look.world, hud);
      drawBanner(brush, scene, height);
    }
    this.#tint();
  }

  drawFinale(time: number): void {
    const drawFinale = laterArt()?.drawFinale;
    if (!drawFinale) {
      this.draw();
      return;
    }
    drawFinale(this.#brush, this.#rules, reducedMotion.matches ? 260 : time, this.canvas.height);
    this.#tint();
  }

  #drawShield({ hero }: Scene): void {
    const size = Math.min(15, 8 + hero.safe / 3);
    this.#brush.oval("#a2f4ea55", pixels(hero.x), pixels(hero.y) - 11, size);
    this.#brush.oval("#ffffff44", pixels(hero.x), pixels(hero.y) - 11, size - 2);
  }

  #drawGhost(name: string, scene: Scene): void {
    const label = capitals(name).slice(0, 8);
    this.#brush.within({ alpha: 0.6 }, () => drawHero(this.#brush, this.#rules, scene, 0, "#1f7fb8"));
    if (scene.phase === "lost" || !canWrite(label)) return;
    const x = Math.max(18, Math.min(WIDTH - 18, pixels(scene.hero.x)));
    write(this.#brush, label, x, pixels(scene.hero.y) - 30, { colour: "#a2f4ea" });
  }

  /** The bright palette lifts every colour by screening the picture with itself. */
  #tint(): void {
    if (settings.peek().palette !== "bright") return;
    this.#brush.within({ alpha: 0.6 }, () => {
      this.#brush.context.globalCompositeOperation = "screen";
      this.#brush.image(this.canvas, 0, 0);
    });
  }
}

import {
  bounce,
  fall,
  floorAhead,
  fly,
  hasReached,
  isOnPod,
  land,
  sideOf,
  tailwind,
  walk,
} from "./motion.ts";
import {
  BREAKING,
  type Direction,
  type Hero,
  pixels,
  type Scene,
  SPEEDS,
  UNIT,
  walkingSpeed,
} from "./scene.ts";
import type { Floor, Stage } from "./stages.ts";

/** Ticks for which a press is kept on the way down. On the way up it is kept until the next floor. */
const BUFFER = 8;
/** Ticks of safety after a hole or a spring, since nobody can steer in the air. */
export const SAFE_LANDING = 40;
/** Pixels that the hero's middle can be past a hole's edge. */
const TOEHOLD = 7;

function stride(scene: Scene, stage: Stage): void {
  const { hero } = scene;
  const floor = stage.floors[hero.floor]!;
  hero.facing = scene.held || hero.facing;
  walk(hero, walkingSpeed(scene, stage) + tailwind(floor, hero));
  const x = pixels(hero.x);
  for (const { from, to } of floor.gaps) if (x >= from + TOEHOLD && x <= to - TOEHOLD) hero.place = "hole";
}

/** Down through a hole, or up from a spring, which holds its speed until it has cleared the floor above. */
function sail(hero: Hero, floors: Floor[]): void {
  const next = hero.floor + (hero.place === "hole" ? -1 : 1);
  if (hero.vy < 0 && hero.y > floors[next]!.y * UNIT) hero.y += hero.vy;
  else fall(hero);
  if (hero.vy <= 0 || !hasReached(hero, floors[next]!)) return;
  land(hero, floors, next);
  hero.safe = Math.max(hero.safe, SAFE_LANDING);
}

function ride(scene: Scene, floors: Floor[]): void {
  const { hero, held, wear } = scene;
  if (held !== 0) hero.wish = held === hero.facing ? BUFFER : 0;
  else if (hero.vy >= 0 && hero.wish > 0) hero.wish--;
  const ahead = floorAhead(hero, floors);
  fly(hero, floors, SPEEDS[scene.speed].rise);
  if (hero.wish > 0 && ahead >= 0 && hasReached(hero, floors[ahead]!)) {
    land(hero, floors, ahead);
    hero.wish = 0;
  } else if (isOnPod(hero)) {
    const side = sideOf(hero);
    wear[side]++;
    if (wear[side] === BREAKING) return;
    wear[1 - side] = 0;
    bounce(hero);
  }
}

export function moveHero(scene: Scene, stage: Stage): void {
  const { hero } = scene;
  if (hero.place === "floor") stride(scene, stage);
  else if (hero.place === "shaft") ride(scene, stage.floors);
  else sail(hero, stage.floors);
}

/** Whether the next tick would be the same with `direction` held. If so, the change need not be sent. */
export function makesNoDifference({ phase, hero, held }: Scene, direction: Direction): boolean {
  if (direction === held || phase !== "play") return true;
  if (hero.place === "floor") return (direction || hero.facing) === (held || hero.facing);
  if (hero.place !== "shaft") return true;
  return hero.wish === 0 && direction !== hero.facing && held !== hero.facing;
}

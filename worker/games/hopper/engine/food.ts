import { type Pickup, pixels, roll, type Scene, SPEEDS } from "./scene.ts";
import { CELL, cellCentre, FLOOR_LEFT, foodIn, STAGES, type Stage } from "./stages.ts";

export const POINTS = { food: 15, small: 500, large: 1000, stage: 300, game: 500 };

/** A pickup stays for as long as it takes to walk this many units: ten seconds, at normal speed. */
const PICKUP_WALK = 52_800;
/** Pixels either side of a pickup's middle. */
const GRASP = 9;

/** For each stage, the pickup that each count of food brings out, and the count that ends it. */
const MENUS = STAGES.map((stage, i) => {
  const all = foodIn(stage);
  const brings: Record<number, Pickup["kind"]> = {
    [Math.floor(all * 0.25)]: "small",
    ...(i < STAGES.length - 1 && { [Math.floor(all * 0.5)]: "skip" }),
    [Math.floor(all * 0.75)]: "large",
  };
  return { all, brings };
});

/**
 * A floor with no hole can be crossed from either shaft, which keeps a pickup within reach. The skip is never
 * on the hero's floor or beneath a hole, so nobody is forced onto it.
 */
function bringOut(scene: Scene, { floors }: Stage, kind: Pickup["kind"]): void {
  const whole = [...floors.keys()].filter(
    (floor) => !floors[floor]!.gaps.length && floor !== scene.hero.floor,
  );
  const choices = kind === "skip" ? whole.filter((floor) => !floors[floor + 1]?.gaps.length) : whole;
  const free = choices.filter((floor) => scene.pickups.every((other) => other.floor !== floor));
  const among = free.length > 0 ? free : choices;
  const floor = among[roll(scene, among.length)]!;
  // A prize lies nearer a shaft than any skip does, so it can be had without taking the skip.
  const cell = kind === "skip" ? 7 : [3, 4, 5, 9, 10, 11][roll(scene, 6)]!;
  const ticksLeft = Math.floor(PICKUP_WALK / SPEEDS[scene.speed].walk);
  scene.pickups.push({ kind, floor, x: cellCentre(cell) + CELL / 2, ticksLeft });
}

/** Takes the food that the hero is on, and says whether there was any. */
export function takeMouthful({ hero, food }: Scene): boolean {
  const along = pixels(hero.x) - FLOOR_LEFT;
  const bit = along < 0 ? 0 : 1 << Math.floor(along / CELL);
  if (hero.place !== "floor" || (food[hero.floor]! & bit) === 0) return false;
  food[hero.floor]! ^= bit;
  return true;
}

export function eat(scene: Scene, stage: Stage): void {
  if (!takeMouthful(scene)) return;
  scene.score += POINTS.food;
  const { all, brings } = MENUS[scene.stage - 1]!;
  const kind = brings[++scene.eaten];
  if (kind) bringOut(scene, stage, kind);
  if (scene.eaten < all) return;
  scene.phase = "cleared";
  scene.score += POINTS.stage + (scene.stage === STAGES.length ? POINTS.game : 0);
}

export function tendPickups(scene: Scene): void {
  const { hero, pickups } = scene;
  for (let i = pickups.length - 1; i >= 0; i--) {
    const pickup = pickups[i]!;
    const isTaken =
      hero.place === "floor" && hero.floor === pickup.floor && Math.abs(pixels(hero.x) - pickup.x) <= GRASP;
    if (isTaken || --pickup.ticksLeft === 0) pickups.splice(i, 1);
    if (!isTaken) continue;
    if (pickup.kind === "skip") scene.phase = "skipped";
    else scene.score += POINTS[pickup.kind];
  }
}

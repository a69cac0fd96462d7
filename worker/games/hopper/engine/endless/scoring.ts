// Points come only from food and from what is used up in beating an enemy, so no tower can be farmed.
import { type Climb, type Scene, SPEEDS, TICKS_A_SECOND } from "../scene.ts";
import { foodIn } from "../stages.ts";

export const CLIMB_POINTS = { food: 10, enemy: 20, tower: 100, spareSecond: 40 };
/** Each so many mouthfuls in a row raise the multiplier by one. */
const LINKS = 10;
const TOP_MULTIPLIER = 10;
/** A chain lasts for as long as it takes to walk this many units: five seconds, at normal speed. */
const FUSE_WALK = 26_400;
const PAR_SECONDS_A_FLOOR = 6;
const MOST_DOUBLINGS = 3;

export const multiplierOf = ({ chain }: Climb): number =>
  Math.min(TOP_MULTIPLIER, 1 + Math.floor(chain / LINKS));

/** Three quarters of a tower's food clear it, so that nobody has to go back for crumbs. */
export const mouthfulsLeft = ({ eaten }: Scene, { tower }: Climb): number =>
  Math.ceil((foodIn(tower) * 3) / 4) - eaten;

export const fullFuse = ({ speed }: Pick<Scene, "speed">): number =>
  Math.floor(FUSE_WALK / SPEEDS[speed].walk);

/** What clearing the tower at this tick would earn for speed. */
export const quickBonus = ({ tick }: Scene, { tower }: Climb): number =>
  CLIMB_POINTS.spareSecond *
  Math.max(0, PAR_SECONDS_A_FLOOR * tower.floors.length - Math.ceil(tick / TICKS_A_SECOND));

export function scoreMouthful(scene: Scene, climb: Climb): void {
  climb.chain++;
  climb.fuse = fullFuse(scene);
  scene.score += CLIMB_POINTS.food * multiplierOf(climb);
  scene.eaten++;
  if (mouthfulsLeft(scene, climb) > 0) return;
  scene.phase = "cleared";
  scene.score += CLIMB_POINTS.tower * scene.stage + quickBonus(scene, climb);
}

/** Each enemy is worth twice the one before it, and keeps the chain alive. The chain multiplies it, so waiting for a crowd does not pay. */
export function scoreEnemy(scene: Scene, climb: Climb): void {
  scene.score += (CLIMB_POINTS.enemy << Math.min(MOST_DOUBLINGS, climb.beaten++)) * multiplierOf(climb);
  if (climb.chain > 0) climb.fuse = fullFuse(scene);
}

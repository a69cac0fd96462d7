import type { Species } from "./figures.ts";
import { REACH, touches } from "./masks.ts";
import {
  bounce,
  floorAhead,
  fly,
  hasReached,
  isOnPod,
  land,
  leap,
  MIDDLE,
  tailwind,
  walk,
} from "./motion.ts";
import { type Enemy, type Facing, pixels, roll, type Scene, SPEEDS, UNIT, walkingSpeed } from "./scene.ts";
import { countFood, type Stage } from "./stages.ts";

/** No enemy steps onto the hero's floor, or turns, within this many units: it leaves time to react. */
const ELBOW_ROOM = 50 * UNIT;
/** Except close behind, where running on is all that it takes. */
const AT_HEEL = (REACH + 2) * UNIT;
const TURNS_A_FLOOR = 2;
/** A guard turns this far from the middle of its floor. */
const BEAT = 100 * UNIT;

const isHunter = ({ species }: Enemy) => species === "fox";

export const sharesFloor = ({ hero }: Scene, enemy: Enemy) =>
  hero.place === "floor" && enemy.place === "floor" && enemy.floor === hero.floor;

const towardHero = ({ hero }: Scene, enemy: Enemy): Facing => (enemy.x < hero.x ? 1 : -1);

/** Whether some enemy is on the hero's floor, on the far side from this one. */
const wouldShutIn = (scene: Scene, enemy: Enemy): boolean =>
  scene.enemies.some(
    (other) => sharesFloor(scene, other) && towardHero(scene, other) !== towardHero(scene, enemy),
  );

/** Whether an enemy that began to walk toward the hero from where it is would leave them a way out. */
export const leavesRoom = (scene: Scene, enemy: Enemy): boolean =>
  scene.hero.place !== "floor" ||
  scene.hero.floor !== enemy.floor ||
  (Math.abs(scene.hero.x - enemy.x) >= ELBOW_ROOM && !wouldShutIn(scene, enemy));

function makePlan(scene: Scene, stage: Stage, enemy: Enemy): void {
  const [least, most] = stage.pace;
  enemy.pace = Math.floor((walkingSpeed(scene, stage) * (least + roll(scene, most - least + 1))) / 100);
  if (enemy.species === "hedgehog") enemy.plan = "guard";
  else if (roll(scene, 100) < stage.cunning) enemy.plan = "meet";
  else enemy.plan = isHunter(enemy) ? "ambush" : "follow";
}

/** Where the hero is likeliest to go next. */
function richestFloor({ food }: Scene): number {
  const counts = food.map((bits) => countFood([bits]));
  return counts.indexOf(Math.max(...counts));
}

function wantedFloor(scene: Scene, { plan, floor }: Enemy): number {
  if (plan === "guard") return floor;
  return plan === "ambush" ? richestFloor(scene) : scene.hero.floor;
}

function stepsOff(scene: Scene, enemy: Enemy, floor: number): boolean {
  const { hero } = scene;
  if (floor !== wantedFloor(scene, enemy)) return false;
  if (hero.place !== "floor" || hero.floor !== floor) return enemy.plan !== "meet";
  const isBehind = hero.facing === enemy.facing;
  if (isBehind && enemy.plan === "meet") return false;
  const room = isBehind ? AT_HEEL : ELBOW_ROOM;
  return (hero.x - enemy.x) * enemy.facing >= room && !wouldShutIn(scene, enemy);
}

/** A hunter turns on a hero who is on its floor, or toward the shaft that the hero is rising in. */
function hunt(scene: Scene, enemy: Enemy): void {
  const { hero } = scene;
  if (enemy.turns === 0 || --enemy.wait > 0) return;
  enemy.wait = 20 + roll(scene, 30);
  const isRising = hero.place === "shaft" && hero.vy < 0 && hero.y > enemy.y;
  if (!isRising && (!sharesFloor(scene, enemy) || wouldShutIn(scene, enemy))) return;
  if (enemy.facing === towardHero(scene, enemy) || Math.abs(hero.x - enemy.x) < ELBOW_ROOM) return;
  enemy.facing = towardHero(scene, enemy);
  enemy.turns--;
}

/** A guard that has no room to turn walks on, off the end of its floor, and comes back by the shaft. */
function patrol(scene: Scene, enemy: Enemy): void {
  if ((enemy.x - MIDDLE) * enemy.facing < BEAT) return;
  if (enemy.facing === towardHero(scene, enemy) || leavesRoom(scene, enemy))
    enemy.facing = -enemy.facing as Facing;
}

function ride(scene: Scene, stage: Stage, enemy: Enemy): void {
  const { floors } = stage;
  const ahead = enemy.vy < 0 ? floorAhead(enemy, floors) : -1;
  fly(enemy, floors, SPEEDS[scene.speed].rise);
  if (ahead >= 0 && hasReached(enemy, floors[ahead]!) && stepsOff(scene, enemy, ahead)) {
    land(enemy, floors, ahead);
    enemy.turns = TURNS_A_FLOOR;
  } else if (isOnPod(enemy)) {
    bounce(enemy);
    makePlan(scene, stage, enemy);
  }
}

export function moveEnemy(scene: Scene, stage: Stage, enemy: Enemy): void {
  if (enemy.place !== "floor") {
    if (enemy.place === "shaft") ride(scene, stage, enemy);
    return;
  }
  if (isHunter(enemy)) hunt(scene, enemy);
  else if (enemy.plan === "guard") patrol(scene, enemy);
  const pace = enemy.pace + tailwind(stage.floors[enemy.floor]!, enemy);
  walk(enemy, scene.climb?.fire ? pace >> 1 : pace);
}

/** A hero who is safe can get between two enemies. Those ahead then take fright, which leaves a way out. */
export function openWay(scene: Scene): void {
  for (const enemy of scene.enemies) {
    const isAhead = sharesFloor(scene, enemy) && towardHero(scene, enemy) !== scene.hero.facing;
    if (isAhead && wouldShutIn(scene, enemy)) enemy.facing = scene.hero.facing;
  }
}

export function isTouched(scene: Scene, { floors }: Stage): boolean {
  const { hero } = scene;
  for (const enemy of scene.enemies) {
    if (Math.abs(enemy.x - hero.x) >= REACH * UNIT || !sharesFloor(scene, enemy)) continue;
    const { species, facing } = enemy;
    const x = pixels(enemy.x);
    const lift = leap(floors[enemy.floor]!, x);
    if (touches({ x: pixels(hero.x), facing: hero.facing }, { species, x, facing, lift })) return true;
  }
  return false;
}

/** Somewhere on a floor above the hero's, as the seed decides. */
export function placeEnemy(scene: Scene, stage: Stage, species: Species): Enemy {
  const floor = 1 + roll(scene, stage.floors.length - 1);
  const enemy: Enemy = {
    x: (48 + roll(scene, 224)) * UNIT,
    y: stage.floors[floor]!.y * UNIT,
    vy: 0,
    facing: roll(scene, 2) === 0 ? -1 : 1,
    place: "floor",
    floor,
    species,
    pace: 0,
    plan: "follow",
    turns: 0,
    wait: 0,
  };
  makePlan(scene, stage, enemy);
  return enemy;
}

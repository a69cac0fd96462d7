// The two ways to beat an enemy, and how it comes back.
import { leavesRoom, sharesFloor } from "../enemies.ts";
import { bounce, fall, sideOf } from "../motion.ts";
import { type Climb, type Enemy, type Scene, UNIT } from "../scene.ts";
import { HEIGHT, SHAFT, WIDTH } from "../stages.ts";
import { scoreEnemy } from "./scoring.ts";

/** In ticks. */
const KNOCKED_OUT = 240;
/** In units: how near a fiery hero must come, and how far behind a door is felt. */
const BUTT = 18 * UNIT;
const SLAM = 120 * UNIT;
const TOSS = 220;

function knockOut(scene: Scene, climb: Climb, enemy: Enemy, place: "stunned" | "tossed"): void {
  enemy.place = place;
  enemy.wait = KNOCKED_OUT;
  scoreEnemy(scene, climb);
}

export function tossEnemies(scene: Scene, climb: Climb): void {
  for (const enemy of scene.enemies) {
    if (!sharesFloor(scene, enemy) || Math.abs(enemy.x - scene.hero.x) > BUTT) continue;
    knockOut(scene, climb, enemy, "tossed");
    enemy.facing = scene.hero.facing;
    enemy.vy = -TOSS;
  }
}

/** Stuns whatever is close behind the hero, and says whether anything was. */
export function slamDoor(scene: Scene, climb: Climb): boolean {
  const { hero } = scene;
  const behind = scene.enemies.filter((enemy) => {
    const distance = (hero.x - enemy.x) * hero.facing;
    return sharesFloor(scene, enemy) && distance > 0 && distance <= SLAM;
  });
  if (behind.length > 0 && climb.fire === 0) climb.beaten = 0;
  for (const enemy of behind) knockOut(scene, climb, enemy, "stunned");
  return behind.length > 0;
}

/** A stunned enemy gets up where it lay, once that is fair. A tossed one leaves the tower, and returns by a pod. */
export function recover(scene: Scene, enemy: Enemy): void {
  if (enemy.wait > 0) enemy.wait--;
  if (enemy.place === "stunned") {
    if (enemy.wait === 0 && leavesRoom(scene, enemy)) enemy.place = "floor";
  } else if (enemy.wait === 0) {
    enemy.facing = sideOf(enemy) ? -1 : 1;
    enemy.x = (enemy.facing > 0 ? SHAFT : WIDTH - SHAFT) * UNIT;
    enemy.place = "shaft";
    bounce(enemy);
  } else if (enemy.y < 2 * HEIGHT * UNIT) {
    enemy.x += enemy.facing * UNIT;
    fall(enemy);
  }
}

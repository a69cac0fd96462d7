import { playTower } from "./endless/climb.ts";
import { tossEnemies } from "./endless/fighting.ts";
import { isTouched, moveEnemy, openWay, placeEnemy } from "./enemies.ts";
import { eat, tendPickups } from "./food.ts";
import { moveHero } from "./hero.ts";
import { land } from "./motion.ts";
import {
  BREAKING,
  copyScene,
  type Direction,
  emptyScene,
  hasEnded,
  type Opening,
  type Scene,
  UNIT,
} from "./scene.ts";
import { stageOf, WIDTH } from "./stages.ts";

/** In ticks: the pause before each life, the safety after it, and the time that losing one takes. */
const READY = 75;
const SAFE_START = 90;
export const DYING = 80;

export type Key = [tick: number, direction: Direction];

function beginLife(scene: Scene): void {
  const stage = stageOf(scene);
  land(scene.hero, stage.floors, 0);
  Object.assign(scene.hero, { x: (WIDTH / 2) * UNIT, facing: 1, wish: 0, safe: SAFE_START });
  scene.enemies = stage.enemies.map((species) => placeEnemy(scene, stage, species));
  scene.wear = [0, 0];
  scene.pickups = [];
  scene.phase = "ready";
  scene.wait = READY;
}

export function openScene(opening: Opening): Scene {
  const scene = emptyScene(opening);
  beginLife(scene);
  return scene;
}

function loseLife(scene: Scene, how: "caught" | "fallen"): void {
  scene.lives--;
  scene.phase = how;
  scene.wait = DYING;
  if (scene.climb) Object.assign(scene.climb, { chain: 0, fuse: 0, fire: 0 });
}

function play(scene: Scene): void {
  const { hero, wear, climb } = scene;
  moveHero(scene, stageOf(scene));
  if (climb) playTower(scene, climb);
  else {
    if (scene.pickups.length > 0) tendPickups(scene);
    if (scene.phase === "play") eat(scene, stageOf(scene));
  }
  if (scene.phase !== "play") return;
  const stage = stageOf(scene);
  for (const enemy of scene.enemies) moveEnemy(scene, stage, enemy);
  if (wear[0] === BREAKING || wear[1] === BREAKING) loseLife(scene, "fallen");
  else if (climb?.fire) tossEnemies(scene, climb);
  else if (hero.safe > 0) {
    openWay(scene);
    // Safety never runs out in the middle of an enemy.
    if (hero.safe > 1 || !isTouched(scene, stage)) hero.safe--;
  } else if (isTouched(scene, stage)) loseLife(scene, "caught");
}

/** Moves a scene that has not ended on by one tick, in place. Live play, the server and replays all use this. */
export function tick(scene: Scene): void {
  scene.tick++;
  if (scene.phase === "play") play(scene);
  else if (--scene.wait > 0) return;
  else if (scene.phase === "ready") scene.phase = "play";
  else if (scene.lives === 0) scene.phase = "lost";
  else beginLife(scene);
}

/** The scene at tick `to`, or at its end if that comes first. Keys are in order; those already past are skipped. */
export function advance(from: Scene, keys: readonly Key[], to: number): Scene {
  const scene = copyScene(from);
  let next = 0;
  while (next < keys.length && keys[next]![0] < scene.tick) next++;
  while (scene.tick < to && !hasEnded(scene)) {
    if (next < keys.length && keys[next]![0] === scene.tick) scene.held = keys[next++]![1];
    tick(scene);
  }
  return scene;
}

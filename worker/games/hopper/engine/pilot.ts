import { floorAhead } from "./motion.ts";
import { copyScene, type Direction, pixels, type Scene, UNIT } from "./scene.ts";
import { CELL, FLOOR_LEFT, stageOf } from "./stages.ts";
import { tick } from "./tick.ts";

// A player that searches: it tries out each trip from pod to pod, and makes the best. It plays the demo.

/** Step onto `floor`, and walk until an enemy is `nerve` pixels away or, if `thrifty`, no food is left ahead. */
interface Trip {
  floor: number;
  nerve: number;
  thrifty: boolean;
}

const LONGEST_TRIP = 700;
const DEATH = -1e6;

function isThreatened({ hero, enemies }: Scene, nerve: number): boolean {
  for (const { place, floor, x, facing } of enemies) {
    const ahead = (x - hero.x) * hero.facing;
    const margin = (facing === hero.facing ? Math.min(24, nerve) : nerve) * UNIT;
    if (place === "floor" && floor === hero.floor && ahead > 0 && ahead < margin) return true;
  }
  return false;
}

/** Whether there is food behind the hero or ahead, on this floor. */
export function hasFood({ hero, food }: Scene, way: number): boolean {
  const cell = Math.max(0, Math.floor((pixels(hero.x) - FLOOR_LEFT) / CELL));
  return (way > 0 ? food[hero.floor]! >> cell : food[hero.floor]! & ((2 << cell) - 1)) !== 0;
}

/** Gives the key to hold at each tick of one trip. */
function steering({ floor, nerve, thrifty }: Trip): (scene: Scene) => Direction {
  let hasTurned = false;
  return (scene) => {
    const { hero } = scene;
    if (hero.place !== "floor") {
      return hero.vy < 0 && floorAhead(hero, stageOf(scene).floors) === floor ? hero.facing : 0;
    }
    const isDone = thrifty && !hasTurned && !hasFood(scene, hero.facing);
    if (!isDone && !isThreatened(scene, nerve)) return 0;
    hasTurned = true;
    return -hero.facing as Direction;
  };
}

/** Plays a trip on a copy, up to the next bounce. */
function tryTrip(from: Scene, trip: Trip): { end: Scene; keys: Direction[] } {
  const end = copyScene(from);
  const steer = steering(trip);
  const keys: Direction[] = [];
  while (end.phase === "play" && keys.length < LONGEST_TRIP) {
    const wasFalling = end.hero.vy > 0;
    end.held = steer(end);
    keys.push(end.held);
    tick(end);
    if (wasFalling && end.hero.vy < 0) break;
  }
  return { end, keys };
}

function tripsFrom(scene: Scene): Trip[] {
  const floors = scene.hero.place === "shaft" ? [-1, ...scene.food.keys()] : [-1];
  return floors.flatMap((floor) => [
    { floor, nerve: 27, thrifty: false },
    ...(scene.food[floor] === 0 ? [] : [{ floor, nerve: 27, thrifty: true }]),
    // With a chilli, or the hope of one, it may pay never to turn.
    ...(scene.climb ? [{ floor, nerve: 0, thrifty: false }] : []),
  ]);
}

function worth(from: Scene, end: Scene, takesSkips: boolean): number {
  if (end.lives < from.lives) return DEATH;
  if (end.phase === "skipped") return takesSkips ? -DEATH : DEATH / 2;
  const wear = Math.max(...end.wear);
  return (end.score - from.score) * 10 - (end.tick - from.tick) / 4 - wear * wear * 25;
}

/** Whether some `trips` more in a row can be survived. */
const canGoOn = (scene: Scene, trips: number): boolean =>
  trips === 0 ||
  scene.phase !== "play" ||
  tripsFrom(scene).some((trip) => {
    const { end } = tryTrip(scene, trip);
    return end.lives === scene.lives && end.phase !== "skipped" && canGoOn(end, trips - 1);
  });

function bestKeys(scene: Scene, takesSkips: boolean): Direction[] {
  const tried = tripsFrom(scene)
    .map((trip) => tryTrip(scene, trip))
    .sort((a, b) => worth(scene, b.end, takesSkips) - worth(scene, a.end, takesSkips));
  return (tried.find(({ end }) => end.lives === scene.lives && canGoOn(end, 2)) ?? tried[0]!).keys;
}

/** Call the result before every tick of one stage, and hold what it gives. */
export function createPilot({ takesSkips = false } = {}): (scene: Scene) => Direction {
  let planned: Direction[] = [];
  return (scene) => {
    if (scene.phase !== "play") return 0;
    if (planned.length === 0) planned = bestKeys(scene, takesSkips).reverse();
    return planned.pop() ?? 0;
  };
}

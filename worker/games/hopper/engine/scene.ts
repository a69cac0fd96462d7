import { createRandom } from "#games/contract/random.ts";
import type { Species } from "./figures.ts";
import { type Stage, stageOf } from "./stages.ts";

export const TICKS_A_SECOND = 60;
/** Places and speeds are whole numbers of these parts of a pixel. */
export const UNIT = 64;
export const pixels = (units: number): number => units >> 6;

export const LIVES = 3;
/** The bounce that breaks a pod. */
export const BREAKING = 4;

export type Facing = -1 | 1;
/** What is held down: left, nothing or right. */
export type Direction = -1 | 0 | 1;
export type Speed = "slow" | "normal" | "fast";

/** In units a tick. No floors are nearer than 36 pixels, so at this `rise` they pass at least 18 ticks apart. */
export const SPEEDS: Record<Speed, { walk: number; rise: number }> = {
  slow: { walk: 64, rise: 96 },
  normal: { walk: 88, rise: 128 },
  fast: { walk: 116, rise: 128 },
};

export interface Body {
  /** Of the middle of the feet. */
  x: number;
  y: number;
  vy: number;
  /** In a shaft, always inward. */
  facing: Facing;
  /** The last three are only in endless towers. Whatever is not on a floor can neither hurt nor be hurt. */
  place: "floor" | "shaft" | "hole" | "sprung" | "stunned" | "tossed";
  /** The floor that it is on, or last left. */
  floor: number;
}

export interface Hero extends Body {
  /** Ticks for which a press toward the floors still counts. */
  wish: number;
  /** Ticks for which nothing can hurt. */
  safe: number;
}

export interface Enemy extends Body {
  species: Species;
  pace: number;
  /** Chosen at each bounce: to get onto the hero's floor, to do so only head on, to take the one it needs next, or to keep to its own. */
  plan: "follow" | "meet" | "ambush" | "guard";
  /** A hunter's turns left on this floor, and the ticks until it may make one, or until it is back on its feet. */
  turns: number;
  wait: number;
}

export interface Pickup {
  kind: "small" | "large" | "skip";
  floor: number;
  /** In pixels. */
  x: number;
  ticksLeft: number;
}

/** What an endless run adds to a scene. */
export interface Climb {
  /** As it now stands. It is replaced when it changes, so copies of a scene can share it. */
  tower: Stage;
  /** What was left of the run's time when this tower began. */
  ticksAllowed: number;
  /** Mouthfuls in a row, and the ticks left in which to take the next. */
  chain: number;
  fuse: number;
  /** Ticks left of a chilli. */
  fire: number;
  /** Enemies beaten with the latest chilli or door. */
  beaten: number;
  /** By floor, the ticks until its loose bricks are sound again. */
  cracks: number[];
}

/** One stage in play. It is plain JSON, and holds no fraction. */
export interface Scene {
  stage: number;
  speed: Speed;
  tick: number;
  held: Direction;
  luck: number;
  phase: "ready" | "play" | "caught" | "fallen" | "cleared" | "skipped" | "lost";
  /** Ticks left of a phase in which nothing moves. */
  wait: number;
  score: number;
  lives: number;
  hero: Hero;
  enemies: Enemy[];
  /** Bounces taken by the left pod and by the right. */
  wear: [number, number];
  /** By floor, a bit for each cell. */
  food: number[];
  eaten: number;
  pickups: Pickup[];
  climb?: Climb;
}

/** What a stage starts from. */
export interface Opening {
  stage: number;
  seed: string;
  speed: Speed;
  score: number;
  lives: number;
  climb?: Climb | undefined;
}

/** A scene with its food laid, and nobody yet in place. */
export const emptyScene = ({ stage, seed, speed, score, lives, climb }: Opening): Scene => ({
  stage,
  speed,
  tick: 0,
  held: 0,
  luck: 1 + createRandom(seed).below(0x7fff_ffff),
  phase: "ready",
  wait: 0,
  score,
  lives,
  hero: { x: 0, y: 0, vy: 0, facing: 1, place: "floor", floor: 0, wish: 0, safe: 0 },
  enemies: [],
  wear: [0, 0],
  food: stageOf({ stage, climb }).floors.map(({ food }) => food),
  eaten: 0,
  pickups: [],
  ...(climb && { climb }),
});

export const copyScene = (scene: Scene): Scene => ({
  ...scene,
  hero: { ...scene.hero },
  enemies: scene.enemies.map((enemy) => ({ ...enemy })),
  wear: [scene.wear[0], scene.wear[1]],
  food: scene.food.slice(),
  pickups: scene.pickups.map((pickup) => ({ ...pickup })),
  ...(scene.climb && { climb: { ...scene.climb, cracks: scene.climb.cracks.slice() } }),
});

/** The hero's speed on a still floor, in units a tick. */
export const walkingSpeed = ({ speed }: Scene, { haste = 0 }: Stage): number => SPEEDS[speed].walk + haste;

export const isWon = ({ phase }: Scene): boolean => phase === "cleared" || phase === "skipped";
export const hasEnded = (scene: Scene): boolean => scene.phase === "lost" || isWon(scene);

/** A whole number below `count`, by Marsaglia's xorshift32, whose one word of state fits in the scene. */
export function roll(scene: Scene, count: number): number {
  scene.luck ^= scene.luck << 13;
  scene.luck ^= scene.luck >>> 17;
  scene.luck ^= scene.luck << 5;
  return (scene.luck >>> 8) % count;
}

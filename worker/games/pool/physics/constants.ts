// Millimetres, seconds and radians. Masses are in object balls, which weigh about 117 g in English pool and 170 g in American.
import { AMERICAN_TABLE } from "./american-table.ts";
import { ENGLISH_TABLE } from "./english-table.ts";
import type { Table } from "./table.ts";

export interface BallSize {
  radius: number;
  mass: number;
}

export interface Physics {
  table: Table;
  cueBall: BallSize;
  objectBall: BallSize;
  cloth: {
    sliding: number;
    rolling: number;
    /** How fast spin about the vertical dies away, in rad/s². */
    spinDecay: number;
    /** The pull away from baulk, and the most that side spin adds across the path, as shares of `rolling`. */
    nap: number;
    napDrift: number;
  };
  /** Ball on ball. Friction is `least + extra × exp(−fade × slip speed)`. */
  contact: { restitution: number; least: number; extra: number; fade: number };
  cushion: {
    restitution: number;
    friction: number;
    clothFriction: number;
    /** Above this speed the rubber gives back less: half as much at `halvedAfter` more. */
    linearTo: number;
    halvedAfter: number;
  };
  /** The cue ball's mass over the cue's, and over that of the part of the cue that bends aside. */
  cue: { massRatio: number; endMassRatio: number };
}

export const GRAVITY = 9810;

/** A solid ball's m R² over its moment of inertia. */
export const SPIN_GAIN = 5 / 2;

/** How far above a ball's centre the cushion meets it, in radii. */
export const NOSE = 2 / 5;

/** Whatever touches parts at least this fast, so that a ball pressed on by its own spin takes finite steps. */
export const LEAST_PARTING = 2;

/** Anything gentler is a ball leaning on its neighbour, and not a hit. */
export const LEAST_IMPACT = 3;

/** docs/pool-physics.md gives the source of each. */
export const ENGLISH: Physics = {
  table: ENGLISH_TABLE,
  cueBall: { radius: 47.625 / 2, mass: 0.824 },
  objectBall: { radius: 50.8 / 2, mass: 1 },
  cloth: { sliding: 0.2, rolling: 0.0127, spinDecay: 11, nap: 0.02, napDrift: 0.02 },
  contact: { restitution: 0.95, least: 0.009951, extra: 0.108, fade: 0.001088 },
  cushion: { restitution: 0.98, friction: 0.14, clothFriction: 0.212, linearTo: 2500, halvedAfter: 20_000 },
  cue: { massRatio: 0.2, endMassRatio: 30 },
};

const AMERICAN_BALL = { radius: 57.15 / 2, mass: 1 };

/** Worsted cloth has no nap, and is faster. */
export const AMERICAN: Physics = {
  ...ENGLISH,
  table: AMERICAN_TABLE,
  cueBall: AMERICAN_BALL,
  objectBall: AMERICAN_BALL,
  cloth: { ...ENGLISH.cloth, rolling: 0.011, nap: 0, napDrift: 0 },
  cue: { ...ENGLISH.cue, massRatio: 0.3 },
};

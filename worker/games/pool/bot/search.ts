// Tries many strokes once each, then spends what is left re-playing the best under the bot's own errors.
import { pick, type Random } from "#games/contract/random.ts";
import { type Ball, isOn, physicsOf, type Target, whiteOf } from "../balls.ts";
import { clearance } from "../physics/clearance.ts";
import type { Stroke } from "../physics/cue.ts";
import { clamp, DEGREE, RADIAN, wrap } from "../physics/maths.ts";
import type { Watcher } from "../physics/simulate.ts";
import { distance } from "../position.ts";
import { type Address, type Declared, type Played, shoot } from "../shot.ts";
import type { View } from "../state.ts";
import { mustCallPocket } from "../targets.ts";
import { type Aim, departure, towards, turnFor } from "./aims.ts";
import { drawWobble, either, legal, shaken, type Wobble } from "./cueing.ts";
import type { Level } from "./levels.ts";
import { geometryOf, reflections } from "./lines.ts";
import { worthOf } from "./value.ts";

/** About 20 ms of work, in the engine's steps. */
const SLICE = 25_000;
/** The share of the simulations spent on finding strokes, and not on testing them. */
const EXPLORING = 0.55;

/** A break is slow to simulate and mostly luck, so no level tries more than this many. */
const FOR_A_BREAK = 300;

/** A wary search tries a stroke twice more at once, if it is within this of the best so far. */
const PROMISING = 0.1;
const EITHER_SIDE: Wobble[] = [
  [1.2, -0.8, 0, 0],
  [-1.2, 0.8, 0, 0],
];

/** A shot as it is meant, and what is to be said before it. */
export interface Plan extends Omit<Address, "variant"> {
  declared: Declared;
}

interface Candidate extends Plan {
  total: number;
  tries: number;
}

const mean = ({ total, tries }: Candidate) => total / tries;
const bestFirst = (a: Candidate, b: Candidate) => mean(b) - mean(a);

/** Where the 8 went down. A safety must call some pocket too. */
const pocketOfEight = ({ events, before }: Played) =>
  events.find(({ type, ball }) => type === "pot" && before[ball]!.number === 8)?.other ?? 0;

export class Search {
  simulations = 0;
  #steps = 0;
  #best = -Infinity;
  readonly #found: Candidate[] = [];
  readonly #view: View;
  readonly #isBreak: boolean;
  readonly #level: Level;
  readonly #random: Random;
  readonly #allowed: number;
  readonly #declared: Declared;

  constructor(view: View, level: Level, random: Random, declared: Declared = {}) {
    this.#declared = declared;
    this.#view = view;
    this.#isBreak = view.mode === "match" && view.breaking !== null;
    this.#level = level;
    this.#random = random;
    this.#allowed = Math.min(level.simulations, this.#isBreak ? FOR_A_BREAK : Infinity);
  }

  /** The best stroke for this level's errors. `positions` are the places that the cue ball may be played from. */
  *run(positions: Ball[][], aims: Aim[], on: readonly Target[]): Generator<void, Plan> {
    const budget = this.#allowed * EXPLORING;
    const likely = aims
      .toSorted((a, b) => b.chance - a.chance)
      .slice(0, 2 + Math.floor(Math.sqrt(budget) / 2));
    // The worse the best pot, the more thought goes to safety.
    const forPots = likely[0] ? budget * clamp(0.4 + likely[0].chance / 1.5, 0, 0.9) : 0;
    while (this.simulations < budget) {
      if (this.#isBreak) this.#tryBreak(pick(this.#random, positions));
      else if (this.simulations >= forPots) this.#trySafety(pick(this.#random, positions), on);
      else this.#tryPot(likely[Math.floor(this.#random.next() * this.#random.next() * likely.length)]!);
      if (this.#isTired()) yield;
    }
    return yield* this.#narrow();
  }

  /** Successive halving. Within a round every stroke meets the same errors, so that luck does not choose. */
  *#narrow(): Generator<void, Candidate> {
    const left = () => this.#allowed - this.simulations;
    let field = this.#found.sort(bestFirst).slice(0, Math.max(4, Math.floor(left() / 16)));
    for (let rounds = 32 - Math.clz32(field.length - 1); rounds > 0; rounds--) {
      const wobbles = Array.from({ length: Math.floor(left() / rounds / field.length) }, () =>
        drawWobble(this.#random),
      );
      for (const candidate of field) {
        for (const wobble of wobbles) {
          this.#retry(candidate, wobble);
          if (this.#isTired()) yield;
        }
      }
      field = field.sort(bestFirst).slice(0, Math.ceil(field.length / 2));
    }
    return field[0]!;
  }

  /** Plays the geometric line once, to see how squirt, swerve and throw bend it, and allows for that. */
  #tryPot(aim: Aim): void {
    const { balls, angle } = aim;
    const { screw, side } = this.#level;
    const pace = this.#random.next();
    const stroke = this.#cued(balls, {
      angle,
      power: 55 + 130 * pace + 330 * pace * pace * pace,
      side: this.#random.next() < 0.5 ? 0 : side * either(this.#random),
      height: screw * either(this.#random),
    });
    // Squirt is known beforehand, and at a distance would miss the ball altogether.
    stroke.angle = wrap(angle - 3.6 * stroke.side);
    const left = departure(aim, (watch) => this.#shoot(balls, stroke, watch));
    const turn = turnFor(aim, aim.heading + aim.doubt * either(this.#random), left);
    this.#consider(balls, { ...stroke, angle: wrap(stroke.angle + turn) });
  }

  /** Any thickness of contact on a ball that is on, directly or off a cushion; now and then, anywhere at all. */
  #trySafety(balls: Ball[], on: readonly Target[]): void {
    const white = whiteOf(balls);
    const { table, touching, white: radius } = geometryOf(this.#view.variant);
    const ball = pick(
      this.#random,
      balls.filter((one) => isOn(one, on)),
    );
    const route = this.#random.next();
    const target = route < 0.55 ? ball : pick(this.#random, reflections(ball, radius, table));
    const spread = route < 0.55 ? touching / distance(white, ball) : route < 0.85 ? 0.12 : Math.PI;
    const pace = this.#random.next();
    const angle = towards(white, target) + spread * RADIAN * either(this.#random);
    const power = 15 + 1.9 * Math.sqrt(distance(white, target)) * (1 + 3.5 * pace * pace);
    this.#consider(
      balls,
      this.#cued(balls, { angle, power, side: 0, height: this.#level.screw * either(this.#random) }),
    );
  }

  #tryBreak(balls: Ball[]): void {
    const apex = balls.reduce(
      (nearest, ball) => (ball.colour !== "white" && ball.x < nearest.x ? ball : nearest),
      balls.at(-1)!,
    );
    const angle = towards(whiteOf(balls), apex) + 0.3 * DEGREE * either(this.#random);
    const power = 650 + 350 * this.#random.next();
    this.#consider(
      balls,
      this.#cued(balls, { angle, power, side: 0, height: (this.#level.screw * either(this.#random)) / 2 }),
    );
  }

  #cued(balls: Ball[], wish: Omit<Stroke, "elevation">): Stroke {
    const stroke = legal({ ...wish, elevation: 0 });
    stroke.elevation = clearance(whiteOf(balls), balls, stroke, physicsOf(this.#view.variant)).least;
    return stroke;
  }

  #consider(balls: Ball[], stroke: Stroke): void {
    const shot = this.#shoot(balls, stroke);
    const declared = mustCallPocket(this.#view) ? { pocket: pocketOfEight(shot) } : this.#declared;
    const candidate = {
      balls,
      stroke,
      declared,
      total: worthOf(this.#view, shot, declared, this.#level),
      tries: 1,
    };
    this.#found.push(candidate);
    if (!this.#level.wary || candidate.total < this.#best - PROMISING) return;
    for (const wobble of EITHER_SIDE) this.#retry(candidate, wobble);
    this.#best = Math.max(this.#best, mean(candidate));
  }

  #retry(candidate: Candidate, wobble: Wobble): void {
    const shot = this.#shoot(candidate.balls, shaken(candidate.stroke, wobble, this.#level));
    candidate.total += worthOf(this.#view, shot, candidate.declared, this.#level);
    candidate.tries++;
  }

  #shoot(balls: Ball[], stroke: Stroke, watch?: Watcher): Played {
    const shot = shoot({ balls, stroke, variant: this.#view.variant }, watch);
    this.simulations++;
    this.#steps += shot.steps;
    return shot;
  }

  #isTired(): boolean {
    if (this.#steps < SLICE) return false;
    this.#steps = 0;
    return true;
  }
}

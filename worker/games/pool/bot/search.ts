// Tries many strokes once each, then spends what is left re-playing the best under the bot's own errors.
import { pick, type Random } from "#games/contract/random.ts";
import { clearance } from "../physics/clearance.ts";
import { MOST_OFFSET, MOST_POWER, type Stroke } from "../physics/cue.ts";
import { angleOf, clamp, DEGREE, length, RADIAN, TURN, wrap } from "../physics/maths.ts";
import type { Watcher } from "../physics/simulate.ts";
import { type Ball, type Colour, distance, whiteOf } from "../position.ts";
import { type Address, shoot } from "../shot.ts";
import type { View } from "../state.ts";
import { type Aim, towards } from "./aims.ts";
import type { Level } from "./levels.ts";
import { reflections, TOUCHING, WHITE } from "./lines.ts";
import { worthOf } from "./value.ts";

/** About 20 ms of work, in the engine's steps. */
const SLICE = 25_000;
/** The share of the simulations spent on finding strokes, and not on testing them. */
const EXPLORING = 0.55;

/** A break is slow to simulate and mostly luck, so no level tries more than this many. */
const FOR_A_BREAK = 300;

interface Candidate extends Address {
  total: number;
  tries: number;
}

/** Errors of aim, pace, side and height, in standard deviations. */
type Wobble = [number, number, number, number];

const mean = ({ total, tries }: Candidate) => total / tries;
const bestFirst = (a: Candidate, b: Candidate) => mean(b) - mean(a);

function legal({ angle, power, side, height, elevation }: Stroke): Stroke {
  const shrink = Math.min(1, MOST_OFFSET / (length(side, height) + 1e-9));
  return {
    angle: wrap(angle),
    power: clamp(Math.round(power), 1, MOST_POWER),
    side: Math.trunc(side * shrink) | 0,
    height: Math.trunc(height * shrink) | 0,
    elevation,
  };
}

export class Search {
  simulations = 0;
  #steps = 0;
  readonly #found: Candidate[] = [];
  readonly #view: View;
  readonly #isBreak: boolean;
  readonly #level: Level;
  readonly #random: Random;
  readonly #allowed: number;

  constructor(view: View, level: Level, random: Random) {
    this.#view = view;
    this.#isBreak = view.mode === "match" && view.breaking !== null;
    this.#level = level;
    this.#random = random;
    this.#allowed = Math.min(level.simulations, this.#isBreak ? FOR_A_BREAK : Infinity);
  }

  /** The stroke as it comes off the cue. `positions` are the places that the cue ball may be played from. */
  *run(positions: Ball[][], aims: Aim[], on: readonly Colour[]): Generator<void, Address> {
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
    const { balls, stroke } = yield* this.#narrow();
    return { balls, stroke: this.#shaken(stroke, this.#wobble()) };
  }

  /** Successive halving. Within a round every stroke meets the same errors, so that luck does not choose. */
  *#narrow(): Generator<void, Candidate> {
    const left = () => this.#allowed - this.simulations;
    let field = this.#found.sort(bestFirst).slice(0, Math.max(4, Math.floor(left() / 16)));
    for (let rounds = 32 - Math.clz32(field.length - 1); rounds > 0; rounds--) {
      const wobbles = Array.from({ length: Math.floor(left() / rounds / field.length) }, () =>
        this.#wobble(),
      );
      for (const candidate of field) {
        for (const wobble of wobbles) {
          candidate.total += this.#judge({
            balls: candidate.balls,
            stroke: this.#shaken(candidate.stroke, wobble),
          });
          candidate.tries++;
          if (this.#isTired()) yield;
        }
      }
      field = field.sort(bestFirst).slice(0, Math.ceil(field.length / 2));
    }
    return field[0]!;
  }

  /** Plays the geometric line once, to see how squirt, swerve and throw bend it, and allows for that. */
  #tryPot({ balls, angle, first, heading, leverage, doubt }: Aim): void {
    const { screw, side } = this.#level;
    const pace = this.#random.next();
    const stroke = this.#cued(balls, {
      angle,
      power: 55 + 130 * pace + 330 * pace * pace * pace,
      side: this.#random.next() < 0.5 ? 0 : side * this.#either(),
      height: screw * this.#either(),
    });
    // Squirt is known beforehand, and at a distance would miss the ball altogether.
    stroke.angle = wrap(angle - 3.6 * stroke.side);
    let left: number | undefined;
    this.#shoot({ balls, stroke }, (piece) => {
      if (piece.index === first && piece.phase !== "resting") left ??= angleOf(piece.vx, piece.vy);
    });
    const wanted = heading + doubt * this.#either();
    const error = left === undefined ? 0 : wrap(wanted - left + TURN / 2) - TURN / 2;
    const turn = clamp(error / leverage, -4 * DEGREE, 4 * DEGREE);
    this.#consider(balls, { ...stroke, angle: wrap(stroke.angle + turn) });
  }

  /** Any thickness of contact on a ball that is on, directly or off a cushion; now and then, anywhere at all. */
  #trySafety(balls: Ball[], on: readonly Colour[]): void {
    const white = whiteOf(balls);
    const ball = pick(
      this.#random,
      balls.filter(({ colour }) => on.includes(colour)),
    );
    const route = this.#random.next();
    const target = route < 0.55 ? ball : pick(this.#random, reflections(ball, WHITE));
    const spread = route < 0.55 ? TOUCHING / distance(white, ball) : route < 0.85 ? 0.12 : Math.PI;
    const pace = this.#random.next();
    const angle = towards(white, target) + spread * RADIAN * this.#either();
    const power = 15 + 1.9 * Math.sqrt(distance(white, target)) * (1 + 3.5 * pace * pace);
    this.#consider(
      balls,
      this.#cued(balls, { angle, power, side: 0, height: this.#level.screw * this.#either() }),
    );
  }

  #tryBreak(balls: Ball[]): void {
    const apex = balls.reduce(
      (nearest, ball) => (ball.colour !== "white" && ball.x < nearest.x ? ball : nearest),
      balls.at(-1)!,
    );
    const angle = towards(whiteOf(balls), apex) + 0.3 * DEGREE * this.#either();
    const power = 650 + 350 * this.#random.next();
    this.#consider(
      balls,
      this.#cued(balls, { angle, power, side: 0, height: (this.#level.screw * this.#either()) / 2 }),
    );
  }

  #cued(balls: Ball[], wish: Omit<Stroke, "elevation">): Stroke {
    const stroke = legal({ ...wish, elevation: 0 });
    stroke.elevation = clearance(whiteOf(balls), balls, stroke).least;
    return stroke;
  }

  #consider(balls: Ball[], stroke: Stroke): void {
    this.#found.push({ balls, stroke, total: this.#judge({ balls, stroke }), tries: 1 });
  }

  #judge(address: Address): number {
    return worthOf(this.#view, this.#shoot(address), this.#level);
  }

  #shoot(address: Address, watch?: Watcher) {
    const shot = shoot(address, watch);
    this.simulations++;
    this.#steps += shot.steps;
    return shot;
  }

  #isTired(): boolean {
    if (this.#steps < SLICE) return false;
    this.#steps = 0;
    return true;
  }

  /** Uniform from −1 to 1. */
  #either(): number {
    return 2 * this.#random.next() - 1;
  }

  /** The sum of three such numbers is close to normal, with a deviation of 1. */
  #wobble(): Wobble {
    const normal = () => this.#either() + this.#either() + this.#either();
    return [normal(), normal(), normal(), normal()];
  }

  #shaken(stroke: Stroke, [aim, pace, side, height]: Wobble): Stroke {
    const level = this.#level;
    return legal({
      angle: stroke.angle + aim * level.aim * DEGREE,
      power: stroke.power * (1 + pace * level.pace),
      side: stroke.side + side * level.tip,
      height: stroke.height + height * level.tip,
      elevation: stroke.elevation,
    });
  }
}

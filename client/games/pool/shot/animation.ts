// What the table looks like at each moment of a shot. Time is 0 as the cue strikes.

import { physicsOf, whiteOf } from "#games/pool/balls.ts";
import type { Piece } from "#games/pool/physics/body.ts";
import type { Physics } from "#games/pool/physics/constants.ts";
import { type Attitude, attitudeAt, keepAttitude, turn } from "../draw/attitude.ts";
import type { ShownBall } from "../draw/balls.ts";
import { backswing, type ShownCue } from "../draw/cue.ts";
import type { Picture } from "../draw/picture.ts";
import type { PoolRules } from "../rules.ts";
import { pieceAt, placeAt, type Trajectory } from "./trajectory.ts";

/** Seconds for the cue to come through, to fade afterwards, and for a ball to sink out of sight. */
export const SWING = 0.09;
const FADE = 0.45;
const SINK = 0.35;

export const runningTime = ({ seconds, events }: Trajectory): number =>
  Math.max(seconds, SINK + (events.findLast(({ type }) => type === "pot")?.t ?? 0));

export class Animation {
  readonly #rules: PoolRules;
  readonly #trajectory: Trajectory;
  readonly #physics: Physics;
  readonly #windUp: number;
  #attitudes: Attitude[];
  #t = 0;

  /** `windUp` is how long the cue is shown before it strikes. */
  constructor(rules: PoolRules, trajectory: Trajectory, windUp: number) {
    this.#rules = rules;
    this.#trajectory = trajectory;
    this.#physics = physicsOf(trajectory.variant);
    this.#windUp = windUp;
    this.#attitudes = trajectory.balls.map(attitudeAt);
  }

  /** Times must not go backwards, since each ball's turning is added up from frame to frame. */
  at(time: number): Picture {
    const t = Math.max(0, time);
    const seconds = t - this.#t;
    this.#t = t;
    const { tracks, balls } = this.#trajectory;
    this.#attitudes = this.#attitudes.map((attitude, i) =>
      this.#spun(attitude, pieceAt(tracks[i] ?? [], t), t, seconds),
    );
    return { balls: balls.map((ball, i) => ({ ...ball, ...this.#ball(i, t) })), cue: this.#cue(time) };
  }

  /** Leaves each ball the way up that it stopped. */
  settle(): void {
    for (const [i, attitude] of this.#attitudes.entries()) {
      keepAttitude(placeAt(this.#trajectory.tracks[i] ?? [], this.#trajectory.seconds), attitude);
    }
  }

  #spun(attitude: Attitude, piece: Piece, t: number, seconds: number): Attitude {
    const since = t - piece.t;
    const wz = this.#rules.spinAfter(piece.wz, since, this.#physics.cloth);
    const [wx, wy] = [piece.wx + piece.awx * since, piece.wy + piece.awy * since];
    return turn(attitude, [wx * seconds, wy * seconds, wz * seconds]);
  }

  #ball(i: number, t: number): Omit<ShownBall, "colour"> {
    const { x, y } = placeAt(this.#trajectory.tracks[i] ?? [], t);
    const attitude = this.#attitudes[i];
    const pot = this.#trajectory.events.find(
      (event) => event.type === "pot" && event.ball === i && event.t <= t,
    );
    const pocket = pot && this.#physics.table.pockets[pot.other];
    if (!pocket) return { x, y, attitude };
    const inwards = 1 - Math.exp((-(t - pot.t) * Math.max(pot.speed, 350)) / pocket.radius);
    const sunk = Math.min(1, (t - pot.t) / SINK);
    return { x: x + (pocket.x - x) * inwards, y: y + (pocket.y - y) * inwards, attitude, sunk };
  }

  #cue(time: number): ShownCue | undefined {
    if (time > FADE) return undefined;
    const { balls, stroke } = this.#trajectory;
    const full = backswing(stroke.power);
    const drawing = this.#windUp > SWING ? (time + this.#windUp) / (this.#windUp - SWING) : 1;
    const back =
      time < -SWING
        ? 10 + ((full - 10) * (1 - Math.cos(Math.PI * drawing))) / 2
        : time < 0
          ? full * (1 - (1 + time / SWING) ** 2)
          : (-full / 3) * (1 - Math.exp(-20 * time));
    const opacity = time < 0 ? Math.min(1, 5 * drawing) : 1 - time / FADE;
    return { at: whiteOf(balls), stroke, back, opacity };
  }
}

// Shows one shot at a time, with its sounds.

import { batch, signal } from "@preact/signals";
import type { View } from "#games/pool/state.ts";
import type { Picture } from "../draw/picture.ts";
import type { PoolRules, Shot } from "../rules.ts";
import { Animation, runningTime, SWING } from "./animation.ts";
import { commentary } from "./later.ts";
import { type Trajectory, trace } from "./trajectory.ts";

/** A shot, with the table as it stood beforehand. */
export interface SimulatedShot {
  view: View;
  trajectory: Trajectory;
  /** The pocket that was called for the 8. */
  called?: number | undefined;
}

/** The player's own shot, which goes at once; someone else's, with time to see the cue; or one seen before. */
export type Showing = "own" | "watched" | "replay";

export const WIND_UP = { own: SWING, watched: 1, replay: 0.5 };
const SLOW_MOTION = 0.25;

export class Playback {
  readonly rolling = signal<(SimulatedShot & { showing: Showing }) | null>(null);
  /** The present frame of whatever is rolling. */
  readonly picture = signal<Picture | null>(null);
  /** The shot for an action replay. */
  readonly last = signal<SimulatedShot | null>(null);
  /** How many new shots have been shown. */
  readonly shots = signal(0);
  readonly slow = signal(false);
  readonly #rules: PoolRules;
  #end: ((then: boolean) => void) | undefined;

  constructor(rules: PoolRules) {
    this.#rules = rules;
  }

  /** Null if the rules would refuse the shot. */
  simulate(view: View, move: Shot): SimulatedShot | null {
    const addressed = this.#rules.address(view.balls, move, view);
    return addressed.ok
      ? { view, trajectory: trace(this.#rules, addressed.value), called: move.pocket }
      : null;
  }

  /** Replaces whatever is rolling. `done` is called as the balls stop, or are skipped. */
  show(shot: SimulatedShot, showing: Showing, done?: () => void): void {
    this.stop();
    const windUp = WIND_UP[showing];
    const animation = new Animation(this.#rules, shot.trajectory, windUp);
    // The rolling is the game itself. The cue's swing is not, so it is what reduced motion does without.
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    let time = -windUp;
    let before: number | undefined;

    const tick = (now: number) => {
      const from = time;
      time += ((now - (before ?? now)) / 1000) * (this.slow.peek() ? SLOW_MOTION : 1);
      before = now;
      if (from < 0 && time >= 0) commentary?.soundCue(shot.trajectory.stroke.power);
      commentary?.soundEvents(
        shot.trajectory.events.filter(({ t }) => t > from && t <= time && t > time - 0.2),
      );
      const picture = animation.at(calm && time < 0 ? -SWING : time);
      this.picture.value = {
        ...(calm && time >= 0 ? { balls: picture.balls } : picture),
        called: shot.called,
      };
      if (time >= runningTime(shot.trajectory)) this.skip();
      else frame = requestAnimationFrame(tick);
    };
    let frame = requestAnimationFrame(tick);

    this.#end = (then) =>
      batch(() => {
        cancelAnimationFrame(frame);
        animation.settle();
        this.#end = undefined;
        this.rolling.value = this.picture.value = null;
        this.slow.value = false;
        if (then) done?.();
      });
    batch(() => {
      this.rolling.value = { ...shot, showing };
      this.picture.value = animation.at(time);
      this.last.value = shot;
      if (showing !== "replay") this.shots.value++;
    });
  }

  /** Plays the last shot again. Asked for during a replay, it switches slow motion on or off. */
  replay(): void {
    const last = this.last.peek();
    if (this.rolling.peek()) this.slow.value = !this.slow.peek();
    else if (last) this.show(last, "replay");
  }

  skip(): void {
    this.#end?.(true);
  }

  /** Ends without calling `done`. */
  stop(): void {
    this.#end?.(false);
  }
}

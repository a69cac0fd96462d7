// The player's side of the table: setting a shot up, and playing it.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { MOST_ELEVATION, MOST_OFFSET, MOST_POWER, type Stroke } from "#games/pool/physics/cue.ts";
import { angleOf, clamp, wrap } from "#games/pool/physics/maths.ts";
import type { Point } from "#games/pool/physics/table.ts";
import {
  type Ball,
  COLOURS,
  type Colour,
  distance,
  isWhite,
  passesWithin,
  radiusOf,
  whiteOf,
} from "#games/pool/position.ts";
import type { View } from "#games/pool/state.ts";
import { announce } from "../../../ui/messages.tsx";
import { preference } from "../../../ui/storage.ts";
import { backswing } from "../draw/cue.ts";
import type { Picture } from "../draw/picture.ts";
import type { Source } from "../play/source.ts";
import type { Layout } from "../practice/position-file.ts";
import type { PoolRules, Shot } from "../rules.ts";
import { guideFor } from "../shot/guide.ts";
import { commentary, loadCommentary } from "../shot/later.ts";
import { Playback, type Showing, type SimulatedShot } from "../shot/playback.ts";
import type { News } from "../shot/report.ts";
import { Hand } from "./hand.ts";

const USUAL: Stroke = { angle: 0, power: 200, side: 0, height: 0, elevation: 0 };
const BREAK_POWER = 850;
/** Below this, the cue is only clearing the rail, as it does on nearly every shot. */
export const AWKWARD = 10;

/** Whether this device has ever played a shot, and so needs no telling how. */
export const hasShot = preference("pool-has-shot", false);

function allowedFirst({ isFreeShot, ballsOn }: PoolRules, view: View): readonly Colour[] {
  if (view.mode !== "match" || isFreeShot(view.call)) return COLOURS;
  return ballsOn(view.balls, view.colours[view.turn]);
}

const isRacked = ({ balls }: View) =>
  balls.length === 16 && balls.every((ball) => isWhite(ball) || ball.x > 1280);

export class ShotControls {
  readonly source: Source;
  readonly playback: Playback;
  readonly hand: Hand;
  /** Whether a shot can be set up now. */
  readonly active: ReadonlySignal<boolean>;
  /** Whether the spin and elevation panel is open. */
  readonly spinning = signal(false);
  /** Whether the cue is drawn back, so that letting go will shoot. */
  readonly drawn = signal(false);
  /** Whether the player is being asked to confirm a re-rack. */
  readonly askingRerack = signal(false);
  /** What the last shot changed, if it is worth flashing over the table. */
  readonly news = signal<News | null>(null);
  readonly #wish = signal(USUAL);
  #opening = USUAL;

  /** The game as far as the balls have rolled, so that no score gives a shot's ending away. */
  readonly shown = computed(() => {
    const rolling = this.playback.rolling.value;
    return rolling && rolling.showing !== "replay" ? rolling.view : this.source.view.value;
  });

  readonly clearance = computed(() => {
    const balls = this.hand.balls.value;
    return this.source.rules.clearance(whiteOf(balls), balls, this.#wish.value);
  });

  /** What the player has asked for, with the cue raised further if it has to be. */
  readonly stroke = computed((): Stroke => {
    const wish = this.#wish.value;
    return { ...wish, elevation: Math.max(wish.elevation, this.clearance.value.least) };
  });

  readonly guide = computed(() =>
    guideFor(
      this.source.rules,
      { balls: this.hand.balls.value, stroke: this.stroke.value },
      allowedFirst(this.source.rules, this.source.view.value),
    ),
  );

  readonly picture = computed((): Picture => {
    const { balls, inHand } = this.source.view.value;
    if (!this.active.value) return { balls };
    const placed = this.hand.balls.value;
    const carried = this.hand.carried.value;
    if (carried !== null) {
      return {
        balls: placed.map((ball, i) => ({ ...ball, carried: i === carried })),
        ringed: placed.slice(carried, carried + 1),
        lightsD: inHand,
      };
    }
    const stroke = this.stroke.value;
    const at = whiteOf(placed);
    const { over, least } = this.clearance.value;
    return {
      balls: placed,
      cue: { at, stroke, back: backswing(stroke.power), opacity: 1 },
      guide: this.guide.value,
      ringed: [...(inHand ? [at] : []), ...(over && over !== "cushion" && least >= AWKWARD ? [over] : [])],
      lightsD: inHand,
    };
  });

  constructor(source: Source) {
    this.source = source;
    this.playback = new Playback(source.rules);
    this.hand = new Hand(source);
    this.active = computed(
      () => source.mayMove.value && !this.playback.rolling.value && source.view.value.call !== "nominate",
    );
  }

  /** Begins afresh whenever the cue comes back after a shot or a re-rack. It gives the way to stop. */
  watch(): () => void {
    let begun = "";
    return effect(() => {
      const moment = `${this.playback.shots.value} ${this.source.view.value.racks}`;
      if (!this.active.value || moment === begun) return;
      begun = moment;
      this.begin();
    });
  }

  /** Starts a new shot: plain ball, at the nearest ball that is on and in sight. */
  begin(): void {
    const view = this.source.view.peek();
    const white = whiteOf(view.balls);
    const targets = view.balls
      .filter((ball) => ball !== white && allowedFirst(this.source.rules, view).includes(ball.colour))
      .sort((a, b) => distance(white, a) - distance(white, b));
    const touching = radiusOf("white") + radiusOf("black");
    const inSight = (ball: Ball) =>
      !view.balls.some((other) => other !== ball && passesWithin(white, ball, other, touching));
    const nearest = (isRacked(view) ? undefined : targets.find(inSight)) ?? targets[0] ?? white;
    const angle = wrap(angleOf(nearest.x - white.x, nearest.y - white.y));
    this.restore({ ...USUAL, angle, ...(isRacked(view) && { power: BREAK_POWER }) });
  }

  /** Sets the stroke that a reset goes back to, or with none, resets. */
  restore(stroke = this.#opening): void {
    this.#opening = stroke;
    batch(() => {
      this.#wish.value = stroke;
      this.spinning.value = this.drawn.value = this.askingRerack.value = false;
      this.hand.putBack();
    });
  }

  /** In practice: lays a position out, with the controls set for its shot. */
  arrange({ balls, stroke }: Layout): void {
    batch(() => {
      this.source.send({ type: "arrange", balls });
      if (stroke) this.restore(stroke);
      else this.begin();
    });
  }

  /** Takes any numbers, and keeps the nearest that make a stroke. */
  set(change: Partial<Stroke>): void {
    if (!this.active.peek()) return;
    const { angle, power, side, height, elevation } = { ...this.#wish.peek(), ...change };
    const shrink = Math.min(1, MOST_OFFSET / Math.hypot(side, height));
    this.#wish.value = {
      angle: wrap(angle),
      power: clamp(Math.round(power), 1, MOST_POWER),
      side: Math.trunc(side * shrink) || 0,
      height: Math.trunc(height * shrink) || 0,
      elevation: clamp(Math.round(elevation), 0, MOST_ELEVATION),
    };
  }

  nudge(part: keyof Stroke, by: number): void {
    this.set({ [part]: this.stroke.peek()[part] + by });
  }

  /** The direction from the cue ball to a place. */
  bearing({ x, y }: Point): number {
    const white = whiteOf(this.hand.balls.peek());
    return angleOf(x - white.x, y - white.y);
  }

  /** Tells of a shot whose balls have stopped. `strikers` are the names as they were when it was played. */
  report(shot: SimulatedShot, strikers = this.source.names.peek()): void {
    if (!commentary) return;
    const [view, names] = [this.source.view.peek(), this.source.names.peek()];
    announce(commentary.recap(shot, strikers, view, names));
    this.news.value = commentary.newsOf(shot.view, view, names);
  }

  shoot(showing: Showing = "own"): void {
    if (!this.active.peek() || this.hand.carried.peek() !== null) return;
    const { source } = this;
    const from = this.hand.from.peek();
    const move: Shot = { type: "shot", ...this.stroke.peek(), ...(from && { from }) };
    const shot = this.playback.simulate(source.view.peek(), move);
    if (!shot) return;
    batch(() => {
      hasShot.value ||= showing === "own";
      this.spinning.value = this.drawn.value = false;
      this.news.value = null;
      this.playback.show(shot, showing, () => this.report(shot));
      this.hand.putBack();
      source.send(move);
    });
  }
}

/** Lasts for as long as a screen is shown. `source` is called once. */
export function useShotControls(source: () => Source): ShotControls {
  const controls = useMemo(() => new ShotControls(source()), []);
  useLayoutEffect(() => {
    void loadCommentary();
    return controls.watch();
  }, []);
  return controls;
}

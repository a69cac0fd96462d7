// The player's side of the table: setting a shot up, and playing it.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Ball, COLOURS, isOn, physicsOf, whiteOf } from "#games/pool/balls.ts";
import { MOST_ELEVATION, MOST_OFFSET, MOST_POWER, type Stroke } from "#games/pool/physics/cue.ts";
import { angleOf, clamp, wrap } from "#games/pool/physics/maths.ts";
import type { Point } from "#games/pool/physics/table.ts";
import { distance, passesWithin } from "#games/pool/position.ts";
import { t } from "#i18n/macro.ts";
import { announce } from "../../../ui/messages.tsx";
import { preference } from "../../../ui/storage.ts";
import { backswing } from "../draw/cue.ts";
import type { Picture } from "../draw/picture.ts";
import type { Source } from "../play/source.ts";
import type { Layout } from "../practice/position-file.ts";
import type { Declared, Shot } from "../rules.ts";
import { guideFor } from "../shot/guide.ts";
import { loadCommentary, withCommentary } from "../shot/later.ts";
import { Playback, type Showing, type SimulatedShot } from "../shot/playback.ts";
import type { News } from "../shot/report.ts";
import { Hand } from "./hand.ts";

const USUAL: Stroke = { angle: 0, power: 200, side: 0, height: 0, elevation: 0 };
const BREAK_POWER = 850;
/** Below this, the cue is only clearing the rail, as it does on nearly every shot. */
export const AWKWARD = 10;

/** Whether this device has ever played a shot or opened the guide, and so needs no telling how. */
export const hasShot = preference("pool-has-shot", false);

export type Question = "rerack" | "pass" | "hint" | "undo";

/** What the coach says and draws on the table, and a button that goes with it. */
export interface Note {
  text?: string;
  marks?: Picture["marks"];
  action?: { label: string; run(): void };
}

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
  /** What the player is being asked to confirm. */
  readonly asking = signal<Question | null>(null);
  /** The pocket or the push-out that goes with the next shot. */
  readonly declared = signal<Declared>({});
  /** Whether the coach has been asked about this shot. */
  readonly hinting = signal(false);
  readonly note = signal<Note | null>(null);
  /** What the last shot changed, if it is worth flashing over the table. */
  readonly news = signal<News | null>(null);
  readonly #wish = signal(USUAL);
  #opening = USUAL;
  /** The player's last shot, which is set up again if it is taken back. */
  #played: { position: string; stroke: Stroke } | undefined;

  /** The pocket that is called for the 8: null until one is, and undefined if none need be. */
  readonly called = computed(() =>
    this.source.rules.mustCallPocket(this.source.view.value)
      ? (this.declared.value.pocket ?? null)
      : undefined,
  );

  /** The game as far as the balls have rolled, so that no score gives a shot's ending away. */
  readonly shown = computed(() => {
    const rolling = this.playback.rolling.value;
    return rolling && rolling.showing !== "replay" ? rolling.view : this.source.view.value;
  });

  readonly clearance = computed(() => {
    const balls = this.hand.balls.value;
    return this.source.rules.clearance(
      whiteOf(balls),
      balls,
      this.#wish.value,
      physicsOf(this.source.view.value.variant),
    );
  });

  /** What the player has asked for, with the cue raised further if it has to be. */
  readonly stroke = computed((): Stroke => {
    const wish = this.#wish.value;
    return { ...wish, elevation: Math.max(wish.elevation, this.clearance.value.least) };
  });

  readonly guide = computed(() =>
    guideFor(
      this.source.rules,
      { balls: this.hand.balls.value, stroke: this.stroke.value, variant: this.source.view.value.variant },
      this.declared.value.pushOut ? COLOURS : this.source.rules.allowedFirst(this.source.view.value),
    ),
  );

  readonly picture = computed((): Picture => {
    const { rules } = this.source;
    const view = this.source.view.value;
    const { balls, inHand } = view;
    const marks = this.note.value?.marks;
    if (!this.active.value) return { balls, marks };
    const setting = { marks, lit: inHand ? rules.zoneOf(view) : undefined, called: this.called.value };
    const placed = this.hand.balls.value;
    const carried = this.hand.carried.value;
    if (carried !== null) {
      return {
        balls: placed.map((ball, i) => ({ ...ball, carried: i === carried })),
        ringed: placed.slice(carried, carried + 1),
        ...setting,
      };
    }
    const stroke = this.stroke.value;
    const at = whiteOf(placed);
    const { over, least } = this.clearance.value;
    const lowest = view.variant === "nine-ball" && view.mode === "match" && !view.breaking;
    const on = lowest ? placed.filter((ball) => isOn(ball, rules.allowedFirst(view))) : [];
    return {
      balls: placed,
      cue: { at, stroke, back: backswing(stroke.power), opacity: 1 },
      guide: this.guide.value,
      ringed: [
        ...on,
        ...(inHand ? [at] : []),
        ...(over && over !== "cushion" && least >= AWKWARD ? [over] : []),
      ],
      ...setting,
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

  /** Begins afresh whenever the cue comes back after a shot, a re-rack or an undo. It gives the way to stop. */
  watch(): () => void {
    let begun = "";
    return effect(() => {
      const { mode, racks, turn, balls } = this.source.view.value;
      const moment = JSON.stringify([this.playback.shots.value, racks, turn, mode === "match" && balls]);
      if (!this.active.value || moment === begun) return;
      begun = moment;
      this.begin();
    });
  }

  /** Starts a new shot: plain ball, at the nearest ball that is on and in sight. */
  begin(): void {
    const view = this.source.view.peek();
    const { allowedFirst, isRacked } = this.source.rules;
    const { cueBall, objectBall } = physicsOf(view.variant);
    this.hinting.value = false;
    if (view.mode === "match" && this.#played?.position === JSON.stringify(view.balls)) {
      this.restore(this.#played.stroke);
      return;
    }
    const white = whiteOf(view.balls);
    const targets = view.balls
      .filter((ball) => ball !== white && isOn(ball, allowedFirst(view)))
      .sort((a, b) => distance(white, a) - distance(white, b));
    const touching = cueBall.radius + objectBall.radius;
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
      this.spinning.value = this.drawn.value = false;
      this.asking.value = null;
      this.declared.value = {};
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

  decide(type: Question): void {
    if (type === "hint") this.hinting.value = !this.hinting.peek();
    // Only the first hint of a match need be recorded.
    if (type !== "hint" || !this.source.help.peek()?.used) this.source.send({ type });
  }

  /** Sets the controls for a whole shot, with its place for the cue ball and its call. */
  setUp({ type: _, from, pocket, pushOut, ...stroke }: Shot): void {
    batch(() => {
      this.restore({ ...USUAL, ...stroke });
      this.declared.value = { ...(pocket !== undefined && { pocket }), ...(pushOut && { pushOut }) };
      if (!from) return;
      this.hand.liftWhite();
      this.hand.carryTo(from);
      this.hand.drop();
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
    const [view, names] = [this.source.view.peek(), this.source.names.peek()];
    withCommentary(({ recap, newsOf }) => {
      announce(recap(shot, strikers, view, names));
      this.news.value = newsOf(shot.view, view, names);
    });
  }

  shoot(showing: Showing = "own"): void {
    if (!this.active.peek() || this.hand.carried.peek() !== null) return;
    const { source } = this;
    if (this.called.peek() === null) {
      this.drawn.value = false;
      this.news.value = {
        title: t`Call a pocket`,
        detail: t`Tap the one that the 8 is to go in.`,
        bad: true,
      };
      announce(t`Call a pocket`);
      return;
    }
    const from = this.hand.from.peek();
    const move: Shot = {
      type: "shot",
      ...this.stroke.peek(),
      ...this.declared.peek(),
      ...(from && { from }),
    };
    const shot = this.playback.simulate(source.view.peek(), move);
    if (!shot) return;
    this.#played = { position: JSON.stringify(shot.view.balls), stroke: this.#wish.peek() };
    batch(() => {
      hasShot.value ||= showing === "own";
      this.spinning.value = this.drawn.value = this.hinting.value = false;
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

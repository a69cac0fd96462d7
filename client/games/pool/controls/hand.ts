// Picking a ball up and putting it down: the cue ball wherever the rules allow, or in practice any ball anywhere.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Ball, isWhite, physicsOf, radiusOf, whiteOf } from "#games/pool/balls.ts";
import type { Physics } from "#games/pool/physics/constants.ts";
import { D } from "#games/pool/physics/english-table.ts";
import { clamp } from "#games/pool/physics/maths.ts";
import type { Point } from "#games/pool/physics/table.ts";
import { distance } from "#games/pool/position.ts";
import type { Source } from "../play/source.ts";
import type { PoolRules, Zone } from "../rules.ts";

function intoD(point: Point): Point {
  const x = Math.min(point.x, D.x);
  const shrink = Math.min(1, D.radius / distance({ x, y: point.y }, D));
  return { x: D.x + (x - D.x) * shrink, y: D.y + (point.y - D.y) * shrink };
}

/** The nearest place to the ball's that is on the table and in the zone. */
function intoZone({ isOnTable }: PoolRules, ball: Ball, zone: Zone, physics: Physics): Point {
  if (zone === "d") return intoD(ball);
  const [radius, { length, width, baulk }] = [radiusOf(ball.colour, physics), physics.table];
  const x = zone === "kitchen" ? Math.min(ball.x, baulk) : ball.x;
  if (isOnTable({ ...ball, x }, physics)) return { x, y: ball.y };
  return { x: clamp(x, radius, length - radius), y: clamp(ball.y, radius, width - radius) };
}

/** Slides a ball off whichever it is on, so that it can be frozen to it. */
function beside({ overlaps }: PoolRules, ball: Ball, others: Ball[], physics: Physics): Point {
  const under = others.find((other) => overlaps(ball, other, physics));
  if (!under) return ball;
  const stretch = (radiusOf(ball.colour, physics) + radiusOf(under.colour, physics)) / distance(ball, under);
  return { x: under.x + (ball.x - under.x) * stretch, y: under.y + (ball.y - under.y) * stretch };
}

export class Hand {
  /** The index of the ball that is in the air. */
  readonly carried = signal<number | null>(null);
  /** The position, with any ball that has been moved where it now is. */
  readonly balls: ReadonlySignal<Ball[]>;
  readonly #source: Source;
  readonly #moved = signal<{ index: number; to: Point } | null>(null);
  /** Where the player last asked for the ball to be, which may be somewhere it cannot go. */
  #wanted: Point = D;

  /** Where the cue ball has been placed for the next shot, if it has. */
  readonly from = computed(() => this.#moved.value?.to);

  constructor(source: Source) {
    this.#source = source;
    this.balls = computed(() => {
      const moved = this.#moved.value;
      return source.view.value.balls.map((ball, i) => (i === moved?.index ? { ...ball, ...moved.to } : ball));
    });
  }

  get #isPractice(): boolean {
    return this.#source.view.peek().mode === "practice";
  }

  get #zone(): Zone {
    return this.#isPractice ? "anywhere" : this.#source.rules.zoneOf(this.#source.view.peek());
  }

  get #physics(): Physics {
    return physicsOf(this.#source.view.peek().variant);
  }

  mayLift(ball: Ball): boolean {
    return this.#isPractice || (isWhite(ball) && this.#source.view.peek().inHand);
  }

  /** Whether a drag from one place to another is meant to move the ball. Outside the D, it must reach the D. */
  isWithinReach(from: Point, to: Point): boolean {
    const isInD = (point: Point) => distance(point, intoD(point)) < 1;
    return this.#zone !== "d" || isInD(from) || isInD(to);
  }

  lift(index: number): void {
    const ball = this.balls.peek()[index];
    if (!ball || !this.mayLift(ball)) return;
    this.carried.value = index;
    this.#wanted = ball;
  }

  /** Picks the cue ball up. In the English game it goes to the D, if it is elsewhere. */
  liftWhite(): void {
    this.drop();
    const { rules, view } = this.#source;
    const balls = this.balls.peek();
    const white = whiteOf(balls);
    if (!this.mayLift(white)) return;
    this.lift(balls.indexOf(white));
    if (!rules.isInZone(white, rules.zoneOf(view.peek())))
      this.carryTo(whiteOf(rules.withWhiteInHand(balls, view.peek().variant)));
  }

  /** The ball goes to the nearest place that it may be, or else stays where it is. */
  carryTo(point: Point): void {
    const index = this.carried.peek();
    const balls = this.balls.peek();
    const held = balls[index ?? -1];
    if (index === null || !held) return;
    const { rules } = this.#source;
    const { colour } = held;
    const others = balls.filter((ball) => ball !== held);
    this.#wanted = point;
    const [zone, physics] = [this.#zone, this.#physics];
    const inBounds = intoZone(rules, { ...point, colour }, zone, physics);
    const { x, y } = beside(rules, { ...inBounds, colour }, others, physics);
    const ball = { colour, x, y };
    const fits =
      rules.isInZone(ball, zone) &&
      rules.isOnTable(ball, physics) &&
      !others.some((other) => rules.overlaps(ball, other, physics));
    if (fits) this.#moved.value = { index, to: { x, y } };
  }

  /** Keys can walk a ball over others, and as far as a pocket. */
  carryBy({ x, y }: Point): void {
    const { length, width, baulk } = this.#physics.table;
    const to = {
      x: clamp(this.#wanted.x + x, -20, this.#zone === "kitchen" ? baulk : length + 20),
      y: clamp(this.#wanted.y + y, -20, width + 20),
    };
    this.carryTo(this.#zone === "d" ? intoD(to) : to);
  }

  /** In practice the new position is a move, and an object ball dropped in a pocket leaves the table. */
  drop(): void {
    const index = this.carried.peek();
    const balls = this.balls.peek();
    const moved = this.#moved.peek();
    batch(() => {
      this.carried.value = null;
      if (index === null || !moved || !this.#isPractice) return;
      const pocketed = this.#physics.table.pockets.some(
        (pocket) => distance(pocket, this.#wanted) < pocket.radius,
      );
      this.putBack();
      this.#source.send({
        type: "arrange",
        balls: balls.filter((ball, i) => !pocketed || i !== index || isWhite(ball)),
      });
    });
  }

  putBack(): void {
    this.carried.value = this.#moved.value = null;
  }
}

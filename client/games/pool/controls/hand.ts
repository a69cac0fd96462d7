// Picking a ball up and putting it down: the cue ball within the D, or in practice any ball anywhere.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "#games/pool/physics/maths.ts";
import { D, LENGTH, POCKETS, type Point, WIDTH } from "#games/pool/physics/table.ts";
import { type Ball, distance, isWhite, radiusOf, whiteOf } from "#games/pool/position.ts";
import type { Source } from "../play/source.ts";
import type { PoolRules } from "../rules.ts";

function intoD(point: Point): Point {
  const x = Math.min(point.x, D.x);
  const shrink = Math.min(1, D.radius / distance({ x, y: point.y }, D));
  return { x: D.x + (x - D.x) * shrink, y: D.y + (point.y - D.y) * shrink };
}

function ontoBed({ isOnTable }: PoolRules, ball: Ball): Point {
  const radius = radiusOf(ball.colour);
  if (isOnTable(ball)) return ball;
  return { x: clamp(ball.x, radius, LENGTH - radius), y: clamp(ball.y, radius, WIDTH - radius) };
}

/** Slides a ball off whichever it is on, so that it can be frozen to it. */
function beside({ overlaps }: PoolRules, ball: Ball, others: Ball[]): Point {
  const under = others.find((other) => overlaps(ball, other));
  if (!under) return ball;
  const stretch = (radiusOf(ball.colour) + radiusOf(under.colour)) / distance(ball, under);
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

  mayLift(ball: Ball): boolean {
    return this.#isPractice || (isWhite(ball) && this.#source.view.peek().inHand);
  }

  /** Whether a drag from one place to another is meant to move the ball. Outside the D, it must reach the D. */
  isWithinReach(from: Point, to: Point): boolean {
    const isInD = (point: Point) => distance(point, intoD(point)) < 1;
    return this.#isPractice || isInD(from) || isInD(to);
  }

  lift(index: number): void {
    const ball = this.balls.peek()[index];
    if (!ball || !this.mayLift(ball)) return;
    this.carried.value = index;
    this.#wanted = ball;
  }

  /** Puts the cue ball in the D if it is elsewhere, and picks it up. */
  liftIntoD(): void {
    this.drop();
    const { isInD, withWhiteInD } = this.#source.rules;
    const balls = this.balls.peek();
    const white = whiteOf(balls);
    if (!this.mayLift(white)) return;
    this.lift(balls.indexOf(white));
    if (!isInD(white)) this.carryTo(whiteOf(withWhiteInD(balls)));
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
    const inBounds = this.#isPractice ? ontoBed(rules, { ...point, colour }) : intoD(point);
    const { x, y } = beside(rules, { ...inBounds, colour }, others);
    const ball = { colour, x, y };
    const fits =
      (this.#isPractice ? rules.isOnTable(ball) : rules.isInD(ball)) &&
      !others.some((other) => rules.overlaps(ball, other));
    if (fits) this.#moved.value = { index, to: { x, y } };
  }

  /** Keys can walk a ball over others, and as far as a pocket. */
  carryBy({ x, y }: Point): void {
    const to = {
      x: clamp(this.#wanted.x + x, -20, LENGTH + 20),
      y: clamp(this.#wanted.y + y, -20, WIDTH + 20),
    };
    this.carryTo(this.#isPractice ? to : intoD(to));
  }

  /** In practice the new position is a move, and an object ball dropped in a pocket leaves the table. */
  drop(): void {
    const index = this.carried.peek();
    const balls = this.balls.peek();
    const moved = this.#moved.peek();
    batch(() => {
      this.carried.value = null;
      if (index === null || !moved || !this.#isPractice) return;
      const pocketed = POCKETS.some((pocket) => distance(pocket, this.#wanted) < pocket.radius);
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

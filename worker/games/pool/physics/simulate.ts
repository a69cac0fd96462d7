// The event loop: jump to the next thing that happens, resolve it, and look ahead for the balls it changed.
import type { Body, Piece } from "./body.ts";
import { gather, squeeze } from "./cluster.ts";
import { closingSpeed, collide } from "./collision.ts";
import { LEAST_IMPACT, type Physics } from "./constants.ts";
import { bounce } from "./cushion.ts";
import type { ShotEvent } from "./events.ts";
import { length } from "./maths.ts";
import { advance, launch, rest } from "./motion.ts";
import { predict } from "./predict.ts";

/** After this many steps every ball stops where it is. */
export const EVENT_CAP = 100_000;
/** Contacts slower than this move the balls by a few millimetres, and are taken a pair at a time. */
const CLUSTER_SPEED = 30;

export interface Run {
  events: ShotEvent[];
  /** Until the last ball stops or drops. */
  seconds: number;
  steps: number;
}

/** Told of each piece as it begins. The object is reused, so it must be copied to be kept. */
export type Watcher = (piece: Piece) => void;

class Simulation implements Run {
  readonly events: ShotEvent[] = [];
  seconds = 0;
  steps = 0;
  readonly #bodies: Body[];
  readonly #physics: Physics;
  readonly #watch: Watcher | undefined;

  constructor(bodies: Body[], physics: Physics, watch: Watcher | undefined) {
    this.#bodies = bodies;
    this.#physics = physics;
    this.#watch = watch;
  }

  run(cap: number): void {
    for (const body of this.#bodies) this.#launch(body);
    for (const body of this.#bodies) {
      body.next = "piece";
      body.nextAt = Infinity;
      if (body.phase !== "resting") predict(this.#physics.table, body, this.#bodies, 0);
    }
    for (let body = this.#soonest(); body; body = this.#soonest()) {
      if (this.steps === cap) {
        this.#stopAll();
        return;
      }
      this.steps++;
      this.seconds = body.nextAt;
      advance(body, this.seconds, this.#physics.cloth);
      if (body.next === "ball") {
        const changed = this.#meet(body, this.#bodies[body.target]!);
        for (const one of changed) this.#launch(one);
        for (const one of changed) this.#lookAhead(one);
        continue;
      }
      if (body.next === "pocket") this.#drop(body);
      else {
        if (body.next !== "piece") this.#rebound(body);
        this.#launch(body);
      }
      this.#lookAhead(body);
    }
  }

  /** A tie goes to the lower index. */
  #soonest(): Body | undefined {
    const bodies = this.#bodies;
    let soonest = 0;
    let at = Infinity;
    for (let i = 0; i < bodies.length; i++) {
      const { nextAt } = bodies[i]!;
      if (nextAt >= at) continue;
      soonest = i;
      at = nextAt;
    }
    return at < Infinity ? bodies[soonest] : undefined;
  }

  #launch(body: Body): void {
    launch(body, this.#physics.cloth);
    this.#watch?.(body);
  }

  /** Only a ball that has changed, and any that expected to meet it, can have a different next event. */
  #lookAhead(changed: Body): void {
    let suspects = changed.expectedBy | (1 << changed.index);
    changed.expectedBy = 0;
    for (; suspects !== 0; suspects &= suspects - 1) {
      const body = this.#bodies[31 - Math.clz32(suspects & -suspects)]!;
      const stale = body === changed || (body.target === changed.index && body.next === "ball");
      if (stale) predict(this.#physics.table, body, this.#bodies, this.seconds);
    }
  }

  #hear(type: ShotEvent["type"], body: Body, other: number, speed: number): void {
    this.events.push({ type, t: this.seconds, ball: body.index, other, speed });
  }

  #meet(a: Body, b: Body): Body[] {
    const physics = this.#physics;
    advance(b, this.seconds, physics.cloth);
    const apart = length(b.x - a.x, b.y - a.y);
    const nx = (b.x - a.x) / apart;
    const ny = (b.y - a.y) / apart;
    const speed = closingSpeed(a, b, nx, ny);
    const cluster = speed > CLUSTER_SPEED && gather(physics.table, a, b, speed, this.#bodies, this.seconds);
    if (cluster && cluster.springs.length > 1) {
      for (const member of cluster.members) advance(member, this.seconds, physics.cloth);
      squeeze(cluster, physics, this.events);
      return cluster.members;
    }
    if (speed >= LEAST_IMPACT) this.#hear("hit", a, b.index, speed);
    collide(a, b, nx, ny, physics);
    return [a, b];
  }

  #rebound(body: Body): void {
    const { jaws, faces } = this.#physics.table;
    const jaw = body.next === "jaw" ? jaws[body.target] : undefined;
    const apart = jaw ? length(jaw.x - body.x, jaw.y - body.y) : 1;
    const nx = jaw ? (jaw.x - body.x) / apart : faces[body.target]!.nx;
    const ny = jaw ? (jaw.y - body.y) / apart : faces[body.target]!.ny;
    const speed = body.vx * nx + body.vy * ny;
    if (speed >= LEAST_IMPACT) this.#hear("cushion", body, -1, speed);
    bounce(body, nx, ny, this.#physics.cushion);
  }

  #drop(body: Body): void {
    this.#hear("pot", body, body.target, length(body.vx, body.vy));
    body.phase = "potted";
    body.until = Infinity;
    this.#watch?.(body);
  }

  #stopAll(): void {
    for (const body of this.#bodies) {
      if (body.phase === "potted") continue;
      advance(body, this.seconds, this.#physics.cloth);
      rest(body);
      this.#watch?.(body);
    }
  }
}

/** Runs balls, each at its own index, until all have stopped or dropped. They are left as they end. */
export function simulate(bodies: Body[], physics: Physics, watch?: Watcher, cap = EVENT_CAP): Run {
  const simulation = new Simulation(bodies, physics, watch);
  simulation.run(cap);
  return simulation;
}

// Seeded shots, ordinary and awkward. Only portable arithmetic, since other engines make them too.

import { createRandom, pick, type Random } from "#games/contract/random.ts";
import { type Ball, colourOf, physicsOf, radiusOf, type Variant } from "#games/pool/balls.ts";
import { angleOf, cos, DEGREE, sin, TURN, wrap } from "#games/pool/physics/maths.ts";
import { isOnTable, overlaps } from "#games/pool/position.ts";
import { rack } from "#games/pool/rack.ts";
import { type Address, address } from "#games/pool/shot.ts";

const between = (random: Random, low: number, high: number) => low + (high - low) * random.next();
const towards = (from, to) => angleOf(to.x - from.x, to.y - from.y);

function nextBall({ length }: Ball[], variant: Variant) {
  if (length === 0) return { colour: "white" };
  return variant ? { colour: colourOf(length), number: length } : { colour: length % 2 ? "red" : "yellow" };
}

/** Adds a ball at each place that has room for one. The first is the cue ball. */
function add(balls: Ball[], { x, y }, variant: Variant): boolean {
  const ball: Ball = { ...nextBall(balls, variant), x, y };
  const physics = physicsOf(variant);
  const fits =
    balls.length < 16 && isOnTable(ball, physics) && !balls.some((other) => overlaps(ball, other, physics));
  if (fits) balls.push(ball);
  return fits;
}

function scatter(random: Random, count: number, variant: Variant): Ball[] {
  const balls: Ball[] = [];
  const { length, width } = physicsOf(variant).table;
  while (balls.length < count) add(balls, { x: random.next() * length, y: random.next() * width }, variant);
  return balls;
}

function freezeTo(balls: Ball[], ball: Ball, angle: number, variant: Variant): boolean {
  const physics = physicsOf(variant);
  const apart = radiusOf(ball.colour, physics) + physics.objectBall.radius;
  return add(balls, { x: ball.x + apart * cos(angle), y: ball.y + apart * sin(angle) }, variant);
}

function againstCushion(random: Random, radius: number, variant: Variant) {
  const { nx, ny, offset, from, to } = pick(random, physicsOf(variant).table.cushions);
  const along = between(random, from, to);
  const across = (offset - radius) * (nx + ny);
  return { at: nx ? { x: across, y: along } : { x: along, y: across }, into: angleOf(nx, ny) };
}

function anyStroke(random: Random) {
  const [turn, offset] = [random.below(TURN), 500 * random.next()];
  return {
    power: 1 + Math.floor(1000 * random.next() * random.next()),
    side: Math.trunc(offset * cos(turn)),
    height: Math.trunc(offset * sin(turn)),
  };
}

export const KINDS = {
  /** Five to fifteen object balls anywhere, and one of them hit at a pace from gentle to hard. */
  "mid-frame"(random: Random, variant: Variant) {
    const balls = scatter(random, 6 + random.below(11), variant);
    const angle = towards(balls[0], balls[1]) + between(random, -2, 2) * DEGREE;
    return { balls, angle, ...anyStroke(random), power: 80 + random.below(320) };
  },
  break(random: Random, variant: Variant) {
    const balls = rack(String(random.next()), variant);
    return { balls, angle: between(random, -1, 1) * DEGREE, power: 1000, height: random.below(401) - 200 };
  },
  wild(random: Random, variant: Variant) {
    const balls = random.below(4)
      ? scatter(random, 1 + random.below(16), variant)
      : rack(String(random.next()), variant);
    return { balls, angle: random.below(TURN), ...anyStroke(random), lift: random.below(81) };
  },
  /** A clump of touching balls, often square to the table, on a cushion, or including the cue ball. */
  frozen(random: Random, variant: Variant) {
    const balls = scatter(random, 1, variant);
    if (random.below(2))
      add(balls, againstCushion(random, physicsOf(variant).objectBall.radius, variant).at, variant);
    const step = pick(random, [1, 60 * DEGREE, 90 * DEGREE]);
    for (let tries = 4 + random.below(40); tries > 0 || balls.length < 2; tries--) {
      const anchor = pick(random, balls.length > 1 && random.below(8) ? balls.slice(1) : balls);
      // A cue ball in the jaws may have no room for a neighbour at any square angle.
      freezeTo(balls, anchor, (tries > 0 ? step : 1) * random.below(TURN), variant);
    }
    return { balls, angle: towards(balls[0], pick(random, balls.slice(1))), ...anyStroke(random) };
  },
  /** Balls crowded into a pocket's mouth, and driven further in. */
  jaws(random: Random, variant: Variant) {
    const pocket = pick(random, physicsOf(variant).table.pockets);
    const balls = random.below(2) ? scatter(random, 1, variant) : [];
    const count = 2 + random.below(4);
    // The first few can leave no room for the rest.
    for (let tries = 0; balls.length < count && tries < 100_000; tries++) {
      add(
        balls,
        { x: pocket.x + between(random, -190, 190), y: pocket.y + between(random, -190, 190) },
        variant,
      );
    }
    const angle = towards(balls[0], random.below(2) ? pocket : balls[1]) + between(random, -4, 4) * DEGREE;
    return { balls, angle, ...anyStroke(random) };
  },
  /** Full topspin square into a cushion, through a frozen line of up to twelve balls. */
  pressing(random: Random, variant: Variant) {
    const { at, into } = againstCushion(random, 0, variant);
    const { cueBall, objectBall } = physicsOf(variant);
    const line = random.below(2) ? 0 : random.below(13);
    const back = (far: number) => ({ x: at.x - far * cos(into), y: at.y - far * sin(into) });
    const balls: Ball[] = [];
    const run = random.below(2) ? 0 : 200 * random.next();
    add(balls, back(2 * objectBall.radius * line + cueBall.radius + run), variant);
    for (let i = 0; i < line; i++) add(balls, back(objectBall.radius * (1 + 2 * i)), variant);
    const lift = random.below(3) ? 0 : random.below(81);
    return { balls, angle: into, power: 1 + random.below(1000), height: 500, lift };
  },
};

export type Kind = keyof typeof KINDS;

export function seededShot(kind: Kind, number: number, variant?: Variant): Address {
  const { balls, angle, lift = 0, ...rest } = KINDS[kind](createRandom(`${kind} ${number}`), variant);
  const addressed = address(balls, { type: "shot", angle: wrap(angle), ...rest }, { variant });
  if (!addressed.ok) throw new Error(addressed.error.reason);
  const { stroke } = addressed.value;
  return { ...addressed.value, stroke: { ...stroke, elevation: Math.max(stroke.elevation, lift) } };
}

const kinds = Object.keys(KINDS) as Kind[];

/** Each kind in turn. */
export const kindOf = (number: number): Kind => kinds[number % kinds.length]!;

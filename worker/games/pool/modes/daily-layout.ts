// Each day's balls, and their par.
import { createRandom, pick, type Random } from "#games/contract/random.ts";
import type { Ball } from "../balls.ts";
import { ENGLISH } from "../physics/constants.ts";
import { D } from "../physics/english-table.ts";
import { cos, DEGREE, sin, TURN } from "../physics/maths.ts";
import type { Point } from "../physics/table.ts";
import { withWhiteInHand } from "../placing.ts";
import { distance } from "../position.ts";
import type { Challenge } from "../state.ts";

const { table } = ENGLISH;
const RADIUS = ENGLISH.objectBall.radius;
/** In mm: the least between two features, and between a ball and the middle of the D. */
const APART = 170;
const FROM_D = D.radius + 2 * RADIUS;

const between = (random: Random, low: number, high: number) => low + (high - low) * random.next();

const inTheOpen = (random: Random): Point => ({
  x: between(random, 130, table.length - 130),
  y: between(random, 130, table.width - 130),
});

/** `shots` is about what a fair player takes over it. A ball over a pocket may go down with another. */
const FEATURES = {
  open: { shots: 1.4, places: (random: Random) => [inTheOpen(random)] },
  overPocket: {
    shots: 1,
    places(random: Random) {
      const { x, y, radius, inward } = pick(random, table.pockets);
      const back = radius + between(random, 40, 75);
      return [{ x: x - inward.x * back, y: y - inward.y * back }];
    },
  },
  nearCushion: {
    shots: 1.9,
    places(random: Random) {
      const { nx, ny, offset, from, to } = pick(random, table.cushions);
      const along = between(random, from + 100, to - 100);
      const across = (offset - RADIUS - between(random, 8, 45)) * (nx + ny);
      return [nx ? { x: across, y: along } : { x: along, y: across }];
    },
  },
  pair: {
    shots: 3.1,
    places(random: Random) {
      const first = inTheOpen(random);
      const [angle, apart] = [DEGREE * random.below(TURN / DEGREE), 2 * RADIUS + between(random, 3, 30)];
      return [first, { x: first.x + apart * cos(angle), y: first.y + apart * sin(angle) }];
    },
  },
};

type Feature = keyof typeof FEATURES;

/** Six balls each. */
const PLANS: Feature[][] = [
  ["overPocket", "overPocket", "open", "open", "open", "open"],
  ["overPocket", "overPocket", "pair", "open", "open"],
  ["overPocket", "overPocket", "nearCushion", "open", "open", "open"],
  ["overPocket", "nearCushion", "pair", "open", "open"],
  ["overPocket", "overPocket", "overPocket", "nearCushion", "pair"],
  ["overPocket", "nearCushion", "nearCushion", "open", "open", "open"],
];

export function dailyLayout(seed: string): Pick<Challenge, "balls" | "par"> {
  const random = createRandom(`${seed} daily`);
  const features = pick(random, PLANS).map((name) => FEATURES[name]);
  const places: Point[] = [];
  const hasRoom = (place: Point) =>
    distance(place, D) > FROM_D && places.every((other) => distance(place, other) > APART);
  for (const feature of features) {
    let tried = feature.places(random);
    while (!tried.every(hasRoom)) tried = feature.places(random);
    places.push(...tried);
  }
  const balls = places.map(
    ({ x, y }, i): Ball => ({ colour: i % 2 ? "yellow" : "red", x: Math.round(x), y: Math.round(y) }),
  );
  return {
    balls: withWhiteInHand(balls, undefined),
    par: Math.round(features.reduce((sum, { shots }) => sum + shots, 0)),
  };
}

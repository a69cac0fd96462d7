// The WPA's 8-foot table, whose cushions end in straight facings, cut at an angle.
import { cos, DEGREE, sin } from "./maths.ts";
import { type Circle, type Cushion, cushionsOf, type Pocket, type Point, type Table } from "./table.ts";

const LENGTH = 2336.8;
const WIDTH = 1168.4;
/** From the nose of a cushion to its back. */
const DEPTH = 50.8;
/** The rubber is slightly rounded where a facing begins. */
const TIP = 6;

/**
 * `reach` is from the corner, or the middle of the side, to where a facing begins, and `turn` is the angle by which it
 * leaves its cushion. `shelf` is from the mouth to the fall.
 */
const CORNER = { reach: 114.3 * Math.SQRT1_2, turn: (180 - 142) * DEGREE, shelf: 40, fall: 60 };
const SIDE = { reach: 127 / 2, turn: (180 - 104) * DEGREE, shelf: 5, fall: 52 };

type Cut = typeof CORNER;

/** How much of the cushion, and of the facing, the rounding takes. */
const rounded = ({ turn }: Cut) => (TIP * sin(turn / 2)) / cos(turn / 2);

/** The end of a cushion that runs `along` towards a pocket at `at`, with `into` pointing into its rubber. */
function end(cut: Cut, at: Point, along: Point, into: Point): { jaw: Circle; facing: Cushion } {
  const [c, s] = [cos(cut.turn), sin(cut.turn)];
  const [x, y] = [at.x - along.x * cut.reach, at.y - along.y * cut.reach];
  const [tx, ty] = [along.x * c + into.x * s, along.y * c + into.y * s];
  const [nx, ny] = [into.x * c - along.x * s, into.y * c - along.y * s];
  const [start, back] = [tx * x + ty * y, rounded(cut)];
  return {
    jaw: { x: x - along.x * back + into.x * TIP, y: y - along.y * back + into.y * TIP, radius: TIP },
    facing: { nx, ny, tx, ty, offset: nx * x + ny * y, from: start + back, to: start + DEPTH / s },
  };
}

function pocketAt(x: number, y: number): { pocket: Pocket; facings: Cushion[] } {
  const isSide = x === LENGTH / 2;
  const [at, cut] = [{ x, y }, isSide ? SIDE : CORNER];
  const [outX, outY] = [
    { x: x > 0 ? 1 : -1, y: 0 },
    { x: 0, y: y > 0 ? 1 : -1 },
  ];
  const first = end(cut, at, outX, outY);
  const second = isSide ? end(cut, at, { x: -1, y: 0 }, outY) : end(cut, at, outY, outX);
  const inward = isSide ? outY : { x: outX.x * Math.SQRT1_2, y: outY.y * Math.SQRT1_2 };
  const back = cut.shelf + cut.fall - (isSide ? 0 : cut.reach * Math.SQRT1_2);
  return {
    pocket: {
      x: x + inward.x * back,
      y: y + inward.y * back,
      radius: cut.fall,
      jaws: [first.jaw, second.jaw],
      inward,
    },
    facings: [first.facing, second.facing],
  };
}

const openings = [0, WIDTH].flatMap((y) => [0, LENGTH / 2, LENGTH].map((x) => pocketAt(x, y)));
const pockets = openings.map(({ pocket }) => pocket);
const cushions = cushionsOf(LENGTH, WIDTH, CORNER.reach + rounded(CORNER), SIDE.reach + rounded(SIDE));

export const AMERICAN_TABLE: Table = {
  length: LENGTH,
  width: WIDTH,
  baulk: LENGTH / 4,
  spot: { x: (3 * LENGTH) / 4, y: WIDTH / 2 },
  shelf: 20,
  cushions,
  faces: [...cushions, ...openings.flatMap(({ facings }) => facings)],
  jaws: pockets.flatMap(({ jaws }) => jaws),
  pockets,
};

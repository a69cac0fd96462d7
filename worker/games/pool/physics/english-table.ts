// A 7-foot table, whose cushions end in round jaws.
import { type Circle, cushionsOf, type Pocket, type Table } from "./table.ts";

const LENGTH = 1828.8;
const WIDTH = 914.4;
export const D: Circle = { x: 365.8, y: WIDTH / 2, radius: 152 };

/** Between a pocket's jaws, where they are closest. */
const THROAT = 81.3;
const FALL_RADIUS = 43;
const CORNER_JAW = 60;
const MIDDLE_JAW = 22;
/** How far a corner's fall reaches in front of its throat. */
const CORNER_LIP = 5;

/** From a corner, and from the middle of a long side, to where the cushion begins to curve. */
const CORNER_MOUTH = (THROAT + 2 * CORNER_JAW) * Math.SQRT1_2 - CORNER_JAW;
const MIDDLE_MOUTH = THROAT / 2 + MIDDLE_JAW;

function corner(x: number, y: number): Pocket {
  const [outX, outY] = [x > 0 ? 1 : -1, y > 0 ? 1 : -1];
  const back = (CORNER_JAW - CORNER_MOUTH) / 2 + (FALL_RADIUS - CORNER_LIP) * Math.SQRT1_2;
  return {
    x: x + outX * back,
    y: y + outY * back,
    radius: FALL_RADIUS,
    jaws: [
      { x: x - outX * CORNER_MOUTH, y: y + outY * CORNER_JAW, radius: CORNER_JAW },
      { x: x + outX * CORNER_JAW, y: y - outY * CORNER_MOUTH, radius: CORNER_JAW },
    ],
    inward: { x: outX * Math.SQRT1_2, y: outY * Math.SQRT1_2 },
  };
}

function middle(y: number): Pocket {
  const out = y > 0 ? 1 : -1;
  const back = MIDDLE_JAW + Math.sqrt(FALL_RADIUS * FALL_RADIUS - (THROAT * THROAT) / 4);
  const jaw = (x: number) => ({ x, y: y + out * MIDDLE_JAW, radius: MIDDLE_JAW });
  return {
    x: LENGTH / 2,
    y: y + out * back,
    radius: FALL_RADIUS,
    jaws: [jaw(LENGTH / 2 - MIDDLE_MOUTH), jaw(LENGTH / 2 + MIDDLE_MOUTH)],
    inward: { x: 0, y: out },
  };
}

const pockets = [0, WIDTH].flatMap((y) => [corner(0, y), middle(y), corner(LENGTH, y)]);
const cushions = cushionsOf(LENGTH, WIDTH, CORNER_MOUTH, MIDDLE_MOUTH);

export const ENGLISH_TABLE: Table = {
  length: LENGTH,
  width: WIDTH,
  baulk: D.x,
  spot: { x: 1371.6, y: WIDTH / 2 },
  shelf: 0,
  cushions,
  faces: cushions,
  jaws: pockets.flatMap(({ jaws }) => jaws),
  pockets,
};

// A table from above, in millimetres: x from the baulk cushion to the far one, and y upwards.
import { length } from "./maths.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  radius: number;
}

/** A ball drops when its centre enters the circle, which is the fall. */
export interface Pocket extends Circle {
  /** Each cushion ends in an arc of one of these. */
  jaws: [Circle, Circle];
  /** The unit vector straight into the pocket. */
  inward: Point;
}

/** A flat run of rubber: the points where `nx x + ny y` is `offset`, with n pointing into it. */
export interface Cushion {
  nx: number;
  ny: number;
  /** The unit vector along it, and its extent in that direction. */
  tx: number;
  ty: number;
  offset: number;
  from: number;
  to: number;
}

export interface Table {
  /** Between the noses of the cushions. */
  length: number;
  width: number;
  /** The x of the baulk line, or head string. */
  baulk: number;
  /** The black's spot, or the foot spot. */
  spot: Point;
  /** How far past the line of the cushions a ball's centre can stand, in a pocket's mouth. */
  shelf: number;
  cushions: Cushion[];
  /** The cushions, and then any facings of the pockets. */
  faces: Cushion[];
  jaws: Circle[];
  /** Along the side where y is 0 and then along the other, each from the baulk end. */
  pockets: Pocket[];
}

/** The six cushions, which stop `corner` short of each corner and `middle` short of the middle of each long side. */
export function cushionsOf(long: number, wide: number, corner: number, middle: number): Cushion[] {
  const side = (ny: number, offset: number): Cushion[] => [
    { nx: 0, ny, tx: 1, ty: 0, offset, from: corner, to: long / 2 - middle },
    { nx: 0, ny, tx: 1, ty: 0, offset, from: long / 2 + middle, to: long - corner },
  ];
  const end = (nx: number, offset: number) => ({
    nx,
    ny: 0,
    tx: 0,
    ty: 1,
    offset,
    from: corner,
    to: wide - corner,
  });
  return [...side(-1, 0), ...side(1, wide), end(-1, 0), end(1, long)];
}

export const distanceTo = (cushion: Cushion, x: number, y: number): number =>
  cushion.offset - cushion.nx * x - cushion.ny * y;

export function isAlongside(cushion: Cushion, x: number, y: number): boolean {
  const along = cushion.tx * x + cushion.ty * y;
  return along >= cushion.from && along <= cushion.to;
}

/** Whether a point is at least `margin` inside all four sides, and so that far from every cushion and jaw. */
export const isInside = (table: Table, x: number, y: number, margin: number): boolean =>
  x >= margin && x <= table.length - margin && y >= margin && y <= table.width - margin;

/** The nearest point of a cushion or jaw: which way it is, and how far. */
export interface Rubber {
  nx: number;
  ny: number;
  distance: number;
}

export function rubberWithin(table: Table, x: number, y: number, reach: number): Rubber[] {
  const found: Rubber[] = [];
  if (isInside(table, x, y, reach)) return found;
  for (const cushion of table.faces) {
    const distance = distanceTo(cushion, x, y);
    if (distance < reach && isAlongside(cushion, x, y))
      found.push({ nx: cushion.nx, ny: cushion.ny, distance });
  }
  // Beside a cushion, the rest of its jaws' circles are buried in it.
  if (found.length > 0) return found;
  for (const jaw of table.jaws) {
    const apart = length(jaw.x - x, jaw.y - y);
    const distance = apart - jaw.radius;
    if (distance < reach) found.push({ nx: (jaw.x - x) / apart, ny: (jaw.y - y) / apart, distance });
  }
  return found;
}

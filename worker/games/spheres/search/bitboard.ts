import type { Random } from "#games/contract/random.ts";
import { SIDE, SQUARES, type Square } from "../board.ts";

/** A set of squares, a bit for each. Rows are six bits apart, so that no line wraps round an edge. */
export type Bits = number;

const ROW = SIDE + 1;

export const bitOf = (square: Square): Bits => 1 << (square + Math.floor(square / SIDE));

export function squareOf(bit: Bits): Square {
  const index = 31 - Math.clz32(bit);
  return index - Math.floor(index / ROW);
}

/** Each square's bit, in the order of the squares. */
export const BITS: readonly Bits[] = Array.from({ length: SQUARES }, (_, square) => bitOf(square));
export const EVERY_SQUARE: Bits = BITS.reduce((all, bit) => all | bit);

function count(bits: Bits): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** One square of a set that is not empty. */
export function pickBit(random: Random, bits: Bits): Bits {
  if ((bits & (bits - 1)) === 0) return bits;
  let rest = bits;
  for (let skip = random.below(count(bits)); skip > 0; skip--) rest &= rest - 1;
  return rest & -rest;
}

/** The most points on offer, and every square that gives them. Reused, as a search asks very often. */
export interface Best {
  points: number;
  squares: Bits;
}

/** Across, down and the two diagonals, as distances between bits. */
const STRIDES = [1, ROW, ROW + 1, ROW - 1] as const;

/**
 * Finds the squares among `candidates` on which one more of `spheres` scores most, and merges them into
 * `best`. All squares are scored at once: `sum8` holds the eights digit of each one's points, and so on.
 */
export function findBest(spheres: Bits, candidates: Bits, best: Best): void {
  let sum1 = 0;
  let sum2 = 0;
  let sum4 = 0;
  let sum8 = 0;
  let sum16 = 0;
  let sum32 = 0;
  let sum64 = 0;
  for (let direction = 0; direction < STRIDES.length; direction++) {
    const stride = STRIDES[direction] ?? 0;
    // `behind2` is the squares with at least two spheres in a row just behind them.
    const behind1 = spheres << stride;
    const behind2 = (spheres & behind1) << stride;
    const behind3 = (spheres & behind2) << stride;
    const behind4 = (spheres & behind3) << stride;
    const ahead1 = spheres >>> stride;
    const ahead2 = (spheres & ahead1) >>> stride;
    const ahead3 = (spheres & ahead2) >>> stride;
    const ahead4 = (spheres & ahead3) >>> stride;
    // The squares that make a line of at least this length.
    const two = behind1 | ahead1;
    const three = behind2 | (behind1 & ahead1) | ahead2;
    const four = behind3 | (behind2 & ahead1) | (behind1 & ahead2) | ahead3;
    const five = behind4 | (behind3 & ahead1) | (behind2 & ahead2) | (behind1 & ahead3) | ahead4;

    // In binary the lines are worth 1, 11, 1001 and 11011. Add them with a ripple of carries.
    const twos = (three & ~four) | five;
    const carry2 = sum1 & two;
    const carry4 = (sum2 & twos) | (carry2 & (sum2 ^ twos));
    const carry8 = sum4 & carry4;
    const carry16 = (sum8 & four) | (carry8 & (sum8 ^ four));
    const carry32 = (sum16 & five) | (carry16 & (sum16 ^ five));
    sum64 |= sum32 & carry32;
    sum32 ^= carry32;
    sum16 ^= five ^ carry16;
    sum8 ^= four ^ carry8;
    sum4 ^= carry4;
    sum2 ^= twos ^ carry2;
    sum1 ^= two;
  }

  let squares = narrow(candidates, sum64);
  squares = narrow(narrow(narrow(squares, sum32), sum16), sum8);
  squares = narrow(narrow(narrow(squares, sum4), sum2), sum1);
  const points =
    (squares & sum64 ? 64 : 0) +
    (squares & sum32 ? 32 : 0) +
    (squares & sum16 ? 16 : 0) +
    (squares & sum8 ? 8 : 0) +
    (squares & sum4 ? 4 : 0) +
    (squares & sum2 ? 2 : 0) +
    (squares & sum1 ? 1 : 0);
  if (points < best.points) return;
  best.squares = points > best.points ? squares : best.squares | squares;
  best.points = points;
}

/** Those of `squares` that have this digit, if any do. */
const narrow = (squares: Bits, digit: Bits): Bits => squares & digit || squares;

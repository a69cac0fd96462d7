import type { Random } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { COLOURS, nextColour, type Position } from "../board.ts";
import { type Best, type Bits, bitOf, EVERY_SQUARE, findBest, pickBit } from "./bitboard.ts";

const SEATS = COLOURS.length;

/** A position that a search plays on in place and then resets. Squares are single bits. */
export class Sandbox {
  /** The colour to move. */
  turn: number;
  /** By colour, the points scored since the last reset. */
  readonly gains = new Int32Array(SEATS);
  /** By colour. */
  readonly spheres = new Int32Array(SEATS);

  readonly #start = new Int32Array(SEATS);
  readonly #first: Seat;
  /** Added to a colour, modulo four, when its sphere is chosen. */
  readonly #shift: number;
  readonly #anyColour: boolean;
  readonly #best: Best = { points: 0, squares: 0 };

  constructor(position: Position, seat: Seat) {
    const { board, rotation, scoring, colour: turn = seat } = position;
    board.forEach((colour, square) => {
      if (colour !== null) this.#start[colour] = (this.#start[colour] ?? 0) | bitOf(square);
    });
    this.#first = turn;
    this.#shift = nextColour(0, rotation);
    this.#anyColour = scoring === "any";
    this.turn = turn;
    this.reset();
  }

  reset(): void {
    for (let seat = 0; seat < SEATS; seat++) {
      this.spheres[seat] = this.#start[seat] ?? 0;
      this.gains[seat] = 0;
    }
    this.turn = this.#first;
  }

  /** What the seat on turn would score for choosing `square`. */
  pointsFor(square: Bits): number {
    return this.#bestOf(square).points;
  }

  /** The most that the colour on turn can score, and where. It holds only until the next call of any method. */
  get best(): Readonly<Best> {
    return this.#bestOf(EVERY_SQUARE);
  }

  /** The same, among these squares. */
  bestAmong(squares: Bits): Readonly<Best> {
    return this.#bestOf(squares);
  }

  /** A square that scores the most right now. */
  greedy(random: Random): Bits {
    return pickBit(random, this.#bestOf(EVERY_SQUARE).squares);
  }

  playGreedy(random: Random): void {
    const { squares, points } = this.#bestOf(EVERY_SQUARE);
    this.play(pickBit(random, squares), points);
  }

  play(square: Bits, points: number): void {
    let colour = this.turn;
    for (let was = 0; was < SEATS; was++) {
      if (this.#of(was) & square) {
        this.spheres[was] = this.#of(was) ^ square;
        colour = (was + this.#shift) % SEATS;
        break;
      }
    }
    this.spheres[colour] = this.#of(colour) | square;
    this.gains[this.turn] = (this.gains[this.turn] ?? 0) + points;
    this.turn = (this.turn + 1) % SEATS;
  }

  #of(colour: Seat): Bits {
    return this.spheres[colour] ?? 0;
  }

  #bestOf(squares: Bits): Best {
    this.#best.points = 0;
    this.#best.squares = squares;
    const empty = ~(this.#of(0) | this.#of(1) | this.#of(2) | this.#of(3));
    for (let i = 0; i < (this.#anyColour ? SEATS : 1); i++) {
      const colour = (this.turn + i) % SEATS;
      const turnsIntoIt = this.#of((colour + SEATS - this.#shift) % SEATS) | (i === 0 ? empty : 0);
      if (squares & turnsIntoIt) findBest(this.#of(colour), squares & turnsIntoIt, this.#best);
    }
    return this.#best;
  }
}

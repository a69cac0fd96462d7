// Making a daily challenge, and how its computers answer.
import { createRandom, type Random, type Seed } from "#games/contract/random.ts";
import { type Board, COLOURS, SQUARES, type Square } from "./board.ts";
import { choose, opening } from "./moves.ts";
import { BITS, type Bits, squareOf } from "./search/bitboard.ts";
import { Sandbox } from "./search/sandbox.ts";
import { DEFAULTS, type Progress, type Puzzle } from "./state.ts";

const PUZZLE_TURNS = 5;
/** The play that leads to the position, and the share of it that is random. */
const OPENING_MOVES = 24;
const CARELESSNESS = 0.4;
/** The lines that the search keeps after each turn. */
const BEAM = 400;
/** The best line must beat the luckiest greedy one by this many points, which is a line of four. */
const MARGIN = 9;

/** Red moves first and last, since nothing after its last move could change its score. */
export const puzzleOpening = (board: Board): Progress => ({
  ...opening(DEFAULTS),
  board,
  turnsLeft: COLOURS.map((_, colour) => (colour === 0 ? PUZZLE_TURNS : PUZZLE_TURNS - 1)),
});

/** Chance that follows from the spheres alone, so that the same play always has the same answer. */
function chanceOf({ spheres }: Sandbox, salt: number): Random {
  function next(): number {
    let word = salt;
    for (let colour = 0; colour < spheres.length; colour++) {
      word = Math.imul(word ^ (spheres[colour] ?? 0), 0x9e3779b1);
      word ^= word >>> 15;
    }
    return (word >>> 0) / 0x1_0000_0000;
  }
  return { next, below: (count) => Math.floor(next() * count) };
}

/** Red's move, and each computer's answer: a square that scores most. */
export function playRound<T extends Progress>(before: T, salt: number, square: Square): T {
  let after = choose(before, 0, square);
  while (after.turn) {
    const sandbox = new Sandbox(after, after.turn);
    after = choose(after, after.turn, squareOf(sandbox.greedy(chanceOf(sandbox, salt))));
  }
  return after;
}

/** Red's moves so far, as the last of them and the line before it. */
interface Branch {
  before: Branch | null;
  square: Bits;
  points: number;
  spheres: number[];
  /** The most that Red can score next, and where. */
  nextPoints: number;
  nextSquares: Bits;
}

const promiseOf = ({ points, nextPoints }: Branch) => points + nextPoints;
const squaresOf = ({ before, square }: Branch): Square[] =>
  before ? [...squaresOf(before), squareOf(square)] : [];

/** A beam search. With `greedyOnly`, it tries every way of always taking the most points, and no other. */
function findLine(board: Board, salt: number, greedyOnly: boolean): { points: number; squares: Square[] } {
  const sandbox = new Sandbox(puzzleOpening(board), 0);
  const chance = chanceOf(sandbox, salt);
  function reached(before: Branch | null, square: Bits, points: number): Branch {
    const { spheres, best } = sandbox;
    const copy = COLOURS.map((_, colour) => spheres[colour] ?? 0);
    return { before, square, points, spheres: copy, nextPoints: best.points, nextSquares: best.squares };
  }
  function extend(line: Branch, square: Bits): Branch {
    sandbox.spheres.set(line.spheres);
    const points = sandbox.pointsFor(square);
    sandbox.play(square, points);
    while (sandbox.turn !== 0) sandbox.playGreedy(chance);
    return reached(line, square, line.points + points);
  }

  let lines = [reached(null, 0, 0)];
  for (let turn = 1; turn < PUZZLE_TURNS; turn++) {
    if (!greedyOnly) lines = lines.sort((a, b) => promiseOf(b) - promiseOf(a)).slice(0, BEAM);
    lines = lines.flatMap((line) =>
      BITS.filter((square) => !greedyOnly || square & line.nextSquares).map((square) => extend(line, square)),
    );
  }
  const best = lines.reduce((one, other) => (promiseOf(other) > promiseOf(one) ? other : one));
  return { points: promiseOf(best), squares: [...squaresOf(best), squareOf(best.nextSquares)] };
}

function dealBoard(random: Random): Board {
  let progress = opening(DEFAULTS);
  for (let move = 0; move < OPENING_MOVES; move++) {
    const colour = move % COLOURS.length;
    const isCareless = random.next() < CARELESSNESS;
    const square = isCareless
      ? random.below(SQUARES)
      : squareOf(new Sandbox(progress, colour).greedy(random));
    progress = choose(progress, colour, square);
  }
  return progress.board;
}

/** Deals until a position rewards thinking ahead. */
export function makePuzzle(seed: Seed): Omit<Puzzle, "dayEndsAt"> {
  const random = createRandom(seed);
  for (;;) {
    const [board, salt] = [dealBoard(random), random.below(0x8000_0000)];
    // With few spheres nearly every square ties, which makes a dull start and a long search.
    if (board.filter((colour) => colour === 0).length < 3) continue;
    const best = findLine(board, salt, false);
    if (best.points >= findLine(board, salt, true).points + MARGIN)
      return { board, salt, best: best.squares };
  }
}

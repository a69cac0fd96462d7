import { describe, expect, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { SQUARES } from "#games/spheres/board.ts";
import { choose } from "#games/spheres/moves.ts";
import type { Options, State } from "#games/spheres/state.ts";
import { board, GREEN, marked, RED, start } from "./drawn.ts";
import { greedy, level, winRate } from "./match.ts";

/** The squares that a bot chooses as Red, over many seeds. */
const choices = (number: number, state: State, seeds = 10) =>
  Array.from({ length: seeds }, (_, seed) => level(number)(state, RED, createRandom(`seed ${seed}`)));

function selfPlay(number: number, seed: string, options: Partial<Options>) {
  const random = createRandom(seed);
  const squares = [];
  for (let state = start(options); state.turn !== null; ) {
    const square = level(number)(state, state.turn, random);
    squares.push(square);
    state = choose(state, state.turn, square);
  }
  return squares;
}

describe.for([1, 2, 3])("level %i", (number) => {
  test.for<Partial<Options>>([
    { turns: 1, first: 3 },
    { turns: 9, rotation: "forward" },
    { turns: 9, scoring: "any" },
  ])("chooses squares of the board to the end of a game with %j", (options) => {
    const squares = selfPlay(number, "legal", options);
    expect(squares).toHaveLength(4 * (options.turns ?? 0));
    for (const square of squares) expect([...Array(SQUARES).keys()]).toContain(square);
  });

  test("plays the same game from the same seed, and another from another", () => {
    const game = selfPlay(number, "one", { turns: 4 });
    expect(selfPlay(number, "one", { turns: 4 })).toEqual(game);
    expect(selfPlay(number, "two", { turns: 4 })).not.toEqual(game);
  });
});

const OPEN_FIVE = `
  G . .  . B
  . . .  . .
  R R[.] R R
  . O .  . .
  B . G  . O`;

test("level 1 misses an open five with about a quarter of its moves", () => {
  const squares = choices(1, { ...start(), board: board(OPEN_FIVE) }, 2000);
  const missed = squares.filter((square) => square !== marked(OPEN_FIVE));
  // One random move in 25 finds it by luck.
  expect(missed.length / squares.length).toBeCloseTo((1 / 4) * (24 / 25), 1);
});

describe.for([2, 3, 4])("level %i", (number) => {
  function expectMarked(drawing: string, state: State) {
    expect(new Set(choices(number, { ...state, board: board(drawing) }, number === 4 ? 2 : 10))).toEqual(
      new Set([marked(drawing)]),
    );
  }

  test("takes an open five", () => {
    expectMarked(OPEN_FIVE, start());
  });

  test("takes a five by turning a sphere, in either rotation", () => {
    expectMarked(OPEN_FIVE.replace("[.]", "[G]"), start({ rotation: "reverse" }));
    expectMarked(OPEN_FIVE.replace("[.]", "[O]"), start({ rotation: "forward" }));
  });

  test("takes another colour's five when any colour scores", () => {
    expectMarked(OPEN_FIVE.replace("R R[.] R R", "B B[O] B B"), start({ scoring: "any" }));
  });

  describe("on its last turn, with Green about to make five", () => {
    const drawing = `
      R [.] R . .
      .  .  . . .
      .  .  . . .
      .  .  . . .
      .  G  G G G`;
    const lastTurn = { ...start({ turns: 1 }), board: board(drawing), scores: [20, 15, 0, 0] };

    test("gives up points to keep its lead", () => {
      // Green cannot turn a red sphere green, so only a move on the bottom row can keep it from five.
      for (const square of choices(number, lastTurn)) expect([20, 21, 22, 23, 24]).toContain(square);
    });

    test("takes the points if Green has resigned", () => {
      expectMarked(drawing, { ...lastTurn, resigned: [GREEN] });
    });
  });
});

// Par is 25%, which a bot no better than its rivals would score give or take 8 points in 32 games.
// Closer pairings need the 1,000 games of the spheres-bots benchmark.
describe("in a short match", () => {
  test("level 3 wins most games against three greedy players", () => {
    expect(winRate(level(3), greedy, 32)).toBeGreaterThanOrEqual(60);
  });

  test("level 2 wins most games against three of level 1", () => {
    expect(winRate(level(2), level(1), 100)).toBeGreaterThan(50);
  });
});

import { expect, test } from "vitest";
import { spheres } from "#games/spheres/rules.ts";
import { english } from "#messages/english.ts";
import { BLUE, board, computer, GREEN, marked, ORANGE, person, RED, start } from "./drawn.ts";

const duel = (options = {}, seats?) => start({ duel: true, ...options }, seats);
const choose = (first, ...squares) =>
  squares.reduce((state, square) => spheres.play(state, state.turn, { square }, 0).value, first);
const chooseMarked = (state, drawing) => choose({ ...state, board: board(drawing) }, marked(drawing));

test("two seats take turns, and the four colours come round in their usual order", () => {
  const states = [[], [0], [0, 2], [0, 2, 4], [0, 2, 4, 10]].map((squares) => choose(duel(), ...squares));
  expect(states.map(spheres.waitingOn)).toEqual([[0], [1], [0], [1], [0]]);
  expect(states.at(-1).board).toEqual(board("R.G.B ..... O.... ..... ....."));
  expect(english(spheres.play(states[2], 1, { square: 9 }, 0).error)).toBe("It is Blue's turn.");
});

test("the points of a seat's two colours are added", () => {
  const drawn = board(`
    R R R . .
    G . . . .
    B B . . .
    . . . . .
    O O . O O`);
  const state = choose({ ...duel({ turns: 1 }), board: drawn }, 3, 6, 12, 22);
  expect(spheres.outcome(state)).toEqual({ places: [2, 1], scores: [9 + 3, 1 + 27] });
});

test.for([
  ["a seat's two colours do not make a line together", RED, "B B [.] B B", [0, 0]],
  ["Blue scores a sphere that it takes from Orange", BLUE, "B B [O] B .", [9, 0]],
  ["Orange scores for the second seat", ORANGE, "O [R] O . .", [0, 3]],
  ["Red scores nothing for making a blue line", RED, "B B [O] B B", [0, 0]],
])("%s", ([, first, row, scores]) => {
  expect(chooseMarked(duel({ first }), `${row} ${".".repeat(20)}`).scores).toEqual(scores);
});

test("each colour has its turns, equal totals tie, and a rematch lets the other seat start", () => {
  const options = { duel: true, turns: 1, first: ORANGE };
  const state = choose(duel(options), 0, 2, 4, 10);
  expect(spheres.outcome(state)).toEqual({ places: [1, 1], scores: [0, 0] });
  expect([duel(options).turn, duel(spheres.rematch(state, options).options).turn]).toEqual([1, 0]);
});

test("resigning ends it at once, and loses whatever the score", () => {
  const state = spheres.apply({ ...duel(), scores: [30, 2] }, { type: "resigned", seat: 0 });
  expect(spheres.outcome(state)).toEqual({ places: [2, 1], scores: [30, 2] });
});

test("an undo gives the turn back to the colour that had it", () => {
  const before = choose(duel({ first: GREEN }, [computer(1), person(0)]), 0, 1);
  const undone = spheres.play(choose(before, 0, 2), 1, { type: "undo" }, 0).value;
  expect(undone).toMatchObject({ board: before.board, turn: 1, colour: ORANGE, turnsLeft: [29, 29] });
});

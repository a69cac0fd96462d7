import { expect, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { diceOf, pointsFor, touches, usesEveryDie } from "#games/words/board.ts";
import { cupFor, roll } from "#games/words/dice.ts";
import { botFinds } from "#games/words/round/bots.ts";
import { resources } from "../resources.ts";
import { BOARD, setupFor } from "./table.ts";

const setups = (options, count) =>
  Array.from({ length: count }, (_, number) => setupFor(options, { number }));
const richness = ({ solution }) => pointsFor([...solution.common, ...solution.rare]);

/** Whether each cell can be given a die of its own that has its letter, by augmenting paths. */
function isOfRealDice(board, dice) {
  const cellOf = new Map();
  const place = (cell, tried) =>
    dice.some((faces, die) => {
      if (!faces.includes(board[cell]) || tried.has(die)) return false;
      tried.add(die);
      return (!cellOf.has(die) || place(cellOf.get(die), tried)) && cellOf.set(die, cell);
    });
  return board.length === dice.length && [...board].every((_, cell) => place(cell, new Set()));
}

test.each([
  [4, 3, 151],
  [5, 4, 452],
])(
  "fair rolls of size %i at length %i are of real dice, with a median near %i points",
  (size, minLength, median) => {
    const random = createRandom("fair");
    const boards = Array.from({ length: 1000 }, () => roll(cupFor(size), random));
    expect(boards.every((board) => isOfRealDice(board, cupFor(size).dice))).toBe(true);
    const points = boards.map(resources.dictionary.scorer(minLength)).sort((a, b) => a - b);
    expect(Math.abs(points[500] / median - 1)).toBeLessThan(0.1);
  },
);

test.each([
  [4, 1500],
  [5, 3000],
])("boards of size %i reach %i points with real dice, and differ", (size, minPoints) => {
  const made = setups({ size, minPoints, minLength: 4 }, 20);
  expect(Math.min(...made.map(richness))).toBeGreaterThanOrEqual(minPoints);
  expect(made.every(({ board }) => isOfRealDice(board, cupFor(size).dice))).toBe(true);
  expect(new Set(made.map(({ board }) => board)).size).toBe(20);
});

test.each([
  [4, 3],
  [4, 4],
  [5, 3],
  [5, 4],
])("ranked boards of size %i at length %i are alike in richness, and others are not", (size, minLength) => {
  const spread = (values) => Math.max(...values) / Math.min(...values);
  expect(spread(setups({ size, minLength }, 30).map(richness))).toBeLessThan(1.5);
  expect(spread(setups({ size, minLength, seconds: 0 }, 30).map(richness))).toBeGreaterThan(3);
});

test("a die is dead if no word passes through it, even where its letter is used elsewhere", () => {
  const rows = ["cats", "dogs", "hens"];
  expect(usesEveryDie("catsdogshensqits", [...rows, "quits"])).toBe(true);
  expect(usesEveryDie("catsdogshenscatc", rows.concat("cat"))).toBe(false);
});

test.each([
  {},
  { size: 5, minLength: 4 },
  { seconds: 0, minLength: 4 },
  { minPoints: 40 },
  { minPoints: 900 },
])("every die of a board rolled with %o is in a common word", (options) => {
  for (const { board, solution } of setups(options, 8)) {
    const cells = [...board].map((_, cell) => cell);
    const extend = (paths, letter) =>
      paths.flatMap((path) =>
        cells
          .filter((cell) => board[cell] === letter && !path.includes(cell))
          .filter((cell) => path.length === 0 || touches(Math.sqrt(board.length), path.at(-1), cell))
          .map((cell) => [...path, cell]),
      );
    const used = solution.common.flatMap((word) => [...diceOf(word)].reduce(extend, [[]]).flat());
    expect(new Set(used).size).toBe(board.length);
  }
});

test("the operator's changes alter the day's words and never its board", () => {
  const before = setupFor({ daily: true });
  const dictionary = resources.dictionary.amended([], before.solution.common);
  const after = setupFor({ daily: true }, { resources: { dictionary } });
  expect([after.board, after.solution.common]).toEqual([before.board, []]);
});

test("each level of bot finds more and longer words than the last, spread through the round", () => {
  const tables = setups({}, 20);
  const [low, middle, high] = [1, 2, 3].map((level) => tables.flatMap((setup) => botFinds(setup, 1, level)));
  const meanLength = (finds) => finds.reduce((sum, { word }) => sum + word.length, 0) / finds.length;
  for (const [weaker, stronger] of [
    [low, middle],
    [middle, high],
  ]) {
    expect(stronger.length).toBeGreaterThan(1.3 * weaker.length);
    expect(meanLength(stronger)).toBeGreaterThan(meanLength(weaker));
  }
  const times = botFinds(tables[0], 1, 2).map(({ after }) => after);
  expect([times[0] < 20_000, times.at(-1) > 160_000, times.at(-1) <= 180_000]).toEqual([true, true, true]);
});

test("a bot never swears, and the weaker two know only common words", () => {
  for (const setup of setups({ board: BOARD.replace("drne", "shit"), seconds: 1800 }, 5)) {
    const found = (level) => botFinds(setup, 1, level).map(({ word }) => word);
    expect(setup.solution.rude).toContain("shit");
    expect(found(3).filter((word) => setup.solution.rude.includes(word))).toEqual([]);
    expect(setup.solution.common).toEqual(expect.arrayContaining([...found(1), ...found(2)]));
  }
});

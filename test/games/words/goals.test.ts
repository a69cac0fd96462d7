import { expect, test } from "vitest";
import { words } from "#games/words/rules.ts";
import { BOARD, person, Table } from "./table.ts";

const HINT = { type: "hint" };

/** A table whose board holds only these words. */
function holding(solution, options = {}) {
  const table = new Table({ board: BOARD, ...options });
  table.state = { ...table.state, solution: { rare: [], rude: [], ...solution } };
  return table;
}

test("common words are counted by length, rare ones are bonuses, and both score as ever", () => {
  const table = holding({ common: ["quart", "rain", "ran", "tan"], rare: ["tare", "ret"] });
  expect(table.view(0).goals).toBe(null);
  table.play(0, "START ran quart ret").play(1, "START tan");
  expect(table.view(0).goals).toEqual({
    lengths: [
      { letters: 3, found: 1, of: 2 },
      { letters: 4, found: 0, of: 1 },
      { letters: 5, found: 1, of: 1 },
    ],
    bonus: ["ret"],
  });
  expect([table.view(0).players[0].points, table.view().goals]).toEqual([4, null]);
  table.play(0, "STOP").play(1, "STOP");
  expect([table.view(1), table.view()].map(({ goals }) => goals.lengths[0].found)).toEqual([1, 2]);
});

test("each hint shows another die of the shortest word left, to its own player alone", () => {
  const table = holding({ common: ["quart", "ran"] })
    .play(1, "START")
    .play(0, "START HINT HINT");
  expect([table.view(0).hint, table.view(1).hint, table.view().hint]).toEqual([
    { start: "ra", letters: 3 },
    { start: "", letters: 0 },
    null,
  ]);
  expect(table.play(0, "HINT").try(0, HINT)).toBe("no-hint");
  expect(table.play(0, "ran").view(0).hint).toEqual({ start: "", letters: 0 });
  expect(table.play(0, "HINT").view(0).hint).toEqual({ start: "qu", letters: 5 });
  expect(table.play(0, "quart").try(0, HINT)).toBe("no-hint");
  expect(table.play(0, "STOP").play(1, "STOP").view(1).players[0].hints).toBe(4);
});

test("a ranked round has no hints, and nor has one that answers it", () => {
  const table = new Table().play(0, "START").play(1, "START");
  expect([0, 1].map((seat) => [table.try(seat, HINT), table.view(seat).hint])).toEqual([
    ["not-allowed", null],
    ["not-allowed", null],
  ]);
});

test("a hint on a shared device marks that seat as helped", () => {
  const { state } = new Table({}, [person(0), person(0)]).play(0, "START HINT");
  expect([0, 1].map((seat) => words.assisted(state, seat))).toEqual([true, false]);
});

test("a second seat brings no hints against a rival who has none", () => {
  const hintAt = (options, rival) =>
    new Table(options, [person(0), person(0), rival]).play(0, "START").view(0).hint;
  expect([hintAt({}, person(1)), hintAt({}, { kind: "open" }), hintAt({ seconds: 0 }, person(1))]).toEqual([
    null,
    null,
    { start: "", letters: 0 },
  ]);
});

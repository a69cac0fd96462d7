import * as fc from "fast-check";
import { expect, test } from "vitest";
import { words } from "#games/words/rules.ts";
import * as schemas from "#games/words/schemas.ts";
import { applyPatch, makePatch } from "#lib/patch.ts";
import { revealOf } from "../../../client/games/words/big-screen/reveal.ts";
import { BOARD, OPEN, person, Table } from "./table.ts";

const PARTY = { pace: "live", rounds: 2, uniqueBonus: true, board: BOARD };
const SEATS = [person(0), person(1), OPEN];

const begun = (carried = null) => new Table(PARTY, SEATS, { carried }).play(0, "START").wait(3000);
const after = ({ state, setup }) => words.rematch(state, setup.options, setup);
// Ann has RAN 1 and QUART 2 doubled. Bo has RAN 1 and RAIN 1 doubled.
const firstRound = () => begun().play(0, "ran quart STOP").play(1, "ran rain STOP");

test("shared words score, a word that only one found counts double, and nothing is ranked", () => {
  const table = firstRound();
  expect(table.outcome.scores).toEqual([5, 3, null]);
  expect(table.view(0).words).toEqual([
    { word: "ran", points: 1 },
    { word: "quart", points: 4, unique: true },
  ]);
  expect(table.scores.map(({ reason }) => reason)).toEqual(Array(2).fill("words.unranked.party"));
});

test("during play nobody can tell which words are unique, and a leaderboard takes no bonus", () => {
  expect(begun().play(0, "quart").view(0).words).toEqual([{ word: "quart", points: 2 }]);
  const table = new Table({ uniqueBonus: true }, [person(0)]);
  const word = table.state.solution.common.find(({ length }) => length === 3);
  table.play(0, `START ${word} STOP`);
  expect([table.outcome.scores, table.scores[0].value]).toEqual([[2], 1]);
});

test("the clock starts after a countdown, in which no word is taken, and there are no hints", () => {
  const table = new Table(PARTY, SEATS).play(0, "START").wait(2999);
  expect([table.tryWord(0, "ran"), table.view(1).endsAt]).toEqual(["not-started", 183_000]);
  expect([table.wait(1).tryWord(0, "ran"), table.try(0, { type: "hint" })]).toEqual([null, "not-allowed"]);
});

test("totals run on, a newcomer inherits none, and after the last round a rematch is a new party", () => {
  const { carried, continues } = after(firstRound());
  const second = begun(carried);
  expect([continues, second.view(0).party]).toEqual([true, { round: 2, totals: [5, 3, 0] }]);
  second.apply({ type: "opened", seat: 1 }).apply({ type: "joined", seat: 1, holder: 2 });
  second.play(0, "train STOP").play(1, "tan STOP");
  expect(second.view().party.totals).toEqual([9, 2, 0]);
  expect(after(second).continues).toBeUndefined();
  expect(begun(after(second).carried).view(0).party).toEqual({ round: 1, totals: [0, 0, 0] });
});

test("a party must be live", () => {
  expect(schemas.options.safeParse({ rounds: 3 }).success).toBe(false);
});

test("a big screen sees the dice only once the players do, and no word until the end", () => {
  const onScreen = ({ state, now }) => words.view(state, { seats: [], bigScreen: true, now });
  expect(onScreen(new Table(PARTY, SEATS)).board).toBe(null);
  const table = begun().play(0, "quart STOP");
  expect(onScreen(table)).toMatchObject({
    board: expect.arrayContaining(["qu"]),
    endsAt: 183_000,
    review: null,
  });
  expect(onScreen(table).players[0]).toMatchObject({ count: 1, words: null });
  expect(table.view().board).toBe(null);
});

test("the reveal goes from the shortest word to the longest, and leaves out marked ones", () => {
  const view = firstRound().view();
  view.players[0].words.push({ word: "arse", points: 2 });
  view.review.all.common = ["ran", "rain", "quart", "train", "stain", "trained"];
  const { batches, longest, missed } = revealOf(view);
  expect(batches.flat().map(({ word, finders }) => [word, finders.length])).toEqual([
    ["ran", 2],
    ["rain", 1],
    ["quart", 1],
  ]);
  expect([longest.word, missed]).toEqual(["quart", "trained"]);
});

test("a patch turns any table into any other, and leaves the first alone", () => {
  const { table } = fc.letrec((tie) => ({
    table: fc.dictionary(fc.constantFrom("a", "b", "length"), tie("value"), { noNullPrototype: true }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, "", false),
      fc.array(tie("value"), { maxLength: 3 }),
      tie("table"),
    ),
  }));
  fc.assert(
    fc.property(table, table, (before, next) => {
      const copy = structuredClone(before);
      expect([applyPatch(before, JSON.parse(JSON.stringify(makePatch(before, next)))), before]).toEqual([
        next,
        copy,
      ]);
    }),
  );
});

import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { findPath, pointsFor } from "#games/words/board.ts";
import { cupFor, roll } from "#games/words/dice.ts";
import { Dictionary, packDictionary } from "#games/words/dictionary/dictionary.ts";
import { Solver } from "#games/words/dictionary/solver.ts";
import { buildGraph, countWords, rankOf, wordAt } from "#games/words/dictionary/word-graph.ts";
import { readWordList } from "#games/words/dictionary/word-list.ts";
import { gatherWords } from "../../../scripts/build/dictionary/en/words.ts";
import { resources } from "../resources.ts";

/** Tries each word in turn, by rows and columns. It shares no code with the solver. */
function naive(board, words, minLength) {
  const size = Math.sqrt(board.length);
  const faces = [...board].map((letter) => (letter === "q" ? "qu" : letter));
  const near = (a, b) =>
    Math.abs((a % size) - (b % size)) < 2 && Math.abs(Math.floor(a / size) - Math.floor(b / size)) < 2;
  const fits = (rest, path) =>
    rest === "" ||
    faces.some(
      (face, cell) =>
        rest.startsWith(face) &&
        !path.includes(cell) &&
        (path.length === 0 || near(path[0], cell)) &&
        fits(rest.slice(face.length), [cell, ...path]),
    );
  const spellable = new RegExp(`^[${faces.join("")}]{${minLength},}$`);
  return words.filter((word) => spellable.test(word) && fits(word, []));
}

const solved = (dictionary, board, minLength) =>
  Object.values(dictionary.solve(board, minLength)).flat().sort();

test("it scores the boards that danvk/hybrid-boggle published for ENABLE2K", ({ skip }) => {
  skip(!process.env.ENABLE2K, "set ENABLE2K to the path of enable2k.txt to run this");
  const dictionary = new Dictionary(packDictionary(readWordList(readFileSync(process.env.ENABLE2K)).words));
  const published = {
    perslatgsineters: 3625,
    ligdrmanesietildsracsepes: 10_406,
    qaicdrneetasnnil: 1391,
    eeesrvrreeesrsrs: 189,
  };
  for (const [board, points] of Object.entries(published)) {
    expect([dictionary.scorer(3)(board), pointsFor(solved(dictionary, board, 3))], board).toEqual([
      points,
      points,
    ]);
  }
});

test("it agrees with a naive solver on rolled boards, with the whole dictionary", () => {
  const { words } = gatherWords();
  const random = createRandom("naive");
  for (let number = 0; number < 16; number++) {
    const board = roll(cupFor(number % 2 ? 5 : 4), random);
    const minLength = number % 4 < 2 ? 3 : 4;
    expect(solved(resources.dictionary, board, minLength), board).toEqual(naive(board, words, minLength));
  }
});

const text = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
const wordLists = fc
  .array(text(["a", "u", "z", "qu"], 3, 6), { maxLength: 60, size: "max" })
  .map((words) => [...new Set(words)].sort());
const boards = fc.oneof(text("auzq", 16, 16), text("auzq", 25, 25));

test("it agrees with a naive solver for any list and any changes to it, however thick the board is with Qu", async () => {
  await fc.assert(
    fc.property(
      boards,
      wordLists,
      wordLists,
      wordLists,
      fc.constantFrom(3, 4),
      (board, packed, added, removed, minLength) => {
        const dictionary = new Dictionary(packDictionary(packed)).amended(added, removed);
        const words = [...new Set([...packed, ...added])].filter((word) => !removed.includes(word)).sort();
        const expected = naive(board, words, minLength);
        expect(solved(dictionary, board, minLength)).toEqual(expected);
        expect(dictionary.scorer(minLength)(board)).toBe(pointsFor(expected));
        expect(words.filter((word) => word.length >= minLength && findPath(board, word))).toEqual(expected);
      },
    ),
    { numRuns: 200 },
  );
});

test("a word's rank in the graph is its place in the list", async () => {
  await fc.assert(
    fc.property(wordLists, (words) => {
      const graph = buildGraph(words);
      expect(countWords(graph)).toBe(words.length);
      expect(words.map((word) => rankOf(graph, word))).toEqual([...words.keys()]);
      expect(words.map((_, rank) => wordAt(graph, rank))).toEqual(words);
      expect(rankOf(graph, "aab")).toBe(-1);
    }),
  );
});

test("a solver is still right after more boards than its marks can count", () => {
  const solver = new Solver(buildGraph(["cat", "cats"]), [0]);
  const totals = new Set(Array.from({ length: 70_000 }, () => solver.points("catsxxxxxxxxxxxx", 3)));
  expect([...totals]).toEqual([1]);
});

test("on the manual's board, TIRE and SELL can be made and POPE cannot", () => {
  const found = solved(resources.dictionary, "ytroneieanazinlspglehoesf", 4);
  expect(["tire", "sell", "pope"].map((word) => found.includes(word))).toEqual([true, true, false]);
});

test("a house word with billions of paths is found, and one that nearly fits is not", () => {
  const words = ["e".repeat(20), `${"e".repeat(20)}x`];
  expect(new Dictionary(packDictionary([])).amended(words, []).solve("e".repeat(25), 3).rare).toEqual([
    words[0],
  ]);
});

test("a board with more paths than the solver can note at once loses no word", () => {
  const words = ["eee", "eeee", "eeeee", "eeeeee", "xee"];
  expect(solved(new Dictionary(packDictionary(words)), `${"e".repeat(24)}x`, 3)).toEqual(words);
});

test("a typed word that nearly fits a board of one letter is ruled out at once", () => {
  expect(findPath("e".repeat(25), `${"e".repeat(22)}x`)).toBeNull();
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { faceOf, findPath, readBoard, spell } from "#games/words/board.ts";
import { cupFor, roll } from "#games/words/dice.ts";
import { Dictionary, dictionaryPath, packDictionary } from "#games/words/dictionary/dictionary.ts";
import { readWordFile } from "#games/words/dictionary/word-file.ts";
import { countWords, wordAt } from "#games/words/dictionary/word-graph.ts";
import { fold } from "#games/words/languages/spelling.ts";
import { botFinds } from "#games/words/round/bots.ts";
import * as schemas from "#games/words/schemas.ts";
import { parse } from "#lib/parse.ts";
import { english } from "#messages/english.ts";
import { follow, lettersIn } from "../../../client/games/words/play/typing.ts";
import { dictionaryFolder, resourcesFor } from "../resources.ts";
import { person, setupFor, Table } from "./table.ts";

const OTHERS = ["es", "fr", "de"];
const dictionaryOf = (language) => resourcesFor(language).dictionary;
const refusal = (options) => english(parse(schemas.options, options).error);

const BOARDS = { es: "cañi/onsa/quet/rlmd", fr: "cinq/oqte/esrc/lauo", de: "baer/stra/uess/nilh" };

test.for([
  ["es", "Canción pingüino AÑO", "cancion pinguino año"],
  ["fr", "Été cœur garçon Noël", "ete coeur garcon noel"],
  ["de", "Bär GRÖẞE Füße Café", "baer groesse fuesse cafe"],
])("%s puts accents on dice by its own custom, composed or not", ([language, written, played]) => {
  expect([fold(written, language), fold(written.normalize("NFD"), language)]).toEqual([played, played]);
});

test.for([
  ["es", "año niño cancion hacerlo que genes yoga pinguino", "madrid carlos sra"],
  ["fr", "coq cinq etre coeur quoi", "bruxelles mme kcal"],
  ["de", "haus baeume strasse fieber quelle", "berlin augsburg peter usw"],
])("%s has its everyday words as common, and no names or abbreviations", ([language, common, refused]) => {
  const dictionary = dictionaryOf(language);
  expect(common.split(" ").filter((word) => dictionary.kindOf(word) !== "common")).toEqual([]);
  expect(refused.split(" ").filter((word) => dictionary.has(word))).toEqual([]);
});

test.for([
  ["es", "mierda", "sudaca"],
  ["fr", "connard", "bougnoule"],
  ["de", "scheisse", "kanake"],
])("%s marks swearing, and leaves out slurs", ([language, swearing, slur]) => {
  expect([swearing, slur].map((word) => dictionaryOf(language).kindOf(word))).toEqual(["rude", undefined]);
});

test("a word keeps each way in which it is written", () => {
  expect(dictionaryOf("es").spellingsOf(["cancion", "año", "mesa"])).toEqual(["canción"]);
  expect(dictionaryOf("fr").spellingsOf(["cote"]).sort()).toEqual(["cote", "coté", "côte", "côté"]);
  expect(dictionaryOf("fr").spellingsOf(["coeur"])).toEqual(["cœur"]);
  expect(dictionaryOf("de").spellingsOf(["aepfel", "strasse", "zwar"])).toEqual(["Äpfel", "Straße"]);
});

function listedWords(language) {
  const packed = new Uint8Array(readFileSync(join(dictionaryFolder, dictionaryPath(language)))).buffer;
  const graph = new Int32Array(packed, 4, new Int32Array(packed, 0, 1)[0]);
  return Array.from({ length: countWords(graph) }, (_, rank) => wordAt(graph, rank, language));
}

/** Tries every path that begins a word of the list. */
function naive(board, words) {
  const [size, found] = [Math.sqrt(board.length), new Set()];
  const starts = new Set(words.flatMap((word) => [...word].map((_, i) => word.slice(0, i + 1))));
  const apart = (a, b) =>
    Math.max(Math.abs((a % size) - (b % size)), Math.abs(Math.floor(a / size) - Math.floor(b / size)));
  function walk(path, text) {
    if (text && !starts.has(text)) return;
    found.add(text);
    for (const [cell, die] of [...board].entries()) {
      if (!path.includes(cell) && (!text || apart(path.at(-1), cell) === 1))
        walk([...path, cell], text + faceOf(die));
    }
  }
  walk([], "");
  return words.filter((word) => found.has(word));
}

test.for(OTHERS)(
  "in %s, the solver agrees with a naive one",
  (language) => {
    const [words, random] = [listedWords(language), createRandom(language)];
    const chosen = setupFor({ language, board: BOARDS[language] }).board;
    for (const board of [chosen, ...[4, 4, 4, 4, 5, 5].map((size) => roll(cupFor(size, language), random))]) {
      const onBoard = new RegExp(`^[${[...board].map(faceOf).join("")}]{3,}$`);
      const expected = naive(
        board,
        words.filter((word) => onBoard.test(word)),
      );
      const solved = Object.values(dictionaryOf(language).solve(board, 3)).flat().sort();
      expect(solved, board).toEqual(expected);
    }
  },
  60_000,
);

test.for([
  ["es", "abcdefghijlmnopqrstuvxyzñ"],
  ["fr", "Qabcdefghijlmnoprstuvxyz"],
  ["de", "abcdefghijklmnopqrstuvwxyz"],
])(
  "every letter that %s commonly uses turns up on ranked boards",
  ([language, letters]) => {
    const boards = Array.from({ length: 400 }, (_, number) => setupFor({ language }, { number }).board);
    expect([...new Set(boards.join(""))].sort().join("")).toBe(letters);
  },
  60_000,
);

test("French has Q alone, which is one letter, and Spanish has Qu, which is two", () => {
  const french = new Table({ language: "fr", board: BOARDS.fr, seconds: 0 }, [person(0)]).play(
    0,
    "START cinq coq",
  );
  expect(french.view(0).board.slice(0, 4)).toEqual(["c", "i", "n", "q"]);
  const list = new Dictionary(packDictionary(["cinq", "coq"], { language: "fr" }), "fr");
  expect([list.scorer(3)(french.state.board), list.scorer(4)(french.state.board)]).toEqual([2, 1]);
  expect(setupFor({ language: "es", board: "quesoabcdfghijlmn" }).solution.common).toContain("que");
});

test("the review gives true spellings, but only of the words that it shows", () => {
  const spellings = (showWords) =>
    new Table({ language: "de", board: BOARDS.de, showWords }, [person(0)]).play(0, "START baer STOP").view(0)
      .review.spellings;
  expect(spellings(false)).toEqual(["Bär"]);
  expect(spellings(true)).toEqual(expect.arrayContaining(["Bär", "Straße"]));
  const playing = new Table({ language: "de", board: BOARDS.de }, [person(0)]).play(0, "START");
  expect(JSON.stringify(playing.view(0))).not.toContain("Straße");
});

test("an English table's options and setup say nothing of languages", () => {
  expect(JSON.stringify(setupFor({}))).not.toMatch(/language|spellings/);
});

test("each language has its own standard and daily leaderboards, and its other variants are unranked", () => {
  const scoreWith = (options) => new Table(options, [person(0)]).play(0, "START STOP").scores[0];
  expect(scoreWith({ language: "en" }).board).toBe("words-4x4");
  expect(scoreWith({ language: "es" }).board).toBe("words-4x4-es");
  expect(scoreWith({ language: "de", daily: true }).board).toBe("words-daily-de");
  expect(scoreWith({ language: "fr", size: 5 }).reason).toBe("words.unranked.not-standard");
});

test.for(OTHERS)("in %s, a bot plays only words that are on the board and unmarked", (language) => {
  const setup = setupFor({ language });
  const found = botFinds(setup, 1, 3).map(({ word }) => word);
  expect(found.length).toBeGreaterThan(15);
  expect(
    found.filter((word) => !findPath(setup.board, word) || dictionaryOf(language).kindOf(word) === "rude"),
  ).toEqual([]);
});

test("a chosen board and house words are read in the table's language", () => {
  const options = schemas.options.parse({ language: "de", addWords: "Grüße, ÖLIG".normalize("NFD") });
  expect(options.addWords).toEqual(["gruesse", "oelig"]);
  expect(readBoard("CAÑÍ ONSA QUET RLMD".normalize("NFD"), "es").value).toBe("cañionsaquetrlmd");
  expect(refusal({ language: "de", board: "bärstrauessnilhx" })).toContain("“ä” is not one");
  expect(refusal({ board: BOARDS.es })).toContain("“ñ” is not one");
  expect(refusal({ language: "it" })).toContain('"it" is not one of the languages en, es, fr, de');
});

test("a word list reads the same composed, decomposed and in Windows-1252", () => {
  const text = "cœur\r\nété\r\ngarçon\r\n";
  const windows = Uint8Array.from([...text], (letter) => (letter === "œ" ? 0x9c : letter.charCodeAt(0)));
  for (const bytes of [Buffer.from(text), Buffer.from(text.normalize("NFD")), windows])
    expect(readWordFile(bytes, "fr").readings[0].list.words).toEqual(["coeur", "ete", "garcon"]);
  expect(readWordFile("2\nHaus/Tp\nböse/A", "de").readings[0].list.words).toEqual(["boese", "haus"]);
});

test("a spreadsheet's title and its heading, in the list's language, are not words", () => {
  const text = "Lista\nsep=;\npalabra;frecuencia\naño;120\ncanción;85\n";
  expect(readWordFile(text, "es").readings[0].list.words).toEqual(["año", "cancion"]);
});

test("Ñ can be typed on any keyboard, and an N means it where no N fits", () => {
  const board = "cañionsaxxxxxxxx";
  const meant = (typed) => spell(board, follow(board, lettersIn(typed, "es"), "es").path);
  expect(["caña", "ca;a", "can\u0303a", "CAÑÁ", "cana", "canso"].map(meant)).toEqual([
    "caña",
    "caña",
    "caña",
    "caña",
    "caña",
    "cans",
  ]);
  expect(meant("can")).toBe("can");
});

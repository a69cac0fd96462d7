import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Dictionary, dictionaryPath, packDictionary } from "#games/words/dictionary/dictionary.ts";
import { lookUp, shardOf } from "#games/words/dictionary/meanings.ts";
import { countWords, wordAt } from "#games/words/dictionary/word-graph.ts";
import { dictionaryFolder, resources } from "../resources.ts";

const { dictionary } = resources;
const read = (path) => readFileSync(join(dictionaryFolder, path), "utf8");
const shards = new Map();
const shard = (path) => shards.get(path) ?? shards.set(path, JSON.parse(read(path))).get(path);
const meaning = (word) => shard(shardOf(word))[word];
const explain = (word) => lookUp(word, async (path) => shard(path));
const kinds = (words) => words.split(" ").map((word) => dictionary.kindOf(word));

test("it has British, American and newer words, and innocent ones that resemble slurs", () => {
  const words = ["colour", "color", "zen", "wifi", "quiz", "spice", "squawk", "woggle", "niggle", "raccoon"];
  expect(words.filter((word) => !dictionary.has(word))).toEqual([]);
});

test("it has no slurs, names, or words that the dice cannot spell", () => {
  expect(["wog", "kikes", "london", "qat", "at", "xyzzy"].filter((word) => dictionary.has(word))).toEqual([]);
});

test("it has today's words and their forms, and no abbreviations or plurals that nobody writes", () => {
  const words = "fav unmute unmuted unfollow backend dingos roadmap rewatch infobox".split(" ");
  expect(words.filter((word) => !dictionary.has(word))).toEqual([]);
  const others = "dkl kcal ios mys scotchs html kbps xxvii csch potatos taig".split(" ");
  expect(others.filter((word) => dictionary.has(word))).toEqual([]);
});

test("a word is common if people use it, and not because a name or a contraction is spelled like it", () => {
  expect(new Set(kinds("yeah website hey oats lied mark how"))).toEqual(new Set(["common"]));
  expect(new Set(kinds("hes shes ted tom ares ort tine"))).toEqual(new Set(["rare"]));
});

test("every common word has a meaning, and at least 70% of the rest have one or name their source", async () => {
  const [undefinedCommon, rare] = [[], []];
  const packed = new Uint8Array(readFileSync(join(dictionaryFolder, dictionaryPath("en")))).buffer;
  const graph = new Int32Array(packed, 4, new Int32Array(packed, 0, 1)[0]);
  for (let rank = countWords(graph) - 1; rank >= 0; rank--) {
    const word = wordAt(graph, rank);
    if (dictionary.kindOf(word) !== "common") rare.push(await explain(word));
    else if (!(await explain(word)).definition) undefinedCommon.push(word);
  }
  expect(undefinedCommon).toEqual([]);
  const explained = rare.filter(({ definition, roots }) => definition || roots.length > 0);
  expect(explained.length / rare.length).toBeGreaterThan(0.7);
}, 30_000);

test.each([
  ["could", [], /able to/],
  ["which", [], /what one/],
  ["lied", [], /not true/],
  ["vans", ["van"], /vehicle/],
  ["ducked", ["duck"], /move/],
  ["withdrew", ["withdraw"], /./],
])("%s has its everyday meaning", async (word, roots, definition) => {
  expect(await explain(word)).toMatchObject({ roots, definition: expect.stringMatching(definition) });
});

test("a word with no meaning names its source, or else nothing, and a circle of forms ends", async () => {
  expect(await explain("alpeens")).toEqual({ roots: ["alpeen"] });
  expect(await explain("constructor".repeat(2))).toEqual({ roots: [] });
  expect(await lookUp("aaa", async () => ({ aaa: "bbb", bbb: "aaa" }))).toEqual({ roots: ["bbb"] });
});

test("swearing is kept apart from the common words and the rare", () => {
  const { common, rare, rude } = dictionary.solve("shitxxxxxxxxxxxx", 3);
  expect([rude, common]).toEqual([["shit"], ["hit"]]);
  expect(rare).not.toContain("shit");
});

test("a later change overrules an earlier one, and leaves the dictionary that it was made from alone", () => {
  const operators = dictionary.amended(["zzyzx"], ["cat"]);
  const tables = operators.amended(["cat"], ["zzyzx"]);
  const holds = (one) => [one.has("cat"), one.has("zzyzx")];
  expect([dictionary, operators, tables].map(holds)).toEqual([
    [true, false],
    [false, true],
    [true, false],
  ]);
});

test("a dictionary that was cut short is refused", () => {
  expect(() => new Dictionary(packDictionary(["cat", "dog"]).slice(0, -1))).toThrow("damaged");
});

test("a word has its usual meaning, and a form of one leads to it", () => {
  expect(meaning("dog")).toEqual(["noun", expect.stringContaining("Canis")]);
  expect(["dogs", "ponies", "geese", "ran", "hoped"].map(meaning)).toEqual([
    "dog",
    "pony",
    "goose",
    "run",
    expect.toBeOneOf(["hope", ["verb", expect.any(String), "hope"]]),
  ]);
  expect([meaning("dug"), meaning("dugs")]).toEqual([
    expect.toBeOneOf(["dig", ["verb", expect.any(String), "dig"]]),
    ["noun", expect.any(String), "dug"],
  ]);
  expect(meaning("dogging")[0]).toMatch(/verb|adjective/);
});

test("small words that WordNet lacks, or knows only in an odd sense, have their everyday meaning", () => {
  expect(["the", "her", "are"].map((word) => meaning(word)[0])).toEqual(["article", "pronoun", "verb"]);
});

test("every source is credited, with its licence", () => {
  for (const holder of [
    "Zeke Sikelianos",
    "Kevin Atkinson",
    "Princeton University",
    "Marc Brysbaert",
    "Tim Koop",
    "Street Side Software",
  ]) {
    expect(read("meanings/licences.txt")).toContain(holder);
  }
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/project.ts";
import { folderWith, runNode } from "./helpers.ts";

const solve = (...args) => runNode([join(ROOT, "scripts/parlour.ts"), "solve", ...args]);

function listFile(content) {
  const file = join(folderWith(), "words.txt");
  writeFileSync(file, content);
  return file;
}

test("it solves with Parlour's own words", async () => {
  const { status, stdout } = await solve(
    "YTRON/EIEAN/AZINL",
    "SPGLE",
    "HOESF",
    "--min-length",
    "4",
    "--json",
  );
  const { words } = JSON.parse(stdout);
  expect([status, ...["tire", "sell", "pope", "tie"].map((word) => words.includes(word))]).toEqual([
    0,
    true,
    true,
    false,
    false,
  ]);
});

test("it takes a Windows word list, and reports what cannot be played apart from its answer", async () => {
  const file = listFile(Buffer.from("\ufeffQuart\r\nRAIN, zebra\r\n\r\nit's\r\n", "utf16le"));
  const { stdout, stderr } = await solve("qaicdrneetasnnil", "--words", file, "--json");
  expect(JSON.parse(stdout)).toEqual({ points: 3, words: ["quart", "rain"] });
  expect(stderr).toContain("1 entry cannot be played (“it's”)");
});

test("it says how it read a list, and offers the other ways", async () => {
  const file = listFile("rain,tail,3\nquart,tails,4");
  const { stdout, stderr } = await solve("qaicdrneetasnnil", "--words", file, "--json");
  expect(JSON.parse(stdout).words).toEqual(["quart", "rain"]);
  expect(stderr).toMatch(/read from column 1\.\n {2}Or give --read 2: /);
  const second = await solve("qaicdrneetasnnil", "--words", file, "--read", "2", "--json");
  expect(JSON.parse(second.stdout).words).toEqual(["tail", "tails"]);
});

test("for people, it lists the longest words first", async () => {
  const { stdout } = await solve("qaicdrneetasnnil", "--words", listFile("rain\nquart\ntail"));
  expect(stdout).toBe(
    "5 letters, 2 points each\n  quart\n\n4 letters, 1 point each\n  rain tail\n\n3 words, 4 points\n",
  );
});

test.for([
  [[], "Give the board's letters"],
  [["abc"], "16 or 25 letters"],
  [["qaicdrneetasnnil", "--min-length", "two"], "--min-length takes"],
  [["qaicdrneetasnnil", "--words", "no-such-list.txt"], "there is no such file"],
])("%j fails with one line", async ([args, reason]) => {
  const { status, stdout, stderr } = await solve(...args);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(reason)]]);
});

test("--language chooses the dictionary and how a list's accents are read, and an unknown one is refused", async () => {
  const board = "cinq/oqte/esrc/lauo";
  const own = await solve(board, "--language", "fr");
  expect(own.stdout).toMatch(/ cinq .* coq /s);
  const listed = await solve(board, "--language", "fr", "--json", "--words", listFile("coq\nÉCRU\nzèbre\n"));
  expect(JSON.parse(listed.stdout)).toEqual({ points: 2, words: ["coq", "ecru"] });
  const unknown = await solve(board, "--language", "it");
  expect([unknown.status, unknown.stderr]).toEqual([1, expect.stringContaining('not "it"')]);
});

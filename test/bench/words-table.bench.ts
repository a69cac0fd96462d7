import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { LANGUAGES } from "#games/contract/languages.ts";
import { createRandom } from "#games/contract/random.ts";
import { pointsFor, spell, touches } from "#games/words/board.ts";
import { HIGHEST_MIN_POINTS } from "#games/words/options.ts";
import { botFinds } from "#games/words/round/bots.ts";
import { MOST_UNCHECKED_WORDS, words } from "#games/words/rules.ts";
import { readDictionary } from "../games/resources.ts";
import { person, setupFor, Table } from "../games/words/table.ts";
import { median } from "./measure.ts";
import type { Report } from "./report.ts";

export const description =
  "Making a Words table: time, the dictionary's memory, a word's cost, and what the bots score";
export const long = false;

const TABLES = 500;
const FEWER_TABLES = 100;

function heldMegabytes(): number {
  setFlagsFromString("--expose-gc");
  // Buffers are freed a collection after they are found to be garbage.
  runInNewContext("gc(); gc()");
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function reportMemory(report: Report, language): void {
  const before = heldMegabytes();
  const score = readDictionary(language).scorer(3);
  const value = heldMegabytes() - before;
  assert(score("perslatgsineters") > 0);
  const target = { atMost: language === "en" ? 8 : 16 };
  report({ label: `${language}: the loaded dictionary, with a solver`, value, unit: "MB", target });
}

function reportTimes(report: Report, label: string, options, tables = TABLES): void {
  const times = Array.from({ length: tables }, (_, number) => {
    const began = process.threadCpuUsage();
    const { solution } = setupFor(options, { number });
    const { user, system } = process.threadCpuUsage(began);
    assert(
      pointsFor([...solution.common, ...solution.rare]) >= (options.minPoints ?? 0),
      "A board is too poor.",
    );
    return (user + system) / 1000;
  }).sort((a, b) => a - b);
  report({ label: `${label}: median`, value: times[tables / 2], unit: "ms" });
  report({ label: `${label}: slowest`, value: times[tables - 1], unit: "ms", target: { atMost: 100 } });
}

/** A word is a random walk over as many as 8 to 12 dice. */
function reportWordCost(report: Report): void {
  const table = new Table({ size: 5, lookUp: false, containedWords: false }, [person(0)]).play(0, "START");
  const random = createRandom("paths");
  const cells = [...Array(25).keys()];
  function costAt(count: number): number {
    let [before, path] = [table.state, [0]];
    while (table.state.rounds[0].words.length < count) {
      [before, path] = [table.state, [random.below(25)]];
      for (let dice = 8 + random.below(5); path.length < dice; ) {
        const free = cells.filter((cell) => !path.includes(cell) && touches(5, path.at(-1), cell));
        if (free.length === 0) break;
        path.push(free[random.below(free.length)]);
      }
      table.try(0, { type: "word", path });
    }
    const batches = Array.from({ length: 9 }, () => {
      const began = process.threadCpuUsage();
      for (let i = 0; i < 50; i++) {
        const { value: state } = words.play(before, 0, { type: "word", path }, 0);
        assert(words.view(state, { seats: [0], now: 0 }).words.at(-1).word === spell(state.board, path));
      }
      const { user, system } = process.threadCpuUsage(began);
      return (user + system) / 1000 / 50;
    });
    return median(batches);
  }
  const [early, late] = [costAt(MOST_UNCHECKED_WORDS / 4), costAt(MOST_UNCHECKED_WORDS)];
  report({ label: "no contained words: the 1,000th word, played and shown", value: late, unit: "ms" });
  // The view lists every word, so in proportion it would be 4 times, and quadratically 16.
  report({ label: "that, against the 250th", value: late / early, unit: "times", target: { atMost: 7 } });
}

export function run(report: Report): void {
  for (const language of LANGUAGES) reportMemory(report, language);
  reportWordCost(report);
  for (const size of [4, 5] as const) {
    const minPoints = HIGHEST_MIN_POINTS[size];
    reportTimes(report, `${size}x${size}, ${minPoints} points, 4 letters`, { size, minPoints, minLength: 4 });
    reportTimes(report, `${size}x${size}, ranked`, { size });
  }
  for (const language of LANGUAGES.slice(1)) {
    // The dictionary is read before any board is timed.
    setupFor({ language });
    reportTimes(report, `${language}: 4x4, ranked`, { language }, TABLES);
    reportTimes(report, `${language}: 5x5`, { language, size: 5 }, FEWER_TABLES);
    for (const size of [4, 5] as const) {
      const [minPoints, minLength] = [HIGHEST_MIN_POINTS[size], 4];
      reportTimes(
        report,
        `${language}: ${size}x${size}, ${minPoints} points, 4 letters`,
        { language, size, minPoints, minLength },
        FEWER_TABLES,
      );
    }
  }
  const setups = Array.from({ length: TABLES }, (_, number) => setupFor({}, { number }));
  for (const level of [1, 2, 3]) {
    const found = setups.flatMap((setup) => botFinds(setup, 1, level).map(({ word }) => word));
    report({
      label: `level ${level} bot, standard table: words`,
      value: found.length / TABLES,
      unit: "a round",
    });
    report({
      label: `level ${level} bot, standard table: points`,
      value: pointsFor(found) / TABLES,
      unit: "a round",
    });
  }
}

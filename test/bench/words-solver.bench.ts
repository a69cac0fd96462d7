import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createRandom } from "#games/contract/random.ts";
import { pointsFor } from "#games/words/board.ts";
import { cupFor, roll } from "#games/words/dice.ts";
import { Solver } from "#games/words/dictionary/solver.ts";
import { buildGraph, wordAt } from "#games/words/dictionary/word-graph.ts";
import { gatherWords } from "../../scripts/build/dictionary/en/words.ts";
import { median, withPackages } from "./measure.ts";
import type { Report } from "./report.ts";

export const description = "The Words solver against npm's solve-boggle, which is fetched for the run";
export const long = false;

const PEER = "solve-boggle@3.0.1";
const BOARDS = { 4: 2000, 5: 800 };
const ROUNDS = 5;

/** The peer reads its words from a file of its own, so ours are put there. */
const loadPeer = (words: string[]) =>
  withPackages([PEER], async (folder) => {
    writeFileSync(join(folder, "node_modules/solve-boggle/english.txt"), words.join("\n"));
    const Boggle = createRequire(join(folder, "index.js"))("solve-boggle");
    await new Promise((loaded) => new Boggle().solve(loaded));
    return (board: string) => pointsFor(new Boggle(board).solve().words);
  });

/** By processor time, which other work on the machine disturbs less than it does the clock. */
function measure(boards: string[], score: (board: string) => number) {
  const began = process.threadCpuUsage();
  const totals = boards.map(score);
  const { user, system } = process.threadCpuUsage(began);
  return { totals, rate: (1e6 * boards.length) / (user + system) };
}

export async function run(report: Report): Promise<void> {
  const { words } = gatherWords();
  const graph = buildGraph(words);
  const solver = new Solver(graph);
  const solvers = {
    peer: await loadPeer(words),
    scoring: (board: string) => solver.points(board, 3),
    listing: (board: string) => pointsFor(solver.ranks(board, 3).map((rank) => wordAt(graph, rank))),
  };
  const random = createRandom("boards");
  for (const size of [4, 5] as const) {
    // Each round has new boards, so that nobody gains from a cache that is still warm.
    const rounds = Array.from({ length: ROUNDS }, () => {
      const boards = Array.from({ length: BOARDS[size] }, () => roll(cupFor(size), random));
      const [peer, scoring, listing] = Object.values(solvers).map((score) => measure(boards, score));
      assert.deepEqual(scoring.totals, peer.totals, "The solvers disagree.");
      assert.deepEqual(listing.totals, peer.totals, "The solvers disagree.");
      return { peer: peer.rate, scoring: scoring.rate, listing: listing.rate };
    });
    const figure = (label: string, unit: string, of, target?) =>
      report({ label: `${size}x${size}: ${label}`, value: median(rounds.map(of)), unit, target });
    figure("solve-boggle", "boards/s", ({ peer }) => peer);
    figure("ours, scoring", "boards/s", ({ scoring }) => scoring);
    figure("ours, scoring, against solve-boggle", "times", ({ scoring, peer }) => scoring / peer, {
      atLeast: 40,
    });
    figure("ours, also spelling each word, against it", "times", ({ listing, peer }) => listing / peer);
  }
}

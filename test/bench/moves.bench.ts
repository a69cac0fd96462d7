import { setTimeout as sleep } from "node:timers/promises";
import { median, timed, withPackages } from "./measure.ts";
import { boardgameRig, PACKAGES } from "./rigs/boardgame.ts";
import { bareRig, parlourRig } from "./rigs/parlour.ts";

export const description =
  "A Spheres move from one socket to the other, against a bare object and boardgame.io";
export const long = false;

/** One round's ratio can be a quarter out, since both sides wait on the disk. */
const ROUNDS = 9;
/** A game of the usual length. Longer ones would slow boardgame.io, which rewrites its whole log for each move. */
const MOVES = 60;
/** Enough games in a row that a round outlasts the outbox's spacing, and so pays for its deliveries. */
const GAMES = { 1: 24, 32: 2 };

/** Plays so many tables at once, each as fast as it can. Opening them is not timed. */
async function round(rig, atOnce) {
  const lanes = [];
  for (let lane = 0; lane < atOnce; lane++)
    lanes.push(await Promise.all(Array.from({ length: GAMES[atOnce] }, rig.openTable)));
  await sleep(2100);
  const times = [];
  const playLane = async (tables) => {
    for (const table of tables) for (let n = 0; n < MOVES; n++) times.push(await timed(table.move));
  };
  const total = await timed(() => Promise.all(lanes.map(playLane)));
  for (const table of lanes.flat()) table.close();
  // What follows the last move must not be charged to the next rig.
  await sleep(2100);
  return { ms: median(times), rate: (1000 * times.length) / total };
}

export const run = (report) =>
  withPackages(PACKAGES, async (folder) => {
    const rigs = { ours: await parlourRig(), bare: await bareRig(), peer: await boardgameRig(folder) };
    try {
      for (const atOnce of [1, 32]) {
        const rounds = [];
        for (let i = 0; i < ROUNDS; i++) {
          rounds.push({});
          for (const [name, rig] of Object.entries(rigs)) rounds[i][name] = await round(rig, atOnce);
        }
        const figure = (label, unit, of, target?) =>
          report({ label: `${atOnce} at once: ${label}`, value: median(rounds.map(of)), unit, target });
        figure("ours", "ms", ({ ours }) => ours.ms);
        figure("a bare object", "ms", ({ bare }) => bare.ms);
        figure("ours against a bare object", "times", ({ ours, bare }) => ours.ms / bare.ms, {
          atMost: 1.35,
        });
        figure("ours", "moves/s", ({ ours }) => ours.rate);
        figure("a bare object", "moves/s", ({ bare }) => bare.rate);
        figure("boardgame.io", "moves/s", ({ peer }) => peer.rate);
        figure("ours against boardgame.io", "times", ({ ours, peer }) => ours.rate / peer.rate);
      }
    } finally {
      await Promise.all(Object.values(rigs).map((rig) => rig.stop()));
    }
  });

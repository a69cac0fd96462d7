import { holderOf } from "#games/contract/seats.ts";
import { createPilot } from "#games/hopper/engine/pilot.ts";
import { copyScene, hasEnded } from "#games/hopper/engine/scene.ts";
import { seedOf } from "#games/hopper/run.ts";
import type { Move, State } from "#games/hopper/state.ts";
import type { Driver } from "../conformance/driver.ts";
import { record } from "./players.ts";

const me = { kind: "me" } as const;
const open = { kind: "open" } as const;

/** Up to `ticks` of good play or of none, as one move. */
function inputs(from, ticks, playsWell): Move {
  const batches = [];
  const recorder = record(copyScene(from), (batch) => batches.push(batch));
  const pilot = createPilot({ takesSkips: true });
  while (!recorder.isDone && recorder.scene.tick < from.tick + ticks) {
    recorder.step(playsWell ? pilot(recorder.scene) : 0);
  }
  recorder.flush();
  return { ...batches[0], to: recorder.scene.tick, keys: batches.flatMap(({ keys }) => keys) };
}

export const driver: Driver<State, Move> = {
  plays: 6,
  tables: [
    { name: "alone", options: {}, seats: [me] },
    { name: "a challenge", options: { speed: "fast" }, seats: [me, open, open] },
    { name: "one device", options: { speed: "slow" }, seats: [me, me] },
    { name: "endless", options: { mode: "endless" }, seats: [me, open] },
    { name: "practice", options: { mode: "practice", stage: 5 }, seats: [me] },
  ],
  move({ runs, seats, closed }, seat, random, at) {
    const run = runs[seat];
    if (seat === 0 && !closed && random.below(100) === 0) return { type: "close" };
    if (!run) {
      const isBusy = runs.some(
        (other, i) => other?.ending === null && holderOf(seats[i]) === holderOf(seats[seat]),
      );
      return closed || isBusy ? null : { type: "start" };
    }
    if (run.ending) return null;
    if (random.below(60) === 0) return { type: "quit" };
    if (hasEnded(run.scene)) return { type: "start" };
    const due = Math.floor(((at - run.stageStartedAt) * 60) / 1000) - run.scene.tick;
    return due > 0 ? inputs(run.scene, Math.min(due, 1500), random.below(3) > 0) : null;
  },
  pause: (_, random) => (random.below(80) === 0 ? 25 * 3_600_000 : 1000 + random.below(20_000)),
  secrets(state, { seats }) {
    const { seeds, runs, mode, finishedAt } = state;
    const reached = Math.max(0, ...seats.map((seat) => runs[seat]?.scene.stage ?? 0));
    if (finishedAt !== null) return [];
    return mode === "endless" ? [...seeds, seedOf(state, reached + 1)] : seeds.slice(reached);
  },
};

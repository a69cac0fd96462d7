import { verifyReplay } from "#games/contract/verify.ts";
import { createPilot } from "#games/hopper/engine/pilot.ts";
import { hopper } from "#games/hopper/rules.ts";
import { climber, playClimb } from "../games/hopper/climber.ts";
import { Table } from "../games/hopper/table.ts";
import { median } from "./measure.ts";
import type { Report } from "./report.ts";

export const description =
  "How far a search and a model of a person get in Hopper's towers, and checking the longest run";
export const long = false;

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const TICKS_A_MINUTE = 3600;

function climbs(manner: object) {
  const runs = SEEDS.map((seed) => playClimb(seed, (tower) => climber(`${seed} ${tower}`, manner)));
  const middle = (key: string) => median(runs.map((run) => run[key]));
  return { minutes: middle("ticks") / TICKS_A_MINUTE, tower: middle("stage"), score: middle("score") };
}

/** By the processor's clock, in milliseconds. */
function timeToVerify(replay): number {
  const before = process.cpuUsage();
  if (!verifyReplay(hopper, replay).ok) throw new Error("The replay does not verify.");
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function run(report: Report): void {
  const searched = SEEDS.map((seed) => playClimb(seed, () => createPilot(), { last: 10 }));
  report({
    label: "seeds whose first ten towers the search clears unhurt",
    value: searched.filter(({ stage, phase, lives }) => stage === 10 && phase === "cleared" && lives === 3)
      .length,
    unit: "seeds",
    target: { atLeast: SEEDS.length },
  });

  // 8 ticks is a little over half of the usual 15.
  const [usual, quick, safe] = [{}, { delay: 8 }, { safe: true }].map(climbs);
  for (const target of [{ atLeast: 2 }, { atMost: 5 }])
    report({ label: "median run of the model of a person", value: usual.minutes, unit: "min", target });
  report({ label: "  its last tower", value: usual.tower, unit: "towers" });
  report({ label: "  its score", value: usual.score, unit: "points" });
  report({
    label: "score with half the delay",
    value: quick.score / usual.score,
    unit: "times",
    target: { atLeast: 2 },
  });
  report({
    label: "score going for chains, against safe play",
    value: usual.score / safe.score,
    unit: "times",
    target: { atLeast: 1.5 },
  });

  const table = new Table({ seed: "longest", mode: "endless" }).playRun();
  const { ticks, stage, score } = table.view();
  report({
    label: "the search's whole run",
    value: ticks / TICKS_A_MINUTE,
    unit: "min",
    target: { atMost: 30 },
  });
  report({ label: "  its last tower", value: stage, unit: "towers" });
  report({ label: "  its score", value: score, unit: "points" });
  const time = median(Array.from({ length: 21 }, () => timeToVerify(table.replay)));
  report({
    label: "  verified, against real time",
    value: ticks / 0.06 / time,
    unit: "times",
    target: { atLeast: 50_000 },
  });
}

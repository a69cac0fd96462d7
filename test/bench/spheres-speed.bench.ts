import type { Options } from "#games/spheres/state.ts";
import { level, type Strategy, winRate } from "../games/spheres/match.ts";
import { median } from "./measure.ts";
import type { Report } from "./report.ts";

export const description = "Processor time for a Spheres bot to choose a move";
export const long = false;

const GAMES = 4;
const TARGET = { atMost: 20 };

/** Every move of a few games between four bots, from the quickest to the slowest. */
function millisecondsAMove(bot: Strategy, options: Partial<Options>): number[] {
  const times: number[] = [];
  const timed: Strategy = (...turn) => {
    const began = process.threadCpuUsage();
    const square = bot(...turn);
    const { user, system } = process.threadCpuUsage(began);
    times.push((user + system) / 1000);
    return square;
  };
  winRate(timed, timed, GAMES, options);
  return times.sort((a, b) => a - b);
}

export function run(report: Report): void {
  for (const [number, scoring] of [
    [3, "own"],
    [3, "any"],
    [2, "own"],
    [1, "own"],
  ] as const) {
    const times = millisecondsAMove(level(number), { scoring });
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    const slow = times[Math.floor(times.length * 0.95)] ?? Number.NaN;
    const label = `level ${number}, scoring ${scoring}`;
    report({ label: `${label}: mean`, value: mean, unit: "ms", target: TARGET });
    report({ label: `${label}: 95th percentile`, value: slow, unit: "ms", target: TARGET });
  }
  for (const [name, options] of Object.entries({ "among four": {}, "in a duel": { duel: true } })) {
    const times = millisecondsAMove(level(4), options);
    report({ label: `level 4, ${name}: median`, value: median(times), unit: "ms" });
    report({
      label: `level 4, ${name}: slowest`,
      value: Math.max(...times),
      unit: "ms",
      target: { atMost: 200 },
    });
  }
}

import { pool } from "#games/pool/rules.ts";
import { DEFAULTS } from "#games/pool/state.ts";
import { playDaily } from "../games/pool/frames.ts";
import type { Report } from "./report.ts";

export const description = "A year of Pool's daily challenges: making each, and clearing it";
export const long = true;

const SEEDS = Array.from({ length: 365 }, (_, day) => `day ${day}`);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

export function run(report: Report): void {
  const times = SEEDS.map((seed) => {
    const began = performance.now();
    pool.prepare({ ...DEFAULTS, daily: true }, { seed, dayEndsAt: 1 });
    return performance.now() - began;
  });
  report({ label: "making one, at most", value: Math.max(...times), unit: "ms", target: { atMost: 200 } });
  for (const level of [2, 5, 8]) {
    const ends = SEEDS.map((seed) => playDaily(seed, level));
    const cleared = ends.filter(({ left }) => left === 0).length;
    report({
      label: `level ${level} clears`,
      value: cleared,
      unit: "days",
      ...(level === 8 && { target: { atLeast: 365 } }),
    });
    report({ label: "  shots, on average", value: mean(ends.map(({ shots }) => shots)), unit: "shots" });
    report({
      label: "  over par, on average",
      value: mean(ends.map(({ shots, par }) => shots - par)),
      unit: "shots",
    });
    report({
      label: "  over par, at most",
      value: Math.max(...ends.map(({ shots, par }) => shots - par)),
      unit: "shots",
    });
  }
}

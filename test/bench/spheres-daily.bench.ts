import { bestGreedyPoints, playDaily, startDaily } from "../games/spheres/dailies.ts";
import { median } from "./measure.ts";
import type { Report } from "./report.ts";

export const description = "A year of Spheres' daily challenges: the time to make one, and its best line";
export const long = false;

export function run(report: Report): void {
  const days = Array.from({ length: 365 }, (_, day) => {
    const began = process.threadCpuUsage();
    const state = startDaily(`day ${day}`);
    const { user, system } = process.threadCpuUsage(began);
    const lead = playDaily(state, state.puzzle.best).scores[0] - bestGreedyPoints(state);
    return { ms: (user + system) / 1000, lead };
  });
  const [times, leads] = [days.map(({ ms }) => ms), days.map(({ lead }) => lead)];
  report({ label: "making one: median", value: median(times), unit: "ms" });
  report({ label: "making one: slowest", value: Math.max(...times), unit: "ms", target: { atMost: 200 } });
  const label = "the best line's lead over the best greedy one";
  report({ label: `${label}: median`, value: median(leads), unit: "points" });
  report({ label: `${label}: least`, value: Math.min(...leads), unit: "points", target: { atLeast: 1 } });
}

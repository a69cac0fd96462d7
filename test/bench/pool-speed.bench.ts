import { shoot } from "#games/pool/shot.ts";
import { seededShot } from "../games/pool/shots.ts";
import { median } from "./measure.ts";
import type { Report } from "./report.ts";

export const description = "Pool shots simulated in a second of one core";
export const long = false;

const ROUNDS = 9;

/** By this thread's processor time. */
function perSecond<T>(shots: T[], passes: number, play: (shot: T) => unknown): number {
  const began = process.threadCpuUsage();
  for (let pass = 0; pass < passes; pass++) for (const shot of shots) play(shot);
  const { user, system } = process.threadCpuUsage(began);
  return (passes * shots.length * 1e6) / (user + system);
}

export function run(report: Report): void {
  for (const [kind, count, target] of [
    ["mid-frame", 500, 10_000],
    ["break", 60, 1000],
  ] as const) {
    const shots = Array.from({ length: count }, (_, number) => seededShot(kind, number));
    const american = shots.map((_, number) => seededShot(kind, number, "american"));
    // They take turns, so that a change in the machine's speed falls on all.
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: perSecond(shots, 20, (shot) => shoot(shot)),
      large: perSecond(american, 20, (shot) => shoot(shot)),
    }));
    const figure = (label: string, unit: string, of, target?) =>
      report({ label: `${kind} shots${label}`, value: median(rounds.map(of)), unit, target });
    figure("", "/s", ({ ours }) => ours, { atLeast: target });
    figure(" on the American table, against the English", "times", ({ ours, large }) => large / ours, {
      atLeast: 0.8,
    });
  }
}

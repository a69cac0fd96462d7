import { shoot } from "#games/pool/shot.ts";
import { seededShot } from "../games/pool/shots.ts";
import { step } from "../games/pool/stepper.ts";
import { struck } from "../games/pool/struck.ts";
import { median } from "./measure.ts";
import type { Report } from "./report.ts";

export const description = "Pool shots simulated in a second of one core, against a plain 1/512 s stepper";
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
      stepped: perSecond(shots.map(struck), 1, (bodies) => step(bodies, 1 / 512, 10)),
    }));
    const figure = (label: string, unit: string, of, target?) =>
      report({ label: `${kind} shots${label}`, value: median(rounds.map(of)), unit, target });
    figure("", "/s", ({ ours }) => ours, { atLeast: target });
    figure(" by the stepper", "/s", ({ stepped }) => stepped);
    figure(": ratio", "times", ({ ours, stepped }) => ours / stepped, { atLeast: 20 });
    figure(" on the American table, against the English", "times", ({ ours, large }) => large / ours, {
      atLeast: 0.8,
    });
  }
}

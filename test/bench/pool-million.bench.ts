import type { Variant } from "#games/pool/balls.ts";
import { inspect } from "../games/pool/invariants.ts";
import { kindOf, seededShot } from "../games/pool/shots.ts";
import type { Report } from "./report.ts";

export const description = "A million seeded pool shots, checked against the engine's invariants";
export const long = true;

export const run = (report: Report): void => reportInvariants(report, 1_000_000);

export function reportInvariants(report: Report, shots: number, variant?: Variant): void {
  let faults = 0;
  let most = 0;
  for (let number = 0; number < shots; number++) {
    const { fault, steps } = inspect(seededShot(kindOf(number), number, variant));
    if (fault && ++faults <= 10) console.error(`${kindOf(number)} ${number}: ${fault}`);
    most = Math.max(most, steps);
  }
  report({ label: "shots that broke an invariant", value: faults, unit: "shots", target: { atMost: 0 } });
  report({ label: "most steps in one shot", value: most, unit: "steps" });
}

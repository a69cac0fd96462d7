import { NUMBERED_VARIANTS } from "#games/pool/balls.ts";
import { TOP_LEVEL } from "#games/pool/descriptor.ts";
import { playFrame, winnerOf } from "../games/pool/frames.ts";
import { reportInvariants } from "./pool-million.bench.ts";
import type { Report } from "./report.ts";

export const description =
  "The American pool table: 200,000 shots against the invariants, and each bot against the level below";
export const long = true;

const RACKS = 60;

export function run(report: Report): void {
  reportInvariants(report, 200_000, "american");
  for (let level = 2; level <= TOP_LEVEL; level++) {
    const shares = NUMBERED_VARIANTS.map((variant) => {
      const winners = Array.from({ length: RACKS }, (_, number) =>
        winnerOf(playFrame([level, level - 1], number, variant)),
      );
      return (100 * winners.filter((seat) => seat === 0).length) / RACKS;
    });
    const value = (shares[0] + shares[1]) / 2;
    report({ label: `level ${level} beats level ${level - 1}`, value, unit: "%", target: { atLeast: 60 } });
    for (const [i, variant] of NUMBERED_VARIANTS.entries())
      report({ label: `  at ${variant}`, value: shares[i], unit: "%" });
  }
}

import { expect, test } from "vitest";
import { UNEXPLAINED } from "../soak/faults/install.ts";
import { MISHAP_NAMES } from "../soak/faults/network.ts";
import { ACTIONS } from "../soak/play/activities.ts";
import { AUDITS, soak } from "../soak/soak.ts";
import { Tally } from "../soak/tally.ts";

test("all that people do is kept exactly once through kills, D1 failing, a bad network and a restore", {
  timeout: 240_000,
}, async () => {
  const tally = new Tally();
  await soak(
    {
      seed: "short",
      moves: 400,
      kills: 2,
      evenings: { atOnce: 4, activities: 4 },
      lengths: [8, 20],
      mishaps: 0.25,
      patient: false,
    },
    tally,
  );
  expect(tally.of("kills")).toBe(2);
  expect(tally.of(UNEXPLAINED)).toBe(0);
  expect(tally.of("deliveries that D1 failed")).toBeGreaterThan(0);
  expect([...ACTIONS, ...MISHAP_NAMES, ...AUDITS].filter((what) => tally.of(what) === 0)).toEqual([]);
});

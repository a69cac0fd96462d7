// Two phones at one table press whatever is on screen. See docs/developing.md for longer runs.
import { watchForCaughtFaults } from "../faults.ts";
import { expect, test } from "../fixtures.ts";
import { GAMES } from "./games.ts";
import { Phone } from "./phone.ts";
import { Sitting } from "./sitting.ts";

const SEEDS = (process.env.RANDOM_SEEDS ?? "1,2").split(",").map(Number);
const STEPS = Number(process.env.RANDOM_STEPS ?? 20);
if (![...SEEDS, STEPS].every((number) => Number.isInteger(number) && number > 0))
  throw new Error("Give whole numbers from 1, as in RANDOM_SEEDS=2,3,4 RANDOM_STEPS=400.");

/** After each round of so many steps, everything is left to settle and is checked. */
const ROUND = 20;
const STEPS_SHOWN = 45;

for (const seed of SEEDS) {
  for (const game of Object.keys(GAMES)) {
    test(`random play at ${game}, seed ${seed}, meets no error, dead end or disagreement`, async ({
      visitor,
      faults,
    }) => {
      test.setTimeout(120_000 + STEPS * 2000);
      // Even seeds have the service worker, and so can reload with no network.
      const device = { deviceScaleFactor: 1, serviceWorkers: seed % 2 ? "block" : "allow" };
      const phones = await Promise.all(
        ["Ann", "Bo"].map(async (name) => Phone.switchOn(name, await visitor("phone", device))),
      );
      for (const { page } of phones) watchForCaughtFaults(page.context(), faults);
      const sitting = new Sitting(game, seed, phones);
      try {
        for (let step = 0; step < STEPS; ) {
          await sitting.gather(step);
          for (const end = Math.min(STEPS, step + ROUND); step < end && faults.length === 0; )
            await sitting.play(++step);
          if (faults.length === 0) await sitting.check();
          expect(faults, "faults in the browser").toEqual([]);
        }
        // A phone may have wandered off before the last check.
        await sitting.gather(STEPS);
        await sitting.check();
      } catch (error) {
        console.error(
          [`Seed ${seed} of ${game} ended with:`, ...sitting.steps.slice(-STEPS_SHOWN)].join("\n  "),
        );
        throw error;
      }
    });
  }
}

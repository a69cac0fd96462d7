import { mayRerack } from "./frame.ts";
import { drawGaps } from "./rack.ts";
import { rackSeed } from "./rules.ts";
import type { Setup, State, View } from "./state.ts";

/** Whether a rack that counts for something may still be set up. A speed attempt has only its first. */
function hasRacksToCome(view: View): boolean {
  if (view.over || view.mode !== "match") return !view.over && view.mode === "break";
  const isDecider = view.frames.every((won) => 2 * (won + 1) > view.bestOf);
  return !isDecider || view.breaking !== null || mayRerack(view.call);
}

/** The seed gives every rack, so a replay has only the gaps in those so far until no more can come. */
export function visibleSetup(setup: Setup, { view }: State): Setup {
  if (!hasRacksToCome(view)) return setup;
  const { mode, frames, first, seed, variant } = setup;
  const gaps = Array.from({ length: view.racks }, (_, racks) => drawGaps(rackSeed(seed, racks)));
  return { mode, frames, first, seed: "", gaps, ...(variant && { variant }) };
}

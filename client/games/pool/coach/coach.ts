import type { View } from "#games/pool/state.ts";
import type { Shot } from "../rules.ts";

/** A shot, with the table as it stood beforehand. */
export interface Taken {
  view: View;
  move: Shot;
}

export type Question = { hintFor: View } | { shots: Taken[] };

export const startCoach = () =>
  new Worker(new URL("../coach-worker.ts", import.meta.url), { type: "module" });

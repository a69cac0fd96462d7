import type { Look } from "./look.ts";
import { creek } from "./meadow.ts";

let later: typeof import("./later.ts") | undefined;
let hasFailed = false;

/** Fetches the sparks, the stages after the first and the ending, before play can reach them. */
export async function loadLaterArt(): Promise<void> {
  later = await import("./later.ts").catch(() => undefined);
  hasFailed = !later;
}

export const isAwaitingArt = ({ stage }: { stage: number }): boolean => stage > 1 && !later && !hasFailed;

/** Any stage can be played in the first one's look, so art that does not arrive never stops a run. Towers take the looks in turn. */
export const lookOf = ({ stage }: { stage: number }): Look =>
  later?.LATER_LOOKS[((stage - 1) % (later.LATER_LOOKS.length + 1)) - 1] ?? creek;

/** Undefined until it has arrived. */
export const laterArt = () => later;

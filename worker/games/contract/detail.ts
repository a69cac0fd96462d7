import type { Entry, Game, Numbered, Seated } from "./game.ts";
import { step } from "./snapshot.ts";

/** How many of the latest entries a player's visit to a table brings, even if they have seen them. */
export const RECENT_ENTRIES = 8;

/** An entry as it leaves the table, with whatever its game derives from the state before it. */
export function withDetail(game: Game, before: Seated, n: number, entry: Entry): Numbered {
  const detail = "move" in entry ? game.detail?.(before, entry.seat, entry.move) : undefined;
  return detail === undefined ? { n, ...entry } : { n, ...entry, detail };
}

/** The same for a run of entries, by playing them on from the state before the first. */
export function withDetails(game: Game, checkpoint: Seated, entries: Numbered[]): Numbered[] {
  let state = checkpoint;
  return entries.map(({ n, ...entry }) => {
    const detailed = withDetail(game, state, n, entry);
    const next = step(game, state, entry);
    if (!next.ok) throw new Error(`Entry ${n} of the log is refused: ${next.error.reason}`);
    state = next.value;
    return detailed;
  });
}

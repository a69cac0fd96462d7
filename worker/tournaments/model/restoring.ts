// A tournament as it comes back from a backup. Its tables and players were read after it, and are the truth.
import type { Instant } from "#games/contract/game.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { fixturesOf } from "./progress.ts";
import { currentRound, idsIn, roundLength, STATE_FORMAT, type State } from "./state.ts";
import { listingOf, standpointOf, viewTournament } from "./views.ts";

/** The state to store, provided that this release can show it. It owes a word to each player's account and each open table. */
export function readBackup(id: string, stored: object, now: Instant): Result<State> {
  try {
    const state = stored as State;
    if (state.format !== STATE_FORMAT) throw new Error(`Its format is ${state.format}.`);
    viewTournament(state, standpointOf(state, null, "https://example.com"));
    listingOf(state);
    // A table that is told its terms afresh answers with any report that the tournament has missed.
    for (const { game } of fixturesOf(state)) if (game.told && !game.over) game.told.endsAt = 0;
    return ok({ ...state, unchecked: idsIn(state), failures: 0, heldSince: now });
  } catch (error) {
    return refuse("invalid", "operator.unreadable-tournament", {
      tournament: id,
      detail: (error as Error).message,
    });
  }
}

/** Nobody could play while the install was away, so a round that ran out meanwhile has its time again. */
export function release(state: State, now: Instant): void {
  const round = state.rounds[currentRound(state)];
  if (round?.endsAt && round.endsAt <= now && state.finishedAt === null)
    round.endsAt = now + roundLength(state);
  state.heldSince = null;
}

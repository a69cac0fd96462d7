// Coming into a tournament, and going out of it.
import { FORMATS } from "#games/contract/formats.ts";
import type { Instant } from "#games/contract/game.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Account } from "../../players/players.ts";
import type { Player } from "../../players/schemas.ts";
import type { Departure } from "../schemas.ts";
import { FINISHED, STARTED, WAS_REMOVED } from "./refusals.ts";
import { peopleIn, type State, seedOf, statusOf } from "./state.ts";

const DONE = ok(undefined);

/** Entering again changes nothing and succeeds. */
export function enter(state: State, { id, name }: Player): Result<void> {
  const { entrants, barred, settings } = state;
  const own = entrants[seedOf(state, id)];
  if (own && !own.out) return DONE;
  if (state.finishedAt !== null) return FINISHED;
  if (statusOf(state) !== "open") return STARTED;
  if (barred.some((person) => person.id === id)) return WAS_REMOVED;
  const { most } = FORMATS[settings.format];
  if (entrants.length >= most) return refuse("tournament-limit", "tournament.full", { most });
  entrants.push({ id, name });
  state.unchecked.push(id);
  return DONE;
}

/** Before the start they leave no trace. After it they keep their results, and forfeit what is left. */
export function withdraw(state: State, playerId: string, why: Departure): void {
  const seed = seedOf(state, playerId);
  const entrant = state.entrants[seed];
  if (!entrant || state.finishedAt !== null) return;
  if (statusOf(state) === "open") state.entrants.splice(seed, 1);
  else entrant.out ??= why;
}

/** Leaving again changes nothing and succeeds. */
export function leave(state: State, playerId: string): Result<void> {
  const own = state.entrants[seedOf(state, playerId)];
  if (own && !own.out && state.finishedAt !== null) return FINISHED;
  return ok(withdraw(state, playerId, "left"));
}

/** One that has started needs nobody to run it. One that has not passes to its first entrant, or is called off. */
function loseOrganiser(state: State, now: Instant): void {
  const [heir] = state.entrants;
  state.organiser = null;
  if (statusOf(state) !== "open") return;
  if (heir) state.organiser = { ...heir };
  else Object.assign(state, { cancelled: true, finishedAt: now });
}

/** Brings the tournament's copy of a player up to date. One who is banned is out, and one who is gone also leaves no name. */
export function refreshPerson(state: State, playerId: string, account: Account | null, now: Instant): void {
  if (!account || account.banned) {
    withdraw(state, playerId, account ? "banned" : "deleted");
    if (state.organiser?.id === playerId) loseOrganiser(state, now);
  }
  for (const person of peopleIn(state).filter(({ id }) => id === playerId))
    Object.assign(person, account ? { name: account.name } : { id: null, name: "" });
  if (account) return;
  state.unchecked = state.unchecked.filter((id) => id !== playerId);
  for (const ruling of state.log) if (ruling.playerId === playerId) ruling.playerId = null;
}

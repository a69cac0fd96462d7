// The organiser's powers. Each is safe to repeat, and is written in the log that everyone sees.
import { FORMATS, ROUND_HOURS } from "#games/contract/formats.ts";
import type { Instant } from "#games/contract/game.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Refused, type Result, refuse } from "#lib/result.ts";
import { HOUR } from "#lib/time.ts";
import type { Extension, Ruling, Settlement } from "../schemas.ts";
import { withdraw } from "./entering.ts";
import { draw } from "./progress.ts";
import { FINISHED } from "./refusals.ts";
import { currentRound, type State, seedOf, statusOf } from "./state.ts";

const DONE = ok(undefined);

type RatingOf = Parameters<typeof draw>[1];

/** Logs a ruling that is about to be made, or says why it cannot be. */
function rule(state: State, ruling: Ruling): Refused | null {
  if (state.finishedAt !== null) return FINISHED;
  if (state.log.length >= LIMITS.rulings) return refuse("tournament-limit", "tournament.too-many-rulings");
  state.log.push(ruling);
  return null;
}

export function start(state: State, ratingOf: RatingOf, at: Instant): Result<void> {
  if (state.finishedAt !== null) return FINISHED;
  if (statusOf(state) === "playing") return DONE;
  const [{ least }, count] = [FORMATS[state.settings.format], state.entrants.length];
  if (count < least) return refuse("too-few-players", "tournament.too-few", { least, count });
  state.log.push({ at, action: "started" });
  return ok(draw(state, ratingOf));
}

/** With too few entrants it stays open, for the organiser to start by hand. */
export function startIfDue(state: State, ratingOf: RatingOf, at: Instant): void {
  if (state.startsAt === null || at < state.startsAt || start(state, ratingOf, at).ok) return;
  state.startsAt = null;
  state.log.push({ at, action: "postponed" });
}

export function removeEntrant(state: State, playerId: string, at: Instant): Result<void> {
  const entrant = state.entrants[seedOf(state, playerId)];
  if (entrant?.out || state.barred.some(({ id }) => id === playerId)) return DONE;
  if (!entrant) return refuse("not-found", "tournament.no-entrant");
  const refused = rule(state, { at, action: "removed", playerId });
  if (refused) return refused;
  if (statusOf(state) === "open") state.barred.push(entrant);
  return ok(withdraw(state, playerId, "removed"));
}

export function extendRound(state: State, { round, endsAt }: Extension, at: Instant): Result<void> {
  const present = state.rounds[round];
  if (present?.endsAt === endsAt) return DONE;
  if (!present?.endsAt || round !== currentRound(state))
    return refuse("not-under-way", "tournament.round-not-under-way");
  if (endsAt < Math.max(present.endsAt, at) || endsAt > at + ROUND_HOURS.most * HOUR)
    return refuse("invalid", "tournament.bad-extension", { days: ROUND_HOURS.most / 24 });
  const refused = rule(state, { at, action: "extended", round, endsAt });
  if (refused) return refused;
  present.endsAt = endsAt;
  return DONE;
}

export function settleMatch(
  state: State,
  { round, slot, winner: playerId }: Settlement,
  at: Instant,
): Result<void> {
  if (state.settings.format === "series") return refuse("invalid", "tournament.nothing-to-settle");
  const [match, winner] = [state.rounds[round]?.matches[slot], seedOf(state, playerId)];
  if (match?.result?.by === "settled" && match.result.winner === winner) return DONE;
  if (!match?.games.length || match.result) return refuse("not-under-way", "tournament.match-not-under-way");
  if (!match.players.includes(winner)) return refuse("invalid", "tournament.not-in-match");
  const refused = rule(state, { at, action: "settled", round, playerId });
  if (refused) return refused;
  match.result = { winner, by: "settled" };
  return DONE;
}

export function cancel(state: State, at: Instant): Result<void> {
  if (state.finishedAt !== null) return state.cancelled ? DONE : FINISHED;
  state.log.push({ at, action: "cancelled" });
  Object.assign(state, { cancelled: true, finishedAt: at, startsAt: null });
  return DONE;
}

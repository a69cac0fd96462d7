// A tournament's match: its clock, and who may look at it.
import type { Instant } from "#games/contract/game.ts";
import type { MatchRecord } from "./context.ts";
import { type Stored, seatsOf, waitingOn } from "./record.ts";
import { REMIND_AT } from "./turn.ts";

export function tournamentOf({ origin: { context } }: Stored): { id: string; name: string } | undefined {
  return context?.kind === "match" ? { id: context.organiser.name, name: context.title } : undefined;
}

export const isSealedTo = (table: Stored, playerId: string | null): boolean =>
  table.record.match?.sealed === true && seatsOf(table, playerId).length === 0;

/** The match with its waiting added up to now. Time past its end counts for nobody, however late it is stopped. */
export function countWaiting(table: Stored, match: MatchRecord, now: Instant): MatchRecord {
  const countedTo = Math.max(match.countedTo, Math.min(now, match.endsAt ?? now));
  const awaited = waitingOn(table);
  const waited = match.waited.map(
    (ms, seat) => ms + (awaited.includes(seat) ? countedTo - match.countedTo : 0),
  );
  return { ...match, waited, countedTo };
}

export function matchReminderAt({ origin: { createdAt }, record: { match } }: Stored): Instant | null {
  return match?.endsAt && !match.reminded
    ? createdAt + Math.round((match.endsAt - createdAt) * REMIND_AT)
    : null;
}

// What a match's organiser may do to it.
import { holders } from "#games/contract/seats.ts";
import { ok, type Result } from "#lib/result.ts";
import type { MatchStop, MatchTerms } from "../model/context.ts";
import type { Draft } from "../model/draft.ts";
import { countWaiting } from "../model/match.ts";
import { tell } from "../model/notices/notices.ts";
import { waitingOn } from "../model/record.ts";
import { NO_TABLE } from "../model/refusals.ts";
import { resignSeats } from "./seating.ts";

/** Doing so again changes nothing. A match that is no longer wanted is cleared away, unless someone has moved in it. */
export function directMatch(draft: Draft, { endsAt, sealed }: MatchTerms, stop?: MatchStop): Result<void> {
  const { match, moved } = draft.record;
  if (!match) return NO_TABLE;
  if (match.sealed !== sealed || (match.endsAt !== endsAt && !draft.finished))
    draft.annotate({
      match: { ...match, endsAt, sealed, reminded: match.reminded && match.endsAt === endsAt },
    });
  if (stop === "time") {
    const { waited } = countWaiting(draft, match, draft.now);
    resignSeats(draft, [waited.indexOf(Math.max(...waited))], "late");
  } else if (stop) resignSeats(draft, [stop.forfeit], "forfeit");
  else if (endsAt === null && !draft.finished && moved.length === 0) draft.amend({ removed: true });
  return ok(undefined);
}

export function remindOfMatch(draft: Draft): void {
  const { match, state } = draft.record;
  draft.annotate({ match: match && { ...match, reminded: true } });
  tell(draft, holders(waitingOn(draft).flatMap((seat) => state.seats[seat] ?? [])), "reminder");
}

import { HOST, type Holder, hasResigned, holderOf, type Seat } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Draft } from "../model/draft.ts";
import { tell } from "../model/notices/notices.ts";
import { findHolder, seatsOf } from "../model/record.ts";
import { FINISHED, NOT_SEATED } from "../model/refusals.ts";
import { CONTESTED, isContested } from "../model/seating/contest.ts";
import { invitedHolders } from "../model/seating/invitations.ts";
import { release, reservationFor } from "../model/seating/reservations.ts";

const DONE = ok(undefined);

function acceptFor(draft: Draft, whom: (Holder | undefined)[]): Result<void> {
  const { invited = [] } = draft.record;
  const rest = invited.filter((holder) => !whom.includes(holder));
  if (rest.length < invited.length && !draft.finished) draft.amend({ invited: rest });
  return DONE;
}

export const accept = (draft: Draft, playerId: string | null): Result<void> =>
  acceptFor(draft, [findHolder(draft, playerId)]);

/** Before everyone's clock starts at once. Whoever has the table open has come, and nobody else is hurried. */
export function acceptForPresent(draft: Draft, present: Seat[]): Result<void> {
  const { state, people } = draft.record;
  acceptFor(
    draft,
    present.map((seat) => holderOf(state.seats[seat])),
  );
  const names = invitedHolders(draft).map((holder) => people[holder]?.name ?? "");
  return names.length > 0 ? refuse("not-allowed", "table.not-come", { names, count: names.length }) : DONE;
}

export const hasDeclined = ({ record }: Draft, playerId: string): boolean =>
  record.unaccepted?.some((one) => one.playerId === playerId && one.because === "declined") ?? false;

/** Opens the player's seats, with no result and no rating. Doing so again changes nothing and succeeds. */
export function decline(draft: Draft, playerId: string): Result<void> {
  const { state, moved, labels, departed } = draft.record;
  const held = seatsOf(draft, playerId);
  const reservation = reservationFor(draft, playerId);
  if (reservation) return ok(release(draft, [reservation.seat], "declined"));
  if (hasDeclined(draft, playerId)) return DONE;
  // A rematch from release 0.1.0 is known only by its tally.
  const wasOffered = draft.record.invited !== undefined || draft.origin.series.games > 0;
  if (held.length === 0) return wasOffered && departed.includes(playerId) ? DONE : NOT_SEATED;
  if (!wasOffered) return refuse("not-allowed", "table.nothing-to-decline");
  if (draft.finished) return FINISHED;
  if (findHolder(draft, playerId) === HOST) return refuse("not-allowed", "table.own-offer");
  if (isContested(draft, held)) return CONTESTED;
  if (held.some((seat) => moved.includes(seat) || hasResigned(state.seats[seat])))
    return refuse("not-allowed", "table.too-late-to-decline");
  draft.amend({
    labels: Object.fromEntries(Object.entries(labels).filter(([seat]) => !held.includes(Number(seat)))),
    seatFreed: true,
  });
  for (const seat of held) if (!draft.finished) draft.apply({ type: "opened", seat, cause: "declined" });
  tell(draft, [HOST], "declined");
  return DONE;
}

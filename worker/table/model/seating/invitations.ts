// A seat that someone was given without asking, as in a rematch, is only on offer until they come to it.
import { type Holder, holderOf, type Seat, seatsWhere } from "#games/contract/seats.ts";
import type { Stored } from "../record.ts";

/** Those who have neither said yes nor done anything with a seat. */
export function invitedHolders({ record }: Stored): Holder[] {
  const { invited = [], state, moved, reseated, departures, finishedAt } = record;
  if (finishedAt !== null || invited.length === 0) return [];
  const isUntouched = (holder: Holder) =>
    seatsWhere(state.seats, (info) => holderOf(info) === holder).every(
      (seat) => !moved.includes(seat) && !departures[seat],
    );
  const isSeated = (holder: Holder) => state.seats.some((info) => holderOf(info) === holder);
  return invited.filter((holder) => isSeated(holder) && isUntouched(holder) && !reseated.includes(holder));
}

export function invitedSeats(table: Stored): Seat[] {
  const invited = invitedHolders(table);
  return seatsWhere(table.record.state.seats, (info) => invited.includes(holderOf(info) ?? -1));
}

export const declinedSeats = ({ record: { state, departures } }: Stored): Seat[] =>
  seatsWhere(state.seats, (_, seat) => departures[seat] === "declined");

/** What a rematch tells the table that it follows. */
export type RematchNews = { withdrawn: true } | { declined: Seat[] };

/** Null if there has been none since that revision. */
export function rematchNews(table: Stored, since: number): RematchNews | null {
  const { removed, answeredAt = 0 } = table.record;
  if (removed) return { withdrawn: true };
  return answeredAt > since ? { declined: declinedSeats(table) } : null;
}

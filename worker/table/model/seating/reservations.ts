// An open seat can be held for one named player. The rules know nothing of it, and see only an open seat.
import type { Instant } from "#games/contract/game.ts";
import { HOST, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { DAY } from "#lib/time.ts";
import type { Draft } from "../draft.ts";
import { tell } from "../notices/notices.ts";
import { findHolder, type Reservation, type Stored, type Unaccepted } from "../record.ts";
import { stillPlaying } from "../turn.ts";

const LAPSES_AFTER = 7 * DAY;

export const reservationFor = ({ record }: Stored, playerId: string | null): Reservation | undefined =>
  record.reserved?.find((one) => one.playerId === playerId);

export const reservationAt = ({ record }: Stored, seat: Seat): Reservation | undefined =>
  record.reserved?.find((one) => one.seat === seat);

/** The open seats that anyone with the link may take. */
export const freeSeats = (table: Stored): Seat[] =>
  seatsWhere(table.record.state.seats, ({ kind }, seat) => kind === "open" && !reservationAt(table, seat));

export const lapsesAt = ({ origin, record }: Stored): Instant | null =>
  record.reserved?.length ? origin.createdAt + LAPSES_AFTER : null;

/** Lets these seats go to anyone with the link. With a reason, the host is told. */
export function release(draft: Draft, seats: Seat[], because?: Unaccepted["because"]): void {
  const { reserved = [], unaccepted = [] } = draft.record;
  const released = reserved.filter(({ seat }) => seats.includes(seat));
  if (released.length === 0) return;
  const told = because ? released.map(({ seat, playerId }) => ({ seat, playerId, because })) : [];
  draft.amend({
    reserved: reserved.filter((one) => !released.includes(one)),
    unaccepted: [...unaccepted, ...told],
  });
  if (because) tell(draft, [HOST], because === "declined" ? "invitation-declined" : "invitation-lapsed");
}

export const lapse = (draft: Draft): void =>
  release(draft, draft.record.reserved?.map(({ seat }) => seat) ?? [], "lapsed");

/** A seat stays held only while it is open, its player is not seated, and the host is still there to play. */
export function dropSpentReservations(draft: Draft): void {
  const { reserved, state } = draft.record;
  if (!reserved?.length) return;
  const isOn = !draft.finished && stillPlaying(draft).includes(HOST);
  const stands = ({ seat, playerId }: Reservation) =>
    isOn && state.seats[seat]?.kind === "open" && findHolder(draft, playerId) === undefined;
  draft.record = { ...draft.record, reserved: reserved.filter(stands) };
}

// A seat that was given to a claimant is contested until its last holder has had time to take it back.
import type { Instant } from "#games/contract/game.ts";
import { holderOf, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { refuse } from "#lib/result.ts";
import { HOUR } from "#lib/time.ts";
import type { Draft } from "../draft.ts";
import { descriptorOf, type Stored, waitingOn } from "../record.ts";

const HOURS_WITH_NO_DEADLINE = 72;

export const CONTESTED = refuse("not-allowed", "table.seat-contested");

export function contestedSeats(table: Stored, now: Instant): Seat[] {
  const { turnHours, options } = table.origin;
  const { claims, state, finishedAt } = table.record;
  if (finishedAt !== null || claims.length === 0) return [];
  const hours = (descriptorOf(table).takesTurns(options) && turnHours) || HOURS_WITH_NO_DEADLINE;
  const recent = claims.filter(({ displacedAt }) => displacedAt && now < displacedAt + hours * HOUR);
  return seatsWhere(state.seats, (seat) => recent.some(({ holder }) => holder === holderOf(seat)));
}

export const isContested = (draft: Draft, seats: Seat[]): boolean =>
  contestedSeats(draft, draft.now).some((seat) => seats.includes(seat));

/** A table is not closed from a contested seat, nor on one that has still to play. */
export function mayClose(table: Stored, own: Seat[], now: Instant): boolean {
  const hasPlayed = (seat: Seat) => table.record.moved.includes(seat) && !waitingOn(table).includes(seat);
  return contestedSeats(table, now).every((seat) => !own.includes(seat) && hasPlayed(seat));
}

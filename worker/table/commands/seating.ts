import type { Descriptor } from "#games/contract/descriptor.ts";
import {
  HOST,
  hasResigned,
  holderOf,
  type ResignCause,
  type Seat,
  type SeatEvent,
} from "#games/contract/seats.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Refused, type Result, refuse } from "#lib/result.ts";
import type { Player } from "../../players/schemas.ts";
import type { Draft } from "../model/draft.ts";
import { isBarred } from "../model/people.ts";
import { descriptorOf, findHolder, gameOf, seatsOf } from "../model/record.ts";
import { BARRED, FINISHED, LOG_FULL, NOT_SEATED, noSuchSeat } from "../model/refusals.ts";
import { whyNotCancel } from "../model/seating/cancelling.ts";
import { CONTESTED, isContested } from "../model/seating/contest.ts";
import { invitedSeats } from "../model/seating/invitations.ts";
import { freeSeats, release, reservationAt, reservationFor } from "../model/seating/reservations.ts";
import type { JoinRequest, SeatChange } from "../protocol.ts";
import { accept, hasDeclined } from "./invitations.ts";

const DONE = ok(undefined);

export function checkBotLevel(descriptor: Descriptor, options: unknown, level: number): Refused | null {
  const { botLevels } = descriptor.seating(options);
  if (level <= botLevels) return null;
  return refuse("invalid", "table.bot-level", { game: descriptor.title, most: botLevels });
}

function changeSeats(draft: Draft, event: SeatEvent): Result<void> {
  if (draft.record.logged >= LIMITS.log) return LOG_FULL;
  const error = gameOf(draft).veto?.(draft.record.state, event);
  if (error) return { ok: false, error };
  draft.apply(event);
  return DONE;
}

export function join(draft: Draft, player: Player, request: JoinRequest): Result<void> {
  const { people, labels, state, claims, seatFreed, chat } = draft.record;
  const held = seatsOf(draft, player.id);
  accept(draft, player.id);
  if (request.seat === undefined && held.length > 0) return DONE;
  const seat =
    request.seat ??
    reservationFor(draft, player.id)?.seat ??
    freeSeats(draft)[0] ??
    draft.record.reserved?.[0]?.seat ??
    -1;
  const info = state.seats[seat];
  if (!info && request.seat !== undefined) return noSuchSeat(seat);
  if (held.includes(seat) && info?.kind === "player") return DONE;
  if (draft.finished) return FINISHED;
  if (!info) return refuse("table-full", "table.full");
  if (info.kind !== "open" && !held.includes(seat)) return refuse("table-full", "table.seat-taken");
  if (hasResigned(info)) return refuse("not-allowed", "table.you-resigned");
  const heldFor = reservationAt(draft, seat);
  if (heldFor && heldFor.playerId !== player.id)
    return refuse("not-allowed", "table.seat-held", { name: heldFor.name });
  if (hasDeclined(draft, player.id)) return refuse("not-allowed", "table.you-declined");
  if (info.kind === "open" && isBarred(draft, player.id)) return BARRED;
  if (claims.some(({ playerId, displaced }) => displaced && playerId === player.id))
    return refuse("not-allowed", "table.claim-other-seat");

  const holder = findHolder(draft, player.id) ?? people.length;
  const newcomer = { playerId: player.id, name: player.name, ...(seatFreed && { chatAfter: chat }) };
  draft.amend({
    people: holder < people.length ? people : [...people, newcomer],
    labels: request.name ? { ...labels, [seat]: request.name } : labels,
    played: draft.record.played || holder !== HOST,
  });
  return changeSeats(draft, { type: "joined", seat, holder });
}

function openSeat(draft: Draft, seat: Seat): Result<void> {
  const { state, moved, labels, people, claims, barred = [] } = draft.record;
  const info = state.seats[seat];
  const holder = holderOf(info);
  if (info?.kind === "open") return ok(release(draft, [seat]));
  if (holder === HOST && state.seats.filter((other) => holderOf(other) === HOST).length === 1) {
    return refuse("not-allowed", "table.host-keeps-seat");
  }
  const committed = moved.includes(seat) || hasResigned(info);
  if (committed && !descriptorOf(draft).seating(draft.origin.options).removesMovers) {
    return refuse("not-allowed", "table.seat-has-moved");
  }
  const { [seat]: _, ...otherLabels } = labels;
  const removed = [
    people[holder ?? -1],
    ...claims.filter((claim) => claim.displaced && claim.holder === holder),
  ];
  // Someone who has not come has done nothing to be kept out for.
  const isAbsent = invitedSeats(draft).includes(seat);
  const ids = holder === HOST || isAbsent ? [] : removed.flatMap((person) => person?.playerId ?? []);
  draft.amend({
    moved: moved.filter((other) => other !== seat),
    labels: otherLabels,
    barred: [...new Set([...barred, ...ids])],
    seatFreed: true,
  });
  return changeSeats(draft, { type: "opened", seat, ...(isAbsent && { cause: "absent" }) });
}

export function giveToBot(draft: Draft, seat: Seat, level: number, cause?: "late"): Result<void> {
  const info = draft.record.state.seats[seat];
  if (info?.kind === "bot" && info.level === level) return DONE;
  if (hasResigned(info)) return refuse("not-allowed", "table.seat-resigned");
  return (
    checkBotLevel(descriptorOf(draft), draft.origin.options, level) ??
    changeSeats(draft, { type: "bot", seat, level, ...(cause && { cause }) })
  );
}

/** A player may hand their own seat to a bot. The host may also fill, or open, a seat that is nobody's yet. */
export function changeSeat(draft: Draft, playerId: string, seat: Seat, change: SeatChange): Result<void> {
  const held = seatsOf(draft, playerId);
  const info = draft.record.state.seats[seat];
  const isHost = findHolder(draft, playerId) === HOST;
  if (held.length === 0) return NOT_SEATED;
  if (!info) return noSuchSeat(seat);
  if (draft.finished) return FINISHED;
  if (isContested(draft, [seat, ...held])) return CONTESTED;
  if (change.kind === "open") {
    return isHost ? openSeat(draft, seat) : refuse("not-allowed", "table.host-opens");
  }
  if (draft.record.match) return refuse("not-allowed", "table.no-stand-in-in-match");
  if (held.includes(seat) || (isHost && holderOf(info) === undefined))
    return giveToBot(draft, seat, change.level);
  return refuse("not-allowed", "table.not-yours-to-give");
}

export function resignSeats(draft: Draft, seats: Seat[], cause?: ResignCause): void {
  for (const seat of seats) {
    if (draft.finished || hasResigned(draft.record.state.seats[seat])) continue;
    draft.apply({ type: "resigned", seat, ...(cause && { cause }) });
    draft.amend({ played: true });
  }
}

/** Gives up one of a player's seats, or all of them. Doing so again changes nothing and succeeds. */
export function resign(draft: Draft, playerId: string, only?: Seat): Result<void> {
  const own = seatsOf(draft, playerId);
  if (own.length === 0) return NOT_SEATED;
  if (only !== undefined && !own.includes(only)) return refuse("not-allowed", "game.not-your-seat");
  const held = only === undefined ? own : [only];
  if (draft.finished && !held.some((seat) => hasResigned(draft.record.state.seats[seat]))) return FINISHED;
  if (isContested(draft, held)) return CONTESTED;
  resignSeats(draft, held);
  return DONE;
}

export function cancel(draft: Draft, playerId: string): Result<void> {
  return whyNotCancel(draft, playerId) ?? ok(draft.amend({ removed: true }));
}

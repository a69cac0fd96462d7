// The deadline on a turn between people.
import type { Instant } from "#games/contract/game.ts";
import { hasResigned, holders, type Seat } from "#games/contract/seats.ts";
import { DAY, HOUR } from "#lib/time.ts";
import type { Draft } from "./draft.ts";
import { descriptorOf, findHolder, type Stored, type Turn, waitingOn } from "./record.ts";
import { invitedHolders } from "./seating/invitations.ts";

/** In milliseconds: just enough that a reminder always comes before its deadline. */
const SHORTEST = 10;
export const REMIND_AT = 0.8;
/** How long a late seat is waited for when nobody says what to do about it. */
const LAST_CHANCE = 30 * DAY;

export const stillPlaying = ({ record }: Stored) =>
  holders(record.state.seats.filter((info) => !hasResigned(info)));

export const isStillPlaying = (table: Stored, playerId: string | null): boolean =>
  stillPlaying(table).includes(findHolder(table, playerId) ?? -1);

/** A turn is timed only while one person keeps another waiting, and both have come to the table. */
export function turnUnderWay(draft: Draft): Turn | null {
  const { origin, record } = draft;
  const [seat] = waitingOn(draft);
  const invited = invitedHolders(draft);
  const come = stillPlaying(draft).filter((holder) => !invited.includes(holder));
  const timed = origin.turnHours > 0 && descriptorOf(draft).takesTurns(origin.options) && come.length > 1;
  const info = record.state.seats[seat ?? -1];
  if (!timed || seat === undefined || info?.kind !== "player" || !come.includes(info.holder)) return null;
  return record.turn?.seat === seat ? record.turn : { seat, since: draft.now, stage: "running" };
}

const after = ({ origin }: Stored, turn: Turn, share: number) =>
  turn.since + Math.round(Math.max(origin.turnHours * HOUR, SHORTEST) * share);

const matchDeadline = ({ record }: Stored) => (record.finishedAt === null && record.match?.endsAt) || null;

export const deadlineOf = (table: Stored): Instant | null =>
  table.record.turn ? after(table, table.record.turn, 1) : matchDeadline(table);

export const lateSeat = ({ record: { turn } }: Stored): Seat | null =>
  turn?.stage === "late" ? turn.seat : null;

export function nextStageAt(table: Stored): Instant | null {
  const { turn } = table.record;
  if (!turn) return null;
  if (turn.stage === "running") return after(table, turn, REMIND_AT);
  return after(table, turn, 1) + (turn.stage === "late" ? LAST_CHANCE : 0);
}

// Reminding whoever is waited on.
import type { Instant } from "#games/contract/game.ts";
import type { Seat } from "#games/contract/seats.ts";
import { HOUR } from "#lib/time.ts";
import type { Draft } from "../draft.ts";
import { type Stored, waitingOn } from "../record.ts";
import { invitedSeats } from "../seating/invitations.ts";

export const NUDGE_EVERY = 12 * HOUR;

export interface AwaitedPlayer {
  seat: Seat;
  playerId: string;
}

/** The people who have a move to make, or an invitation to answer. */
export function awaitedPlayers(table: Stored): AwaitedPlayer[] {
  const { state, people, reserved = [], finishedAt } = table.record;
  if (finishedAt !== null) return [];
  const seated: AwaitedPlayer[] = [];
  for (const seat of waitingOn(table).concat(invitedSeats(table))) {
    const info = state.seats[seat];
    const playerId = info?.kind === "player" && people[info.holder]?.playerId;
    if (playerId) seated.push({ seat, playerId });
  }
  return seated.concat(reserved);
}

/** From when this player may be nudged again. */
export const nudgeableAt = ({ record: { nudges = [] } }: Stored, playerId: string): Instant =>
  nudges.reduce((at, nudge) => (nudge.playerId === playerId ? nudge.at + NUDGE_EVERY : at), 0);

/** For each other player who is waited on, from when they may be nudged. */
export const nudgeableFrom = (table: Stored, playerId: string | null): Map<string, Instant> =>
  new Map(
    awaitedPlayers(table).flatMap(({ playerId: id }) =>
      id === playerId ? [] : [[id, nudgeableAt(table, id)]],
    ),
  );

/** Those who have been nudged, and are still waited on for the same thing. */
export const nudgedPlayers = ({ record }: Stored): string[] =>
  record.nudges?.flatMap(({ playerId, answered }) => (answered ? [] : playerId)) ?? [];

export function markNudgesAnswered(draft: Draft): void {
  if (nudgedPlayers(draft).length === 0) return;
  const isAwaited = (id: string) =>
    awaitedPlayers(draft).some(({ playerId }) => playerId === id) && draft.askedBy !== id;
  const nudges = draft.record.nudges?.map((nudge) => ({
    ...nudge,
    answered: nudge.answered || !isAwaited(nudge.playerId),
  }));
  const waiting = nudgedPlayers({ origin: draft.origin, record: { ...draft.record, nudges } });
  const notices = draft.record.notices.filter(
    ({ kind, playerId }) => kind !== "nudge" || waiting.includes(playerId),
  );
  draft.record = { ...draft.record, nudges, notices };
}

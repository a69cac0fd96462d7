import { holderOf } from "#games/contract/seats.ts";
import type { Draft } from "../draft.ts";
import { countWaiting } from "../match.ts";
import { noticeChange, noticeLostSeats } from "../notices/notices.ts";
import { markNudgesAnswered } from "../notices/nudges.ts";
import { markUnseen } from "../notices/unseen.ts";
import { forgetLeavers, markNewcomers } from "../people.ts";
import { listedFrom } from "../publicity.ts";
import { type PostedScore, type Stored, scoresOf, type TableRecord } from "../record.ts";
import { declinedSeats } from "../seating/invitations.ts";
import { dropSpentReservations } from "../seating/reservations.ts";
import { turnUnderWay } from "../turn.ts";

/** Every ranked score that the game has reported, each stamped once with the time that it was first seen. */
function postedScores(draft: Draft): PostedScore[] {
  const { state, people, revision, scores } = draft.record;
  const opensAt = listedFrom(draft);
  const at = draft.entries.at(-1)?.entry.at ?? draft.now;
  const fresh = scoresOf(draft).flatMap((score) => {
    const playerId = people[holderOf(state.seats[score.seat]) ?? -1]?.playerId;
    if (!("board" in score) || !playerId) return [];
    const same = (old: PostedScore) =>
      old.seat === score.seat &&
      old.board === score.board &&
      old.value === score.value &&
      old.playerId === playerId;
    return scores.some(same) ? [] : [{ ...score, playerId, at, opensAt, revision }];
  });
  return [...scores.map((old) => (old.opensAt === opensAt ? old : { ...old, opensAt, revision })), ...fresh];
}

const ABOUT_PEOPLE = [
  "people",
  "claims",
  "lostClaims",
  "reserved",
  "barred",
  "departures",
  "finishedAt",
] as const;

/** Most changes are moves, which leave everyone where they were. Records are never changed in place. */
const hasSameSeating = (now: TableRecord, before: TableRecord): boolean =>
  now.state.seats === before.state.seats && ABOUT_PEOPLE.every((field) => now[field] === before[field]);

/** What follows from someone coming, going or changing seats. */
function followSeating(draft: Draft, before: Stored): void {
  forgetLeavers(draft, before);
  markNewcomers(draft, before);
  if (draft.entries.some(({ entry }) => "event" in entry && ["bot", "opened"].includes(entry.event.type)))
    draft.record = { ...draft.record, seatsChanged: true };
  if (declinedSeats(draft).join() !== declinedSeats(before).join())
    draft.record = { ...draft.record, answeredAt: draft.record.revision };
}

/** The record to store: the draft's, with everything that follows from the change worked out. */
export function conclude(
  draft: Draft,
  before: Stored,
  isLooking: (playerId: string) => boolean,
): TableRecord {
  dropSpentReservations(draft);
  const isSameSeating = hasSameSeating(draft.record, before.record);
  markNudgesAnswered(draft);
  if (!isSameSeating) followSeating(draft, before);
  markUnseen(draft, before, isLooking);
  draft.record = { ...draft.record, turn: turnUnderWay(draft), scores: postedScores(draft) };
  if (draft.record.match)
    draft.record = { ...draft.record, match: countWaiting(before, draft.record.match, draft.now) };
  noticeChange(draft, before);
  if (!isSameSeating) noticeLostSeats(draft, before);
  const notices = draft.record.notices.filter(({ playerId }) => !isLooking(playerId));
  return notices.length === draft.record.notices.length ? draft.record : { ...draft.record, notices };
}

import { type Holder, hasResigned, holderOf, holders } from "#games/contract/seats.ts";
import type { Draft } from "../draft.ts";
import { type PendingNotice, type Stored, waitingOn } from "../record.ts";

// Who is owed a notice. `Notifier` sends them.

/** Each player is owed at most one notice, the latest. */
export function tellPlayers(draft: Draft, playerIds: string[], kind: PendingNotice["kind"]): void {
  if (playerIds.length === 0) return;
  const others = draft.record.notices.filter(({ playerId }) => !playerIds.includes(playerId));
  const revision = draft.record.revision;
  const added = playerIds.map((playerId) => ({ playerId, kind, revision, at: draft.now }));
  draft.record = { ...draft.record, notices: [...others, ...added] };
}

export function tell(draft: Draft, whom: Holder[], kind: PendingNotice["kind"]): void {
  const playerIds = whom.map((holder) => draft.record.people[holder]?.playerId ?? null);
  tellPlayers(
    draft,
    playerIds.filter((id) => id !== null),
    kind,
  );
}

function awaited(table: Stored): Holder[] {
  const { seats } = table.record.state;
  return holders(
    waitingOn(table)
      .map((seat) => seats[seat])
      .filter((info) => info?.kind === "player"),
  );
}

/** Adds the notices that follow from a change, and drops any that it has made out of date. */
export function noticeChange(draft: Draft, before: Stored): void {
  const { seats } = draft.record.state;
  const [was, now] = [awaited(before), awaited(draft)];
  const seated = holders(seats);
  const wereSeated = holders(before.record.state.seats);
  const newcomers = seated.filter((holder) => !wereSeated.includes(holder));
  const hasMoved = (holder: Holder) =>
    draft.entries.some(({ entry, key }) => key && "seat" in entry && holderOf(seats[entry.seat]) === holder);
  const toldOf = (whom: Holder[]) =>
    whom.filter((holder) => !newcomers.includes(holder) && !hasMoved(holder));

  const isAwaited = (playerId: string) =>
    now.some((holder) => draft.record.people[holder]?.playerId === playerId);
  function isStale({ kind, playerId }: PendingNotice): boolean {
    if (kind === "invited") return !draft.record.reserved?.some((one) => one.playerId === playerId);
    if (kind === "late") return draft.record.turn?.stage !== "late";
    return (kind === "turn" || kind === "reminder") && !isAwaited(playerId);
  }
  const hasSeen = ({ playerId }: PendingNotice) =>
    draft.entries.some(({ key }) => key?.playerId === playerId);
  const notices = draft.record.notices.filter((notice) => !isStale(notice) && !hasSeen(notice));
  if (notices.length < draft.record.notices.length) draft.record = { ...draft.record, notices };

  const playing = holders(seats.filter((seat) => !hasResigned(seat)));
  if (seated.length < 2) return;
  if (draft.finished) {
    if (before.record.finishedAt === null) tell(draft, toldOf(playing), "finished");
  } else if (playing.length > 1) {
    if (newcomers.length > 0) tell(draft, toldOf(playing), "joined");
    tell(draft, toldOf(now.filter((holder) => !was.includes(holder))), "turn");
  }
}

/** Tells those whom a change has taken out of their seats, unless it was their own doing. */
export function noticeLostSeats(draft: Draft, before: Stored): void {
  const { barred = [], lostClaims = [], departures, state } = draft.record;
  const removed = barred.filter((playerId) => !before.record.barred?.includes(playerId));
  const ousted = lostClaims.filter(
    (lost) => lost.because === "taken-back" && !before.record.lostClaims?.includes(lost),
  );
  tellPlayers(draft, removed, "removed");
  tellPlayers(
    draft,
    ousted.map(({ playerId }) => playerId),
    "taken-back",
  );
  state.seats.forEach((info, seat) => {
    if (departures[seat] === "late" && before.record.departures[seat] !== "late")
      tell(draft, holders([info]), hasResigned(info) ? "timed-out" : "stood-in");
    if (departures[seat] === "forfeit" && before.record.departures[seat] !== "forfeit")
      tell(draft, holders([info]), "forfeited");
  });
}

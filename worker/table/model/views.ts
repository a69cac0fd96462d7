import type { Instant, Score, Viewer } from "#games/contract/game.ts";
import { REPLAY_FORMAT, type Replay, type ReplaySeat, scoreReasons } from "#games/contract/replay.ts";
import { HOST, holderOf, type Seat } from "#games/contract/seats.ts";
import { readCode } from "#lib/codes.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { dayOf, isoDate } from "#lib/time.ts";
import { english } from "#messages/english.ts";
import type { SeatView, Summary } from "../../inbox/schemas.ts";
import { ANYONE } from "../../lobby/listings.ts";
import { type Numbered, SCREEN_KEY_LENGTH, type TableView } from "../protocol.ts";
import { countWaiting, tournamentOf } from "./match.ts";
import { type AwaitedPlayer, awaitedPlayers, nudgeableAt, nudgedPlayers } from "./notices/nudges.ts";
import { unseenBy } from "./notices/unseen.ts";
import { isBarred } from "./people.ts";
import { listedFrom } from "./publicity.ts";
import {
  findHolder,
  gameOf,
  listingOf,
  type Person,
  replayOpensAt,
  type Stored,
  scoresOf,
  seatsOf,
  waitingOn,
} from "./record.ts";
import { rungOf } from "./results/ladder.ts";
import { leadingSeats } from "./results/leading.ts";
import { seriesOf } from "./results/series.ts";
import { whyNotCancel } from "./seating/cancelling.ts";
import { contestedSeats, mayClose } from "./seating/contest.ts";
import { invitedSeats } from "./seating/invitations.ts";
import { isInChat, listingNow } from "./seating/listed.ts";
import { reservationAt } from "./seating/reservations.ts";
import { deadlineOf, isStillPlaying, lateSeat } from "./turn.ts";

// Everything that leaves a table is made here, for a viewer whose seats the table itself has looked up.

interface TableViewer extends Viewer {
  playerId: string | null;
  /** Whether to leave out the game's history. */
  brief: boolean;
}

export const viewerOf = (
  table: Stored,
  playerId: string | null,
  now: Instant,
  brief = false,
): TableViewer => ({
  playerId,
  brief,
  seats: seatsOf(table, playerId),
  now: Math.max(now, table.record.changedAt),
});

/** It sits nowhere, whoever is signed in on it. With a wrong key it is an ordinary watcher. */
export const screenViewerOf = (table: Stored, key: string, now: Instant, brief: boolean): TableViewer => ({
  ...viewerOf(table, null, now, brief),
  bigScreen: readCode(key, SCREEN_KEY_LENGTH) === table.record.screenKey,
});

export const nameOf = (person: Person | undefined, say = english): string =>
  person?.playerId ? person.name : say("game.former-player");

const viewScore = (score: Score) =>
  "reason" in score ? { ...score, unranked: english(score.reason) } : score;

function seatViews(table: Stored): SeatView[] {
  const { state, people, labels } = table.record;
  return state.seats.map((info, seat) => {
    if (info.kind === "open") {
      const held = reservationAt(table, seat);
      return { kind: "open", ...(held && { invited: { id: held.playerId, name: held.name } }) };
    }
    const holder = holderOf(info);
    const person = holder === undefined ? undefined : people[holder];
    const name = labels[seat] ?? (person ? nameOf(person) : english("game.computer"));
    const playerId = person?.playerId ?? null;
    const resigned = info.resigned && { resigned: info.resigned };
    if (info.kind === "player") return { kind: "player", name, playerId, ...resigned };
    return { kind: "bot", level: info.level, name, ...(person && { playerId }), ...resigned };
  });
}

/** How its open seats are on offer, or were. */
function offers(table: Stored): Pick<Summary, "listed" | "unaccepted"> {
  const { state, unaccepted = [], finishedAt } = table.record;
  const listing = listingNow(table);
  const stillOpen = unaccepted.filter(
    ({ seat }) => finishedAt === null && state.seats[seat]?.kind === "open",
  );
  return {
    ...(listing && { listed: listing.audience === ANYONE ? "anyone" : "club" }),
    ...(stillOpen.length > 0 && { unaccepted: stillOpen.map(({ seat, because }) => ({ seat, because })) }),
  };
}

function hostOf({ record }: Stored): Summary["host"] {
  const host = record.people[HOST];
  return host?.playerId ? { id: host.playerId, name: host.name } : undefined;
}

function facts(
  table: Stored,
): Omit<Summary, "glimpse" | "claimants" | "opensAt" | "invitees" | "unseenBy" | "host"> {
  return {
    status: table.record.finishedAt === null ? "playing" : "finished",
    seats: seatViews(table),
    waitingOn: waitingOn(table),
    deadline: deadlineOf(table),
    result: gameOf(table).outcome(table.record.state),
    ending: table.record.ending,
    departures: table.record.departures,
    leading: leadingSeats(table),
    ...offers(table),
  };
}

export const summaryOf = (table: Stored): Summary => ({
  ...facts(table),
  glimpse: gameOf(table).glimpse(table.record.state),
  opensAt: listedFrom(table),
  invitees: invitedSeats(table),
  host: hostOf(table),
  tournament: tournamentOf(table),
  nudged: nudgedPlayers(table),
  unseenBy: Object.fromEntries(
    table.record.people.flatMap((person) =>
      person.playerId && (person.unseen || person.unread) ? [[person.playerId, unseenBy(person)]] : [],
    ),
  ),
  claimants: Object.fromEntries(
    table.record.claims.map((claim) => [claim.playerId, claim.displaced ? "displaced" : "asked"]),
  ),
});

const isReplayOpen = (table: Stored, now: Instant) =>
  (replayOpensAt(table) ?? Number.POSITIVE_INFINITY) <= now;

function viewClaims(table: Stored, viewer: TableViewer): TableView["claims"] {
  const { claims, state } = table.record;
  return claims
    .filter(
      (claim) =>
        claim.playerId === viewer.playerId || (!claim.displaced && isStillPlaying(table, viewer.playerId)),
    )
    .map(({ holder, playerId, name, displaced }) => ({
      playerId,
      name,
      displaced,
      seat: state.seats.findIndex((seat) => holderOf(seat) === holder),
    }));
}

function viewState(table: Stored, viewer: TableViewer): unknown {
  const { game, addMessages } = listingOf(table);
  const view = game.view(table.record.state, viewer);
  const shown = addMessages?.(view) ?? view;
  const history = !viewer.brief && game.history?.(table.origin.setup, table.record.state);
  return history ? { ...(shown as object), ...history } : shown;
}

function viewHost({ origin, record }: Stored): TableView["host"] {
  const host = record.people[HOST];
  return { playerId: host?.playerId ?? null, name: origin.context?.kind === "match" ? "" : nameOf(host) };
}

function viewContext(table: Stored, now: Instant): TableView["context"] {
  const [{ context }, { match }] = [table.origin, table.record];
  if (context?.kind === "daily")
    return { kind: "daily", date: isoDate(context.day ?? dayOf(context.endsAt - 1)) };
  if (!context || !match) return context && { kind: context.kind };
  return {
    kind: context.kind,
    tournament: tournamentOf(table),
    waited: countWaiting(table, match, now).waited,
  };
}

function viewRematch({ origin, record }: Stored): TableView["rematch"] {
  const { rematchBy: seat, rematchDeclined: declined = [] } = record;
  return seat === null ? null : { id: origin.nextId, seat, ...(declined.length > 0 && { declined }) };
}

function viewLostClaim({ record }: Stored, { playerId, seats }: TableViewer): TableView["lostClaim"] {
  const lost = record.lostClaims?.find((claim) => claim.playerId === playerId);
  return lost && seats.length === 0 ? lost.because : null;
}

function viewNudge(table: Stored, playerId: string | null, awaited: AwaitedPlayer[]): TableView["nudge"] {
  const others = awaited.filter((one) => one.playerId !== playerId);
  if (others.length === 0 || !isStillPlaying(table, playerId)) return null;
  return {
    seats: others.map(({ seat }) => seat).filter((seat, i, seats) => seats.indexOf(seat) === i),
    from: Math.min(...others.map((one) => nudgeableAt(table, one.playerId))),
  };
}

function viewChatConsent({ record }: Stored, own: Person | undefined): TableView["chatConsent"] {
  if (!record.amongStrangers || !own) return null;
  return {
    you: own.chatOn === true,
    others: record.people.some((person) => person !== own && person.chatOn),
  };
}

/** What is the same for every viewer. */
function workOutCommon(table: Stored) {
  const { origin, record } = table;
  const view = {
    id: origin.id,
    game: origin.game,
    rules: origin.rules,
    turnHours: origin.turnHours,
    version: record.version,
    revision: record.revision,
    logged: record.logged,
    host: viewHost(table),
    ladder: rungOf(table),
    moved: record.moved,
    late: lateSeat(table),
    series: seriesOf(table),
    rematch: viewRematch(table),
    previous: origin.previous ?? null,
    invited: invitedSeats(table),
    ...facts(table),
  };
  return { record, view, scores: scoresOf(table), awaited: awaitedPlayers(table) };
}

/** A change is shown to each socket in turn, so this is kept for the latest record. */
let common: ReturnType<typeof workOutCommon> | undefined;

export function viewTable(table: Stored, viewer: TableViewer, present: Seat[] = []): TableView {
  const { origin, record } = table;
  if (common?.record !== record) common = workOutCommon(table);
  const own = record.people[findHolder(table, viewer.playerId) ?? -1];
  return {
    ...common.view,
    options: gameOf(table).visibleOptions?.(origin.options, record.state, viewer) ?? origin.options,
    now: viewer.now,
    you: viewer.seats,
    context: viewContext(table, viewer.now),
    state: viewState(table, viewer),
    scores: common.scores.filter(({ seat }) => viewer.seats.includes(seat)).map(viewScore),
    replayOpen: isReplayOpen(table, viewer.now),
    claims: viewClaims(table, viewer),
    contested: contestedSeats(table, viewer.now),
    closable: mayClose(table, viewer.seats, viewer.now),
    barred: isBarred(table, viewer.playerId),
    chat: viewer.seats.length > 0 && isInChat(table, own) ? record.chat : 0,
    chatConsent: viewChatConsent(table, own),
    nudge: viewNudge(table, viewer.playerId, common.awaited),
    cancellable: whyNotCancel(table, viewer.playerId) === null,
    present,
    lostClaim: viewLostClaim(table, viewer),
    ...unseenBy(own),
    ...(viewer.bigScreen && { bigScreen: true }),
  };
}

export function viewEntries(table: Stored, entries: Numbered[], viewer: Viewer): Numbered[] {
  const game = gameOf(table);
  return entries.filter((entry) => game.showsEntry?.(table.record.state, entry, viewer) ?? true);
}

function nameInReplay(last: SeatView | undefined): Pick<ReplaySeat, "name" | "nameReason"> {
  if (!last || last.kind === "open") return {};
  if (last.playerId) return { name: last.name };
  return { name: last.name, nameReason: last.playerId === null ? "game.former-player" : "game.computer" };
}

export function viewReplay(table: Stored, readLog: () => Numbered[], now: Instant): Result<Replay> {
  if (!isReplayOpen(table, now)) {
    return refuse("not-allowed", "table.replay-shut");
  }
  const { origin, record } = table;
  const game = gameOf(table);
  const present = seatViews(table);
  const scores = game.scores(record.state);
  return ok({
    format: REPLAY_FORMAT,
    game: origin.game,
    rules: origin.rules,
    options: origin.options,
    setup: listingOf(table).visibleSetup?.(origin.setup, record.state) ?? origin.setup,
    startedAt: origin.createdAt,
    seats: origin.seats.map((seat, i) => ({ ...seat, ...nameInReplay(present[i]) })),
    moves: readLog().map(({ n: _, ...entry }) => entry),
    result: game.outcome(record.state),
    scores: scores.map((score) =>
      "reason" in score ? { seat: score.seat, unranked: english(score.reason) } : score,
    ),
    scoreReasons: scoreReasons(scores),
    ending: record.ending,
    departures: record.departures,
  });
}

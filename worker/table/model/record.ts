import type { Instant, RankedScore, Score } from "#games/contract/game.ts";
import { leaderboardsOf } from "#games/contract/leaderboards.ts";
import type { Listing } from "#games/contract/listing.ts";
import { type Holder, holderOf, type Seat, type SeatInfo, seatsWhere } from "#games/contract/seats.ts";
import type { Snapshot } from "#games/contract/snapshot.ts";
import { findListing } from "#games/list.ts";
import type { Use, Verdict } from "../../allowance/allowance.ts";
import type { Context, MatchRecord } from "./context.ts";

export interface Series {
  games: number;
  wins: number[];
}

/** What is fixed when a table is made. */
export interface Origin {
  id: string;
  game: string;
  rules: number;
  options: unknown;
  setup: unknown;
  seats: SeatInfo[];
  createdAt: Instant;
  turnHours: number;
  /** Bots draw from this, so a move thought out again after an eviction is the same move. */
  botSeed: string;
  /** The id that a rematch will have. Fixing it now is why two askers cannot make two tables. */
  nextId: string;
  /** The tally before this game. */
  series: Series;
  context: Context | null;
  /** For a rematch, until when the earlier rounds that it carries are kept from strangers. */
  unlistedUntil?: Instant | undefined;
  /** For a rematch: the table that it follows, and how many chat messages came from there. */
  previous?: { id: string; chat: number } | undefined;
}

export interface Person {
  /** Null, with no name, once they have left or deleted themselves. */
  playerId: string | null;
  name: string;
  /** How many chat messages came before those that they may read. */
  chatAfter?: number | undefined;
  /** Whether the game has ended and they have yet to see that. */
  unseen?: true | undefined;
  /** How many chat messages have come since they last looked at the table. */
  unread?: number | undefined;
  /** Among strangers, whether they have turned chat on. */
  chatOn?: boolean | undefined;
}

export const NOBODY: Person = { playerId: null, name: "" };

export type PostedScore = RankedScore & {
  playerId: string;
  at: Instant;
  opensAt: Instant | null;
  /** When it last changed, so that the outbox carries only what is new. */
  revision: number;
};

/** A turn that a deadline is running on. */
export interface Turn {
  seat: Seat;
  since: Instant;
  stage: "running" | "reminded" | "late";
}

/** Someone who says that they are this holder, or who was until such a claim was approved. */
export interface Claim extends Person {
  holder: Holder;
  playerId: string;
  displaced: boolean;
  displacedAt?: Instant;
}

/** An open seat that only this player may take. */
export interface Reservation {
  seat: Seat;
  playerId: string;
  name: string;
}

export interface Unaccepted {
  seat: Seat;
  playerId: string;
  because: "declined" | "lapsed" | "gone";
}

export interface LostClaim {
  playerId: string;
  because: "refused" | "taken-back";
}

/** A notice yet to be sent. */
export interface PendingNotice {
  playerId: string;
  kind:
    | "turn"
    | "joined"
    | "rematch"
    | "seated"
    | "finished"
    | "reminder"
    | "late"
    | "claim"
    | "displaced"
    | "taken-back"
    | "removed"
    | "declined"
    | "invited"
    | "invitation-declined"
    | "invitation-lapsed"
    | "nudge"
    | "timed-out"
    | "forfeited"
    | "stood-in";
  revision: number;
  at: Instant;
}

/** What changes. It is one row, rewritten with each change. */
export interface TableRecord extends Snapshot {
  /** By holder. */
  people: Person[];
  /** By seat: a name to show in place of the holder's, when one device is passed round. */
  labels: Record<Seat, string>;
  moved: Seat[];
  /** Whether anyone has joined, moved or resigned. Such a table is kept for ever. */
  played: boolean;
  version: number;
  revision: number;
  logged: number;
  changedAt: Instant;
  finishedAt: Instant | null;
  turn: Turn | null;
  match?: MatchRecord | undefined;
  /** Of those displaced from one seat, whoever had it first comes first. */
  claims: Claim[];
  /** The latest claims that came to nothing, so that their makers can be told why. */
  lostClaims?: LostClaim[];
  /** Holders who were seated without asking, and have not said yes. Playing says yes too: see `invitedSeats`. */
  invited?: Holder[] | undefined;
  reserved?: Reservation[] | undefined;
  /** Reservations that came to nothing, so that the host can be told why. */
  unaccepted?: Unaccepted[];
  /** The latest for each player. It is answered once they have acted, or are no longer waited on. */
  nudges?: { playerId: string; at: Instant; answered: boolean }[] | undefined;
  /** For whom its open seats are listed: a club's id, or empty for anyone. Null once it has been taken off. */
  listed?: { audience: string; since: Instant } | null;
  /** Whether it, or a game that it follows, was ever listed for anyone. */
  amongStrangers?: boolean | undefined;
  /** The revision at which a seat was last declined, or taken after that. The previous table is told. */
  answeredAt?: number;
  /** Players whom the host has removed from a seat. They may take no other, here or in a rematch. */
  barred?: string[] | undefined;
  /** Whether a seat has ever been freed, or chat has come from another table. From then on, a newcomer reads no earlier chat. */
  seatFreed?: boolean;
  /** Whether a seat has ever been opened or given to a bot, or a bot's level changed. */
  seatsChanged?: true;
  /** Seats in which a bot has moved, other than after a resignation. */
  botMoved?: Seat[];
  /** Newcomers whose accounts may have changed before D1 knew that they were here. */
  unchecked?: string[];
  /** Holders who have changed hands through a claim. Their results count for nothing. */
  reseated: Holder[];
  /** For a game that release 0.1.0 finished, which put even those results on records and in the tally. */
  creditsReseated?: true;
  /** Players who have lately left, until D1 has surely heard. */
  departed: string[];
  /** How many chat messages there have been. */
  chat: number;
  notices: PendingNotice[];
  scores: PostedScore[];
  /** What a big screen must give. Only the host is told it. */
  screenKey?: string | undefined;
  rematchBy: Seat | null;
  /** The seats that have turned that rematch down. */
  rematchDeclined?: Seat[];
  /** The table is gone, and its storage goes as soon as D1 knows. */
  removed: boolean;
  /** Alarms in a row that could not finish their work. */
  failures: number;
  /** When it came back from a backup, until it has learnt that the whole restore is over. */
  heldSince?: Instant | undefined;
  /** By player: what they have used here that the meter has not been told, and whether it has said no more. */
  use?: Record<string, Use & { verdict?: Verdict | undefined }>;
}

export interface Stored {
  origin: Origin;
  record: TableRecord;
}

export function listingOf({ origin }: Pick<Stored, "origin">): Listing {
  const listing = findListing(origin.game, origin.rules);
  if (!listing) throw new Error(`Version ${origin.rules} of the rules of ${origin.game} is not installed.`);
  return listing;
}

export const gameOf = (table: Pick<Stored, "origin">) => listingOf(table).game;

export const descriptorOf = (table: Pick<Stored, "origin">) => listingOf(table).descriptor;

export function findHolder({ record }: Stored, playerId: string | null | undefined): Holder | undefined {
  const holder = playerId ? record.people.findIndex((person) => person.playerId === playerId) : -1;
  return holder < 0 ? undefined : holder;
}

/** The seats that are this player's now, with any that a bot is playing for them. */
export function seatsOf(table: Stored, playerId: string | null | undefined): Seat[] {
  const holder = findHolder(table, playerId);
  return holder === undefined
    ? []
    : seatsWhere(table.record.state.seats, (seat) => holderOf(seat) === holder);
}

/** Holders whose seat several people may have played, so that its result is credited to nobody. */
export const uncredited = ({ record }: Stored): Holder[] => (record.creditsReseated ? [] : record.reseated);

export const waitingOn = (table: Stored): Seat[] =>
  table.record.finishedAt === null ? gameOf(table).waitingOn(table.record.state) : [];

export function replayOpensAt(table: Stored): Instant | null {
  const game = gameOf(table);
  if (table.record.match?.sealed) return null;
  return game.replayOpensAt ? game.replayOpensAt(table.record.state) : 0;
}

/** The game's own scores, less any that the table or a leaderboard will not count. */
export function scoresOf(table: Stored): Score[] {
  const { state, reseated } = table.record;
  const { game, descriptor } = listingOf(table);
  const takes = (board: string) =>
    leaderboardsOf(descriptor).some(({ id, rules }) => id === board && rules.includes(game.rules));
  return game.scores(state).map((score): Score => {
    const { seat } = score;
    if (table.record.match) return { seat, reason: "unranked.tournament" };
    if (reseated.includes(holderOf(state.seats[seat]) ?? -1))
      return { seat, reason: "unranked.seat-changed-hands" };
    return "board" in score && !takes(score.board) ? { seat, reason: "unranked.other-rules" } : score;
  });
}

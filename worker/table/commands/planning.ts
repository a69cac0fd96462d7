// Checking a request for a table, from a player, a rematch or the system.

import type { Listing } from "#games/contract/listing.ts";
import {
  firstSeatFor,
  type Holder,
  type Seat,
  type SeatInfo,
  type SeatRequest,
} from "#games/contract/seats.ts";
import { findListing } from "#games/list.ts";
import { parse } from "#lib/parse.ts";
import { ok, type Refused, type Result, refuse } from "#lib/result.ts";
import type { Player } from "../../players/schemas.ts";
import type { Context, MatchTerms, ObjectAddress } from "../model/context.ts";
import type { Said } from "../model/draft.ts";
import { NOBODY, type Person, type Reservation, type Series } from "../model/record.ts";
import { NOTHING_TO_LIST } from "./listing.ts";
import { checkBotLevel } from "./seating.ts";

/** A checked request for a table. It will be played by the newest rules of its game. */
export interface Plan {
  id: string;
  game: string;
  options: unknown;
  seats: SeatInfo[];
  people: Person[];
  labels: Record<Seat, string>;
  turnHours: number;
  series?: Series;
  barred?: string[] | undefined;
  carried?: unknown;
  unlistedUntil?: number | undefined;
  /** For a rematch: the table before, and the last of what was said there, numbered from 1. */
  previous?: { id: string; chat: Said[] };
  /** Holders who are seated without having asked. */
  invited?: Holder[];
  reserved?: Reservation[] | undefined;
  /** For whom it is listed. */
  audience?: string | null | undefined;
  amongStrangers?: boolean | undefined;
  screenKey?: string | undefined;
  context?: Context | undefined;
  terms?: MatchTerms;
  /** For tables that must all be dealt alike. Left out, it is random. */
  seed?: string | undefined;
}

export interface Daily {
  seed: string;
  day: number;
  endsAt: number;
}

export interface TableRequest {
  game: string;
  options?: unknown;
  seats?: SeatRequest[] | undefined;
  turnHours: number;
  daily?: Daily | undefined;
  /** The players that its seats name, whom the host has been found to be allowed to invite. */
  invitees?: Player[];
  audience?: string | null;
}

export interface MatchRequest {
  game: string;
  options?: unknown;
  /** One for each seat, in order. A player who is named twice has both seats. */
  players: Player[];
  organiser: ObjectAddress;
  title: string;
  terms: MatchTerms;
  seed?: string | undefined;
}

/** The options as the game's newest rules read them, with their defaults filled in. */
export function readOptions(
  game: string,
  given: unknown = {},
): Result<{ listing: Listing; options: unknown }> {
  const listing = findListing(game);
  if (!listing) return refuse("invalid", "table.no-game");
  const options = parse(listing.schemas.options, given ?? {}, ["options"]);
  return options.ok ? ok({ listing, options: options.value }) : options;
}

export function checkSeats({ descriptor }: Listing, options: unknown, seats: SeatInfo[]): Refused | null {
  const { least, most } = descriptor.seating(options);
  if (seats.length < least || seats.length > most)
    return refuse("invalid", "table.seat-count", {
      game: descriptor.title,
      exact: least === most,
      least,
      most,
    });
  if (!seats.some(({ kind }) => kind === "player")) return refuse("invalid", "table.needs-own-seat");
  const strongest = Math.max(0, ...seats.map((seat) => (seat.kind === "bot" ? seat.level : 0)));
  return checkBotLevel(descriptor, options, strongest);
}

const toPerson = ({ id, name }: Player): Person => ({ playerId: id, name });

export function planTable(id: string, host: Player, request: TableRequest): Result<Plan> {
  const { game, turnHours, daily, invitees = [], audience = null } = request;
  const read = readOptions(game, request.options);
  if (!read.ok) return read;
  const { listing, options } = read.value;
  const asked = request.seats ?? listing.descriptor.seating(options).usual;
  const seats = asked.map(firstSeatFor);
  const reserved = invitees.map(({ id, name }) => {
    const seat = asked.findIndex((one) => one.kind === "invited" && one.playerId === id);
    return { seat, playerId: id, name };
  });
  if (audience !== null && !asked.some(({ kind }) => kind === "open")) return NOTHING_TO_LIST;
  const labels = Object.fromEntries(
    asked.flatMap((seat, i) => (seat.kind === "me" && seat.name ? [[i, seat.name]] : [])),
  );
  const context = daily && { kind: "daily" as const, day: daily.day, endsAt: daily.endsAt };
  return (
    checkSeats(listing, options, seats) ??
    ok({
      id,
      game,
      options,
      seats,
      people: [toPerson(host)],
      labels,
      turnHours,
      context,
      seed: daily?.seed,
      audience,
      ...(reserved.length > 0 && { reserved }),
    })
  );
}

/** A table that the system makes for named players. None of them is its host, so none has more say than another. */
export function planMatch(id: string, request: MatchRequest): Result<Plan> {
  const { game, players, organiser, title, terms, seed } = request;
  const read = readOptions(game, request.options);
  if (!read.ok) return read;
  const { listing, options } = read.value;
  const people = [NOBODY, ...new Map(players.map((player) => [player.id, toPerson(player)])).values()];
  const seats = players.map(
    (player): SeatInfo => ({
      kind: "player",
      holder: people.findIndex(({ playerId }) => playerId === player.id),
    }),
  );
  return (
    checkSeats(listing, options, seats) ??
    ok({
      id,
      game,
      options,
      seats,
      people,
      labels: {},
      // The match as a whole has a deadline, so its turns have none.
      turnHours: 0,
      context: { kind: "match", organiser, title },
      terms,
      seed,
    })
  );
}

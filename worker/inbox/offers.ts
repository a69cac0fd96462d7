// How much a player has on offer to others, so that nobody can fill an inbox or the lobby.
import { and, eq, ne } from "drizzle-orm";
import { LIMITS } from "#lib/limits.ts";
import { type Refused, refuse } from "#lib/result.ts";
import type { Database } from "../db/database.ts";
import { seats, tables } from "../db/schema.ts";
import type { Player } from "../players/schemas.ts";
import type { Summary } from "./schemas.ts";
import { playerIdOf, reservedIds } from "./seating.ts";

interface Offer {
  hostId: string;
  /** Left out of the count, so that a repeated request is answered as the first was. */
  tableId: string;
  invitees: Player[];
  isListed: boolean;
}

async function summariesInPlay(
  db: Database,
  playerId: string,
  except: string,
): Promise<(Summary & { id: string })[]> {
  const rows = await db
    .select({ id: tables.id, summary: tables.summary })
    .from(seats)
    .innerJoin(tables, eq(tables.id, seats.tableId))
    .where(and(eq(seats.playerId, playerId), eq(seats.finishedAt, 0), ne(seats.tableId, except)));
  return rows.map(({ id, summary }) => ({ ...(summary as Summary), id }));
}

export const countInvitationsTo = async (db: Database, playerId: string): Promise<number> =>
  (await summariesInPlay(db, playerId, "")).filter((table) => reservedIds(table.seats).includes(playerId))
    .length;

/** The ids of a host's tables at which this player has an invitation or a rematch to answer. */
export async function offersFrom(db: Database, hostId: string, playerId: string): Promise<string[]> {
  const isOffered = ({ seats, invitees = [] }: Summary) =>
    reservedIds(seats).includes(playerId) || invitees.some((seat) => playerIdOf(seats[seat]) === playerId);
  return (await summariesInPlay(db, playerId, ""))
    .filter((table) => table.host?.id === hostId && isOffered(table))
    .map(({ id }) => id);
}

export async function refuseOffer(
  db: Database,
  { hostId, tableId, invitees, isListed }: Offer,
): Promise<Refused | null> {
  const hosted = (await summariesInPlay(db, hostId, tableId)).filter(({ host }) => host?.id === hostId);
  const waiting = hosted.flatMap((table) => reservedIds(table.seats));
  const { invitationsEach, invitationsToOne, listedEach } = LIMITS;
  const pestered = invitees.find(({ id }) => waiting.filter((one) => one === id).length >= invitationsToOne);
  if (pestered)
    return refuse("too-many-invitations", "people.too-many-to-one", {
      name: pestered.name,
      most: invitationsToOne,
    });
  if (invitees.length > 0 && waiting.length + invitees.length > invitationsEach)
    return refuse("too-many-invitations", "people.too-many-invitations", { most: invitationsEach });
  const isOver = isListed && hosted.filter(({ listed }) => listed).length >= listedEach;
  return isOver ? refuse("too-many-tables", "lobby.too-many-listed", { most: listedEach }) : null;
}

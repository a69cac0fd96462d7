import { and, eq, inArray, notInArray, sql } from "drizzle-orm";
import { type Database, listOf, type Statement } from "../db/database.ts";
import { clubTables, members, tables } from "../db/schema.ts";
import type { TableNews } from "../inbox/indexing.ts";
import { playerIds } from "../inbox/seating.ts";

/**
 * Shows a game to the clubs that all of its players are in, or takes it off them. A table's link is its invitation,
 * so one with a seat still to be taken is not shown. It follows `listTable` in a batch, and an older one writes nothing.
 */
export function showToClubs(
  db: Database,
  news: TableNews,
  createdAt: number,
  isRemoved: boolean,
): Statement[] {
  const { id, game, revision, everyone, summary } = news;
  if (everyone.length < 2) return [];
  const seated = playerIds(summary.seats);
  const isFull = summary.invitees.length === 0 && summary.seats.every(({ kind }) => kind !== "open");
  const isShown = !isRemoved && summary.status === "playing" && isFull && seated.length > 1;
  const isNewest = sql`coalesce((SELECT revision FROM ${tables} WHERE id = ${id}), 0) <= ${revision}`;
  const shared = sql`(SELECT club_id FROM ${members} WHERE player_id IN ${seated} GROUP BY club_id HAVING count(*) = ${seated.length})`;
  const theirs = sql`(SELECT club_id FROM ${members} WHERE player_id IN ${listOf(everyone)})`;
  const hide = db
    .delete(clubTables)
    .where(
      and(
        inArray(clubTables.clubId, theirs),
        eq(clubTables.createdAt, createdAt),
        eq(clubTables.tableId, id),
        isShown ? notInArray(clubTables.clubId, shared) : undefined,
        isNewest,
      ),
    );
  const show = db
    .insert(clubTables)
    .select(
      sql`SELECT club_id, ${createdAt}, ${id}, ${game}, ${JSON.stringify(seated)} FROM ${shared} WHERE ${isNewest}`,
    )
    .onConflictDoUpdate({
      target: [clubTables.clubId, clubTables.createdAt, clubTables.tableId],
      set: { playerIds: sql`excluded.player_ids` },
      setWhere: sql`player_ids <> excluded.player_ids`,
    });
  if (!isShown) return [hide];
  // Only a change of players can have taken it out of a club.
  return everyone.length > seated.length ? [hide, show] : [show];
}

/** For a table that the operator has removed, whose players may not be known. */
export const hideFromClubs = (db: Database, tableId: string): Statement =>
  db.delete(clubTables).where(eq(clubTables.tableId, tableId));

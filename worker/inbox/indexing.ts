import { and, eq, inArray, lt, lte, or, sql } from "drizzle-orm";
import { type Database, listOf, type Statement } from "../db/database.ts";
import { seats, tables, UNSEEN } from "../db/schema.ts";
import type { Summary } from "./schemas.ts";
import { playerIds, reservedIds } from "./seating.ts";

export interface TableNews {
  id: string;
  game: string;
  revision: number;
  version: number;
  changedAt: number;
  finishedAt: number | null;
  summary: Summary;
  /** Everyone at the table and those who have lately left, who are to be taken off it. */
  everyone: string[];
}

/** Brings the index up to date with a table. Repeating it, or running an older one later, writes nothing. */
export function listTable(db: Database, news: TableNews): Statement[] {
  const { id, game, revision, version, changedAt, summary } = news;
  const changing = { revision, version, changedAt, summary };
  const isNewest = sql`(SELECT revision FROM ${tables} WHERE id = ${id}) = ${revision}`;
  // An upgrade adds to the summary, and is no new revision.
  const isFromFormat1 = and(eq(tables.revision, revision), sql`${tables.summary} -> 'departures' IS NULL`);
  const seated = [
    ...playerIds(summary.seats),
    ...reservedIds(summary.seats),
    ...Object.keys(summary.claimants),
  ];
  const gone = news.everyone.filter((one) => !seated.includes(one));
  const unseat = (ids: string[], finishedAt: number) =>
    db
      .delete(seats)
      .where(
        and(
          inArray(seats.playerId, listOf(ids)),
          eq(seats.finishedAt, finishedAt),
          eq(seats.tableId, id),
          isNewest,
        ),
      );
  const seat = (ids: string[], finishedAt: number) =>
    db
      .insert(seats)
      .select(sql`SELECT value, ${finishedAt}, ${id} FROM ${listOf(ids)} WHERE ${isNewest}`)
      .onConflictDoNothing();
  const away = Object.keys(summary.unseenBy);
  const upToDate = news.everyone.filter((one) => !away.includes(one));
  return [
    db
      .insert(tables)
      .values({ id, game, ...changing })
      .onConflictDoUpdate({
        target: tables.id,
        set: changing,
        setWhere: or(lt(tables.revision, revision), isFromFormat1),
      }),
    ...(news.finishedAt ? [unseat(news.everyone, 0)] : []),
    ...(gone.length > 0 ? [unseat(gone, news.finishedAt ?? 0)] : []),
    seat(seated, news.finishedAt ?? 0),
    ...(news.finishedAt ? [unseat(upToDate, UNSEEN), seat(away, UNSEEN)] : []),
  ];
}

/** Takes a table that was never played out of the index. */
export function unlistTable(db: Database, { id, revision, everyone }: TableNews): Statement[] {
  return [
    db.delete(tables).where(and(eq(tables.id, id), lte(tables.revision, revision))),
    db
      .delete(seats)
      .where(and(inArray(seats.playerId, listOf(everyone)), eq(seats.finishedAt, 0), eq(seats.tableId, id))),
  ];
}

/** Lets a table be listed again from any revision. */
export async function forgetTable(db: Database, id: string): Promise<void> {
  await db.delete(tables).where(eq(tables.id, id));
}

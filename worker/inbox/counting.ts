import { and, eq, gt, lt, sql } from "drizzle-orm";
import { DAY } from "#lib/time.ts";
import type { Database } from "../db/database.ts";
import { seats, tables, UNSEEN } from "../db/schema.ts";

/** Within the Free plan's allowance of calls for one request. */
const MOST_WOKEN = 20;

const inPlay = (playerId: string) => and(eq(seats.playerId, playerId), eq(seats.finishedAt, 0));

export const countTables = (db: Database, playerId: string): Promise<number> =>
  db.$count(seats, and(eq(seats.playerId, playerId), gt(seats.finishedAt, UNSEEN)));

export const countTablesInPlay = (db: Database, playerId: string): Promise<number> =>
  db.$count(seats, inPlay(playerId));

/** The ids of some of a player's one-seat tables that have not changed for a day. */
export async function idleTables(db: Database, playerId: string): Promise<string[]> {
  const isIdle = and(
    lt(tables.changedAt, Date.now() - DAY),
    sql`json_array_length(${tables.summary}, '$.seats') = 1`,
  );
  const rows = await db
    .select({ id: tables.id })
    .from(seats)
    .innerJoin(tables, eq(tables.id, seats.tableId))
    .where(and(inPlay(playerId), isIdle))
    .orderBy(tables.changedAt)
    .limit(MOST_WOKEN);
  return rows.map(({ id }) => id);
}

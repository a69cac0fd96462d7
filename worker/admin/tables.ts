import { and, eq, sql } from "drizzle-orm";
import { ok, type Result } from "#lib/result.ts";
import { removeDaily, removeGame } from "../clubs/removing.ts";
import { hideFromClubs } from "../clubs/under-way.ts";
import { atomically, type Database, type Statement } from "../db/database.ts";
import { bests, opponents, results, scores, seats, tables } from "../db/schema.ts";
import type { Env } from "../env.ts";
import { promote } from "../leaderboards/posting.ts";
import type { GameResult } from "../leaderboards/results.ts";
import { forgetStreaks } from "../leaderboards/streaks.ts";
import { forgetListing } from "../lobby/listings.ts";
import { callTable } from "../table/call.ts";
import { NO_TABLE } from "../table/model/refusals.ts";

/** Takes a game out of its players' head-to-head records, if it was counted in them. */
function uncount(db: Database, { tableId, places }: GameResult): Statement[] {
  const wasCounted = sql`EXISTS (SELECT 1 FROM ${results} WHERE table_id = ${tableId})`;
  return places.flatMap((own) => [
    ...places
      .filter((other) => other !== own)
      .map((other) => {
        const column = own.place < other.place ? "wins" : own.place === other.place ? "draws" : "losses";
        return db
          .update(opponents)
          .set({ [column]: sql`max(0, ${opponents[column]} - 1)` })
          .where(
            and(eq(opponents.playerId, own.playerId), eq(opponents.opponentId, other.playerId), wasCounted),
          );
      }),
    db.delete(opponents).where(and(eq(opponents.playerId, own.playerId), sql`wins + draws + losses = 0`)),
  ]);
}

/**
 * Erases a table, in whatever state it is, and what D1 holds of it. A damaged table cannot say who sat at it, so
 * D1 is searched. Ratings stay, since later games were rated from them.
 */
export async function removeTable(env: Env, db: Database, id: string): Promise<Result<void>> {
  const { existed, result } = await callTable(env, id, (table) => table.remove());
  if (!existed && (await db.$count(tables, eq(tables.id, id))) === 0) return NO_TABLE;
  const scored = await db.select().from(scores).where(eq(scores.tableId, id));
  // Clubs first, so that if either fails, the rows that lead here are still there for another try.
  await removeGame(db, id);
  for (const score of scored) await removeDaily(db, score);
  await atomically(db, [
    ...(result ? uncount(db, result) : []),
    db.delete(results).where(eq(results.tableId, id)),
    db.delete(tables).where(eq(tables.id, id)),
    db.delete(seats).where(eq(seats.tableId, id)),
    hideFromClubs(db, id),
    forgetListing(db, id),
    ...[...new Set(scored.map(({ playerId }) => playerId))].flatMap((playerId) => {
      const here = and(eq(scores.playerId, playerId), eq(scores.tableId, id));
      const boards = db.select({ board: scores.board }).from(scores).where(here);
      return [
        db
          .delete(bests)
          .where(and(eq(bests.playerId, playerId), eq(bests.tableId, id), sql`board IN ${boards}`)),
        db.delete(scores).where(here),
        forgetStreaks(db, playerId),
        promote(db, eq(scores.playerId, playerId)),
      ];
    }),
  ]);
  return ok(undefined);
}

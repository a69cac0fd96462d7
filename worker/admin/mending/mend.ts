// The parts of a backup are read at different moments. This makes D1 agree with the tables and the players.

import { and, eq, inArray, not, sql } from "drizzle-orm";
import { mendClubs } from "../../clubs/membership.ts";
import { atomically, type Database, type Statement } from "../../db/database.ts";
import {
  bests,
  blocks,
  devices,
  disputes,
  ladder,
  players,
  ratings,
  results,
  scores,
  signInCodes,
  subscriptions,
  tables,
} from "../../db/schema.ts";
import { findLeaderboard, leaderboards } from "../../leaderboards/leaderboards.ts";
import { isListed, promote } from "../../leaderboards/posting.ts";
import { showRating } from "../../leaderboards/ratings.ts";
import { recordResult } from "../../leaderboards/results.ts";
import type { RestoredGame } from "../../table/backup/restoring.ts";
import { mendLedger } from "./ledger.ts";
import { mendRecords } from "./records.ts";
import { completeResets } from "./resets.ts";

/** Each takes two of the 50 queries that one call may make on the Free plan. */
const RESULTS_AT_ONCE = 15;

const isRating = inArray(
  bests.board,
  leaderboards.filter(({ unit }) => unit === "rating").map(({ id }) => id),
);
const isNewest = sql`ratings.games = (SELECT max(games) FROM ${ratings} AS later
  WHERE later.player_id = ratings.player_id AND later.board = ratings.board)`;

/** Rows of players who were deleted, and of tables that were removed, while the backup was being read. */
const dropOrphans = (db: Database): Statement[] => [
  ...[devices, signInCodes, subscriptions, scores, ratings, ladder, blocks, disputes].map((table) =>
    db.delete(table).where(sql`player_id NOT IN (SELECT id FROM ${players})`),
  ),
  db.delete(blocks).where(sql`blocked_id NOT IN (SELECT id FROM ${players})`),
  db.delete(scores).where(sql`table_id NOT IN (SELECT id FROM ${tables})`),
];

async function mendBests(db: Database): Promise<void> {
  const listed = sql`(SELECT id FROM ${players} WHERE ${isListed})`;
  const sameGame = (of: string) =>
    sql.raw(
      `(${of}.player_id, ${of}.board, ${of}.table_id) = (bests.player_id, bests.board, bests.table_id)`,
    );
  await atomically(db, [
    db.delete(bests).where(sql`player_id NOT IN ${listed}`),
    db
      .delete(bests)
      .where(
        and(
          not(isRating),
          sql`NOT EXISTS (SELECT 1 FROM ${scores} WHERE ${sameGame("scores")} AND scores.sort_key = bests.sort_key AND NOT removed)`,
        ),
      ),
    db
      .delete(bests)
      .where(
        and(
          isRating,
          sql`NOT EXISTS (SELECT 1 FROM ${ratings} WHERE ${sameGame("ratings")} AND ${isNewest})`,
        ),
      ),
    promote(db, sql`TRUE`),
  ]);
  const shown = db
    .select({ one: sql`1` })
    .from(bests)
    .where(and(eq(bests.period, "all"), sameGame("ratings")));
  const unshown = await db
    .select()
    .from(ratings)
    .where(sql`${isNewest} AND player_id IN ${listed} AND NOT EXISTS ${shown}`);
  await atomically(
    db,
    unshown.flatMap((row) => {
      const board = findLeaderboard(row.board);
      return board ? [showRating(db, board, row)] : [];
    }),
  );
}

/** False if it must be called again. Each step starts from what D1 holds, so all of it is safe to repeat. */
export async function mend(db: Database, games: Map<string, RestoredGame>): Promise<boolean> {
  await atomically(db, completeResets(db));
  await mendLedger(db, games);
  const counted = new Set((await db.select({ id: results.tableId }).from(results)).map(({ id }) => id));
  const between = [...games.values()].map(({ result }) => result).filter(({ places }) => places.length > 1);
  const uncounted = between.filter(({ tableId }) => !counted.has(tableId));
  for (const result of uncounted.slice(0, RESULTS_AT_ONCE)) await recordResult(db, result);
  if (uncounted.length > RESULTS_AT_ONCE) return false;
  await mendRecords(db, between);
  // A game that has just been counted may be from before a reset.
  await atomically(db, [...completeResets(db), ...dropOrphans(db), ...mendClubs(db)]);
  await mendBests(db);
  return true;
}

import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { Database, Statement } from "../db/database.ts";
import { bests, players, scores } from "../db/schema.ts";
import { bandOf, findLeaderboard, toSortKey } from "./leaderboards.ts";
import { PERIODS, periodName, scoreDay } from "./periods.ts";
import { forgetStreaks } from "./streaks.ts";

export interface NewScore {
  playerId: string;
  tableId: string;
  board: string;
  value: number;
  tiebreak: number;
  at: number;
  /** The day that holds `at`. */
  day: number;
  opensAt: number | null;
}

/** Of a row of `players`. */
export const isListed = sql`NOT hidden AND NOT banned`;

/** Makes each score that matches its player's best, in every period where it beats the one there. */
export function promote(db: Database, which: SQL | undefined): Statement {
  const rank = (row: string) => sql.raw(`(${row}.sort_key, ${row}.tiebreak, ${row}.at, ${row}.table_id)`);
  const opened = sql`${rank("excluded")} = ${rank("bests")} AND excluded.opens_at IS NOT bests.opens_at`;
  return db
    .insert(bests)
    .select(
      sql`SELECT player_id, board, table_id, sort_key, tiebreak, at, band, opens_at, ${periodName(sql`kind.value`, scoreDay)}
          FROM ${scores}, json_each(${JSON.stringify(PERIODS)}) AS kind
          WHERE ${which} AND NOT removed AND EXISTS (SELECT 1 FROM ${players} WHERE players.id = player_id AND ${isListed})`,
    )
    .onConflictDoUpdate({
      target: [bests.playerId, bests.period, bests.board],
      set: {
        tableId: sql`excluded.table_id`,
        sortKey: sql`excluded.sort_key`,
        tiebreak: sql`excluded.tiebreak`,
        at: sql`excluded.at`,
        band: sql`excluded.band`,
        opensAt: sql`excluded.opens_at`,
      },
      setWhere: sql`${rank("excluded")} < ${rank("bests")} OR (${opened})`,
    });
}

/** Safe to repeat, and gives the same boards in whatever order scores arrive. */
export function postScore(db: Database, score: NewScore): Statement[] {
  const board = findLeaderboard(score.board);
  if (!board) return [];
  const { playerId, tableId, value, tiebreak, at, day, opensAt } = score;
  return [
    db
      .insert(scores)
      .select(
        sql`SELECT id, ${board.id}, ${tableId}, ${toSortKey(board, value)}, ${tiebreak}, ${at}, ${bandOf(board, value)}, ${opensAt}, FALSE, ${day}
            FROM ${players} WHERE id = ${playerId}`,
      )
      .onConflictDoUpdate({
        target: [scores.playerId, scores.board, scores.tableId, scores.sortKey],
        set: { opensAt },
        setWhere: and(isNull(scores.opensAt), sql`excluded.opens_at IS NOT NULL`),
      }),
    promote(db, and(eq(scores.playerId, playerId), eq(scores.board, board.id), eq(scores.tableId, tableId))),
    ...(board.daily ? [forgetStreaks(db, playerId, board.id)] : []),
  ];
}

export const forgetScores = (db: Database, playerId: string): Statement[] => [
  db.delete(bests).where(eq(bests.playerId, playerId)),
  db.delete(scores).where(eq(scores.playerId, playerId)),
  forgetStreaks(db, playerId),
];

import { and, eq, inArray, sql } from "drizzle-orm";
import { ok, type Result } from "#lib/result.ts";
import { readToday } from "../calendar/stored.ts";
import { type Database, listOf, prepared } from "../db/database.ts";
import { bands, bests, players } from "../db/schema.ts";
import { type Mark, PAGE, readMark, toPage } from "./entries.ts";
import { fromSortKey, type Leaderboard } from "./leaderboards.ts";
import { type Period, periodName } from "./periods.ts";
import type { LeaderboardPage, OwnRank } from "./schemas.ts";

const EXACT_RANKS = 100;

/** One board in one period. */
export interface Scope {
  board: Leaderboard;
  period: Period;
  /** A day in that period. */
  day: number;
}

/** The period that is under way. */
export const scopeOf = async (db: Database, board: Leaderboard, period: Period): Promise<Scope> => ({
  board,
  period,
  day: (await readToday(db)).day,
});

const nameOf = ({ board, period, day }: Scope) => periodName(board.unit === "rating" ? "all" : period, day);

export const within = (scope: Scope) => and(eq(bests.board, scope.board.id), eq(bests.period, nameOf(scope)));

export async function ownRank(db: Database, scope: Scope, playerId: string): Promise<OwnRank | null> {
  const [own] = await db
    .select()
    .from(bests)
    .where(and(within(scope), eq(bests.playerId, playerId)));
  if (!own) return null;
  const better = sql`(${bests.sortKey}, ${bests.tiebreak}) < (${own.sortKey}, ${own.tiebreak})`;
  const [ahead, counts] = await db.batch([
    db
      .select({ at: bests.at })
      .from(bests)
      .where(and(within(scope), better))
      .limit(EXACT_RANKS),
    db
      .select()
      .from(bands)
      .where(and(eq(bands.board, scope.board.id), eq(bands.period, nameOf(scope)))),
  ]);
  const total = (rows: typeof counts) => rows.reduce((sum, { count }) => sum + count, 0);
  const rank = ahead.length < EXACT_RANKS ? ahead.length + 1 : null;
  // Further down, the foot of one's own band is the most that can honestly be claimed.
  const atWorst = rank ?? total(counts.filter(({ band }) => band <= own.band));
  const topPercent = Math.ceil((100 * atWorst) / Math.max(total(counts), atWorst));
  return { ...fromSortKey(scope.board, own.sortKey), rank, topPercent, tableId: own.tableId };
}

const dayRanksQuery = prepared((db) => {
  const ahead = sql<number>`(SELECT count(*) FROM (SELECT 1 FROM ${bests} AS other
    WHERE (other.board, other.period) = (bests.board, bests.period)
    AND (other.sort_key, other.tiebreak) < (bests.sort_key, bests.tiebreak) LIMIT ${EXACT_RANKS}))`;
  return db
    .select({ board: bests.board, ahead })
    .from(bests)
    .where(
      and(
        eq(bests.playerId, sql.placeholder("playerId")),
        eq(bests.period, periodName("day", sql.placeholder("day"))),
        inArray(bests.board, listOf(sql.placeholder("boards"))),
      ),
    );
});

/** The player's rank on a day, on each of these boards where it is among those that are counted exactly. */
export async function dayRanks(
  db: Database,
  playerId: string,
  boards: string[],
  day: number,
): Promise<Map<string, number>> {
  const rows = await dayRanksQuery(db).all({ playerId, day, boards: JSON.stringify(boards) });
  return new Map(rows.flatMap((row) => (row.ahead < EXACT_RANKS ? [[row.board, row.ahead + 1]] : [])));
}

/** It carries on from the mark's key, so it reads no more rows on a long board than on a short one. */
export function rowsAfter(db: Database, scope: Scope, from: Mark | undefined, count: number) {
  const order = [bests.sortKey, bests.tiebreak, bests.at, bests.playerId];
  const after = from && sql`${order} > ${from.slice(0, order.length)}`;
  // A cross join fixes the order of the loops, so that SQLite walks the board and not the players.
  return db
    .select({ best: bests, name: players.name })
    .from(bests)
    .crossJoin(players)
    .where(and(within(scope), eq(players.id, bests.playerId), after))
    .orderBy(...order)
    .limit(count);
}

export async function readLeaderboard(
  db: Database,
  scope: Scope,
  playerId: string | undefined,
  cursor?: string,
): Promise<Result<LeaderboardPage>> {
  const from = readMark(cursor);
  if (!from.ok) return from;
  const [rows, you] = await Promise.all([
    rowsAfter(db, scope, from.value, PAGE + 1),
    playerId ? ownRank(db, scope, playerId) : null,
  ]);
  return ok({ ...toPage(scope.board, rows, from.value), you });
}

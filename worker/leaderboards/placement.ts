import { and, eq } from "drizzle-orm";
import { english } from "#messages/english.ts";
import { message } from "#messages/message.ts";
import { readToday } from "../calendar/stored.ts";
import type { Database } from "../db/database.ts";
import { ratings, results, scores } from "../db/schema.ts";
import { findLeaderboard, ratingLeaderboardId, toSortKey } from "./leaderboards.ts";
import { isProvisional, points } from "./ratings.ts";
import { ownRank } from "./reading.ts";
import type { Placement } from "./schemas.ts";
import { streaksOf } from "./streaks.ts";
import { readUnrated } from "./unrated.ts";

interface Game {
  tableId: string;
  game: string;
  playerId: string;
}

/** Null until the score has reached D1. */
export async function scorePlacement(
  db: Database,
  { tableId, playerId }: Game,
  score: { board: string; value: number },
): Promise<Placement["score"]> {
  const board = findLeaderboard(score.board);
  if (!board) return null;
  const posted = and(
    eq(scores.playerId, playerId),
    eq(scores.board, board.id),
    eq(scores.tableId, tableId),
    eq(scores.sortKey, toSortKey(board, score.value)),
  );
  if ((await db.$count(scores, posted)) === 0) return null;
  const today = await readToday(db);
  const [day, all, [streak = null]] = await Promise.all([
    ownRank(db, { board, period: "day", day: today.day }, playerId),
    ownRank(db, { board, period: "all", day: today.day }, playerId),
    streaksOf(db, playerId, board.daily ? [board.id] : [], today),
  ]);
  const personalBest = score.value > 0 && all?.tableId === tableId && all.value === score.value;
  return { board: board.id, unit: board.unit, value: score.value, personalBest, day, all, streak };
}

/** Null until the result has reached D1. */
export async function ratingPlacement(
  db: Database,
  { tableId, game, playerId }: Game,
): Promise<Placement["rating"]> {
  const [result] = await db.select().from(results).where(eq(results.tableId, tableId));
  if (!result) return null;
  const board = ratingLeaderboardId(game);
  const [row] = await db
    .select()
    .from(ratings)
    .where(
      and(
        eq(ratings.playerId, playerId),
        eq(ratings.board, board),
        eq(ratings.games, result.rated?.[playerId] ?? 0),
      ),
    );
  if (row?.tableId !== tableId) {
    const why = result.unrated ? readUnrated(result.unrated) : message("unrated.reset");
    return { unrated: english(why), ...why };
  }
  return { board, before: points(row.muBefore), after: points(row.mu), provisional: isProvisional(row) };
}

import { and, eq, inArray, sql } from "drizzle-orm";
import { isoDate } from "#lib/time.ts";
import type { Today } from "../calendar/stored.ts";
import type { Database } from "../db/database.ts";
import { scores, tables } from "../db/schema.ts";
import { fromSortKey, leaderboards } from "../leaderboards/leaderboards.ts";
import { dayRanks } from "../leaderboards/reading.ts";
import { streaksOf } from "../leaderboards/streaks.ts";
import type { Challenge, Challenges } from "./schemas.ts";
import { attemptId, readTableKey } from "./tables.ts";

const BOARDS = leaderboards.filter(({ daily }) => daily);
const BOARD_IDS = BOARDS.map(({ id }) => id);

const UNPLAYED = {
  status: "new",
  tableId: null,
  value: null,
  rank: null,
  streak: null,
  streakToKeep: 0,
} as const;

async function attemptsOf(db: Database, playerId: string, today: Today): Promise<Challenge[]> {
  const key = await readTableKey(db);
  const ids = await Promise.all(BOARDS.map(({ game }) => attemptId(key, playerId, game, today.day)));
  const [begun, posted, ranks, streaks] = await Promise.all([
    db
      .select({ id: tables.id, status: sql<string>`${tables.summary} ->> 'status'` })
      .from(tables)
      .where(inArray(tables.id, ids)),
    db
      .select({ tableId: scores.tableId, sortKey: scores.sortKey })
      .from(scores)
      .where(
        and(eq(scores.playerId, playerId), inArray(scores.board, BOARD_IDS), inArray(scores.tableId, ids)),
      ),
    dayRanks(db, playerId, BOARD_IDS, today.day),
    streaksOf(db, playerId, BOARD_IDS, today),
  ]);
  return BOARDS.map((board, i) => {
    const [table, score] = [
      begun.find(({ id }) => id === ids[i]),
      posted.find(({ tableId }) => tableId === ids[i]),
    ];
    const [{ game }, streak = 0] = [board, streaks[i]];
    if (!table) return { game, ...UNPLAYED, streakToKeep: streak };
    const status = table.status === "finished" ? "played" : "begun";
    if (!score) return { game, ...UNPLAYED, status, tableId: table.id, streakToKeep: streak };
    const [{ value }, rank = null] = [fromSortKey(board, score.sortKey), ranks.get(board.id)];
    return { game, status, tableId: table.id, value, rank, streak, streakToKeep: 0 };
  });
}

export async function readChallenges(
  db: Database,
  playerId: string | undefined,
  today: Today,
): Promise<Challenges> {
  const challenges = playerId
    ? await attemptsOf(db, playerId, today)
    : BOARDS.map(({ game }) => ({ game, ...UNPLAYED }));
  return { date: isoDate(today.day), endsAt: today.endsAt, challenges };
}

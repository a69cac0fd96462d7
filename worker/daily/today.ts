import { and, eq, inArray, sql } from "drizzle-orm";
import type { Language } from "#games/contract/languages.ts";
import { inLanguage } from "#games/contract/leaderboards.ts";
import { isoDate } from "#lib/time.ts";
import type { Today } from "../calendar/stored.ts";
import { type Database, listOf, prepared } from "../db/database.ts";
import { scores, tables } from "../db/schema.ts";
import { fromSortKey, type Leaderboard, leaderboards } from "../leaderboards/leaderboards.ts";
import { dayRanks } from "../leaderboards/reading.ts";
import { streaksOf } from "../leaderboards/streaks.ts";
import type { Challenge, Challenges } from "./schemas.ts";
import { attemptId, challengeName, readTableKey } from "./tables.ts";

const DAILIES = leaderboards.filter(({ daily }) => daily);

const nameOf = ({ game, language }: Leaderboard) => ({
  game,
  ...(language && language !== "en" && { language }),
});

const UNPLAYED = {
  status: "new",
  tableId: null,
  value: null,
  rank: null,
  streak: null,
  streakToKeep: 0,
} as const;

const ATTEMPTS = listOf(sql.placeholder("ids"));

const begunQuery = prepared((db) =>
  db
    .select({ id: tables.id, status: sql<string>`${tables.summary} ->> 'status'` })
    .from(tables)
    .where(inArray(tables.id, ATTEMPTS)),
);

const postedQuery = prepared((db) =>
  db
    .select({ tableId: scores.tableId, sortKey: scores.sortKey })
    .from(scores)
    .where(
      and(
        eq(scores.playerId, sql.placeholder("playerId")),
        inArray(scores.board, listOf(sql.placeholder("boards"))),
        inArray(scores.tableId, ATTEMPTS),
      ),
    ),
);

async function attemptsOf(
  db: Database,
  playerId: string,
  today: Today,
  boards: Leaderboard[],
): Promise<Challenge[]> {
  const boardIds = boards.map(({ id }) => id);
  const key = await readTableKey(db);
  const ids = await Promise.all(
    boards.map(({ game, language }) => attemptId(key, playerId, challengeName(game, language), today.day)),
  );
  const values = { playerId, ids: JSON.stringify(ids), boards: JSON.stringify(boardIds) };
  const [begun, posted, ranks, streaks] = await Promise.all([
    begunQuery(db).all(values),
    postedQuery(db).all(values),
    dayRanks(db, playerId, boardIds, today.day),
    streaksOf(db, playerId, boardIds, today),
  ]);
  return boards.map((board, i) => {
    const [table, score] = [
      begun.find(({ id }) => id === ids[i]),
      posted.find(({ tableId }) => tableId === ids[i]),
    ];
    const [name, streak = 0] = [nameOf(board), streaks[i]];
    if (!table) return { ...name, ...UNPLAYED, streakToKeep: streak };
    const status = table.status === "finished" ? "played" : "begun";
    if (!score) return { ...name, ...UNPLAYED, status, tableId: table.id, streakToKeep: streak };
    const [{ value }, rank = null] = [fromSortKey(board, score.sortKey), ranks.get(board.id)];
    return { ...name, status, tableId: table.id, value, rank, streak, streakToKeep: 0 };
  });
}

export async function readChallenges(
  db: Database,
  playerId: string | undefined,
  today: Today,
  language: Language,
): Promise<Challenges> {
  const boards = DAILIES.filter(inLanguage(language));
  const challenges = playerId
    ? await attemptsOf(db, playerId, today, boards)
    : boards.map((board) => ({ ...nameOf(board), ...UNPLAYED }));
  return { date: isoDate(today.day), endsAt: today.endsAt, challenges };
}

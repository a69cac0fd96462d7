import { and, eq, inArray, sql } from "drizzle-orm";
import { shortDays } from "../calendar/calendar.ts";
import type { Today } from "../calendar/stored.ts";
import { type Database, listOf, prepared, type Statement } from "../db/database.ts";
import { scores, streaks } from "../db/schema.ts";
import { scoreDay } from "./periods.ts";

type Run = Pick<typeof streaks.$inferSelect, "lastDay" | "length">;

/** Going back from `day`, the first that was either played or long enough to have been. */
function skipExcused(day: number, excused: number[], wasPlayed: (day: number) => boolean): number {
  return excused.includes(day) && !wasPlayed(day) ? skipExcused(day - 1, excused, wasPlayed) : day;
}

const runsQuery = prepared((db) =>
  db
    .select()
    .from(streaks)
    .where(eq(streaks.playerId, sql.placeholder("playerId"))),
);

const daysQuery = prepared((db) =>
  db
    .select({ board: scores.board, day: scoreDay })
    .from(scores)
    .where(
      and(
        eq(scores.playerId, sql.placeholder("playerId")),
        inArray(scores.board, listOf(sql.placeholder("boards"))),
      ),
    ),
);

/** It takes the day of every one of the player's scores on the board, so what it finds is kept until the next is posted. */
async function findRun(
  db: Database,
  playerId: string,
  board: string,
  played: number[],
  excused: number[],
): Promise<Run> {
  const days = new Set(played);
  const run = { lastDay: Math.max(0, ...days), length: 0 };
  if (days.size === 0) return run;
  for (let day = run.lastDay; days.has(day); day = skipExcused(day - 1, excused, (one) => days.has(one)))
    run.length++;
  const own = and(eq(scores.playerId, playerId), eq(scores.board, board));
  const isUnchanged = sql`(SELECT count(*) FROM ${scores} WHERE ${own}) = ${played.length}`;
  await db
    .insert(streaks)
    .select(sql`SELECT ${playerId}, ${board}, ${run.lastDay}, ${run.length} WHERE ${isUnchanged}`)
    .onConflictDoNothing();
  return run;
}

/**
 * For each of these daily boards, the days in a row on which the player has a score. Today being unplayed does not yet
 * break a run, and nor does missing a day that a change of time zone cut short.
 */
export async function streaksOf(
  db: Database,
  playerId: string,
  boards: string[],
  { calendar, day }: Today,
): Promise<number[]> {
  if (boards.length === 0) return [];
  const excused = shortDays(calendar);
  const known = new Map((await runsQuery(db).all({ playerId })).map((run) => [run.board, run]));
  const unknown = boards.filter((board) => !known.has(board));
  const days =
    unknown.length > 0 ? await daysQuery(db).all({ playerId, boards: JSON.stringify(unknown) }) : [];
  const due = skipExcused(day - 1, excused, () => false);
  return Promise.all(
    boards.map(async (board) => {
      const played = days.filter((row) => row.board === board).map((row) => row.day);
      const run = known.get(board) ?? (await findRun(db, playerId, board, played, excused));
      return run.lastDay >= due ? run.length : 0;
    }),
  );
}

/** On one board, or on all. */
export const forgetStreaks = (db: Database, playerId: string, board?: string): Statement =>
  db.delete(streaks).where(and(eq(streaks.playerId, playerId), board ? eq(streaks.board, board) : undefined));

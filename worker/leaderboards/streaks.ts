import { and, eq, sql } from "drizzle-orm";
import { shortDays } from "../calendar/calendar.ts";
import type { Today } from "../calendar/stored.ts";
import type { Database, Statement } from "../db/database.ts";
import { scores, streaks } from "../db/schema.ts";
import { scoreDay } from "./periods.ts";

type Run = Pick<typeof streaks.$inferSelect, "lastDay" | "length">;

/** Going back from `day`, the first that was either played or long enough to have been. */
function skipExcused(day: number, excused: number[], wasPlayed: (day: number) => boolean): number {
  return excused.includes(day) && !wasPlayed(day) ? skipExcused(day - 1, excused, wasPlayed) : day;
}

/** It reads every one of the player's scores on the board, so what it finds is kept until the next is posted. */
async function findRun(db: Database, playerId: string, board: string, excused: number[]): Promise<Run> {
  const own = and(eq(scores.playerId, playerId), eq(scores.board, board));
  const rows = await db.select({ day: scoreDay }).from(scores).where(own);
  const days = new Set(rows.map(({ day }) => day));
  const run = { lastDay: Math.max(0, ...days), length: 0 };
  for (let day = run.lastDay; days.has(day); day = skipExcused(day - 1, excused, (one) => days.has(one)))
    run.length++;
  const isUnchanged = sql`(SELECT count(*) FROM ${scores} WHERE ${own}) = ${rows.length}`;
  if (rows.length > 0)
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
  const known = await db.select().from(streaks).where(eq(streaks.playerId, playerId));
  const due = skipExcused(day - 1, excused, () => false);
  return Promise.all(
    boards.map(async (board) => {
      const run = known.find((row) => row.board === board) ?? (await findRun(db, playerId, board, excused));
      return run.lastDay >= due ? run.length : 0;
    }),
  );
}

/** On one board, or on all. */
export const forgetStreaks = (db: Database, playerId: string, board?: string): Statement =>
  db.delete(streaks).where(and(eq(streaks.playerId, playerId), board ? eq(streaks.board, board) : undefined));

// What the operator removes stops counting for clubs. Each is safe to repeat.
import { eq, sql } from "drizzle-orm";
import { dayAt } from "../calendar/calendar.ts";
import { readCalendar } from "../calendar/stored.ts";
import type { Database } from "../db/database.ts";
import { clubDays, members, type scores } from "../db/schema.ts";
import { findLeaderboard } from "../leaderboards/leaderboards.ts";
import { changeDay } from "./tallies.ts";

/** The days are searched, since a damaged table cannot say who played at it or when. */
export async function removeGame(db: Database, tableId: string): Promise<void> {
  const found = await db
    .select({ clubId: clubDays.clubId, day: clubDays.day })
    .from(clubDays)
    .where(sql`instr(${clubDays.played}, ${JSON.stringify(tableId)})`);
  for (const [day, rows] of Map.groupBy(found, (row) => row.day))
    await changeDay(
      db,
      rows.map(({ clubId }) => clubId),
      day,
      (played) => ({ ...played, games: played.games.filter((game) => game.tableId !== tableId) }),
    );
}

/** Any score but a daily's is ignored. */
export async function removeDaily(
  db: Database,
  { playerId, board, at }: Pick<typeof scores.$inferSelect, "playerId" | "board" | "at">,
): Promise<void> {
  if (!findLeaderboard(board)?.daily) return;
  const rows = await db.select().from(members).where(eq(members.playerId, playerId));
  const aliases = new Map(rows.map(({ clubId, alias }) => [clubId, alias]));
  const day = dayAt(await readCalendar(db), at);
  await changeDay(db, [...aliases.keys()], day, (played, clubId) => {
    const { [aliases.get(clubId) ?? ""]: own, ...others } = played.dailies[board] ?? {};
    return own ? { ...played, dailies: { ...played.dailies, [board]: others } } : played;
  });
}

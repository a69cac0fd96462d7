import { desc, gt, inArray, sql } from "drizzle-orm";
import { randomCode } from "#lib/codes.ts";
import { dayOf, isoDate } from "#lib/time.ts";
import { zoneOf } from "../calendar/calendar.ts";
import { readCalendar } from "../calendar/stored.ts";
import type { Database } from "../db/database.ts";
import { adminLog, players, tables, usage } from "../db/schema.ts";
import { failuresSince } from "../notices/failures.ts";
import { type Activity, dailyLimits, storageLimits } from "./free-plan.ts";
import type { Overview } from "./schemas.ts";
import { readSite } from "./site.ts";

const DAYS = 30;
const WEEK = 7;
const LOG_LINES = 100;
const PLAYER_ID = /\b[0-9A-Z]{16}$/;
const IDLE: Activity = { players: 0, tables: 0, moves: 0 };

export const logLine = (db: Database, action: string, subject: string) =>
  db.insert(adminLog).values({ at: Date.now(), id: randomCode(6), action, subject });

export async function logAction(db: Database, action: string, subject: string): Promise<void> {
  await logLine(db, action, subject);
}

/** Counting reads a row for every table, so it is done once a day and today's are added. */
async function countTables(db: Database, day: number, today?: typeof usage.$inferSelect): Promise<number> {
  if (today && today.tablesBefore !== null) return today.tablesBefore + today.tables;
  const held = await db.$count(tables);
  await db
    .insert(usage)
    .values({ day, tablesBefore: held })
    .onConflictDoUpdate({ target: usage.day, set: { tablesBefore: sql`${held} - ${usage.tables}` } })
    // The page is most wanted on a day whose writes are spent.
    .catch(() => {});
  return held;
}

/** The mean over the last week, or over as much of it as the site has been in use. */
function tablesADay(days: Activity[]): number {
  const week = days.slice(0, Math.min(WEEK, 1 + days.findLastIndex((day) => day.tables > 0)));
  return week.reduce((sum, day) => sum + day.tables / week.length, 0);
}

/** The log holds ids, so that it follows a rename and keeps no name past a deletion. */
async function namesIn(db: Database, log: Overview["log"]): Promise<Overview["names"]> {
  const ids = [...new Set(log.flatMap(({ subject }) => subject.match(PLAYER_ID) ?? []))];
  const found = await db
    .select({ id: players.id, name: players.name })
    .from(players)
    .where(inArray(players.id, sql`(SELECT value FROM json_each(${JSON.stringify(ids)}))`));
  return Object.fromEntries(ids.map((id) => [id, found.find((player) => player.id === id)?.name ?? null]));
}

export async function readOverview(db: Database): Promise<Overview> {
  const today = dayOf(Date.now());
  const [site, counted, log, noticeFailures, { meta }, calendar] = await Promise.all([
    readSite(db),
    db
      .select()
      .from(usage)
      .where(gt(usage.day, today - DAYS)),
    db
      .select({ at: adminLog.at, action: adminLog.action, subject: adminLog.subject })
      .from(adminLog)
      .orderBy(desc(adminLog.at))
      .limit(LOG_LINES),
    failuresSince(db, today - WEEK + 1),
    // D1 gives its size with every answer.
    db.run(sql`SELECT 1`),
    readCalendar(db),
  ]);
  const countedOn = (day: number) => counted.find((row) => row.day === day);
  const days = Array.from({ length: DAYS }, (_, ago) => {
    const { players, tables, moves } = countedOn(today - ago) ?? IDLE;
    const day = isoDate(today - ago);
    const shares = dailyLimits({ players, tables, moves }).map(({ used, allowed }) => used / allowed);
    return { day, players, tables, moves, shareOfFree: Math.max(...shares) };
  });
  const held = await countTables(db, today, countedOn(today));
  const limits = [...dailyLimits(days[0] ?? IDLE), ...storageLimits(meta.size_after, held, tablesADay(days))];
  return {
    site,
    timeZone: zoneOf(calendar),
    days,
    limits,
    noticeFailures,
    log,
    names: await namesIn(db, log),
  };
}

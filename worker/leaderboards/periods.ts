import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { DAY } from "#lib/time.ts";
import { scores } from "../db/schema.ts";

export const PERIODS = ["day", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** Of a row of `scores`. */
export const scoreDay = sql<number>`coalesce(${scores.day}, CAST(${scores.at} AS INTEGER) / ${sql.raw(String(DAY))})`;

/** The name of the period that holds a day. Weeks begin on Monday, and 1970 began on a Thursday. */
export function periodName(period: Period | SQLWrapper, within: number | SQLWrapper): SQL<string> {
  const day = sql`CAST(${within} AS INTEGER)`;
  return sql`(CASE ${period} WHEN 'day' THEN 'day:' || ${day} WHEN 'week' THEN 'week:' || ((${day} + 3) / 7) ELSE 'all' END)`;
}

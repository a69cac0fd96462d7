import { desc, gte, lt, sql } from "drizzle-orm";
import { dayOf, isoDate } from "#lib/time.ts";
import type { Database, Statement } from "../db/database.ts";
import { noticeFailures } from "../db/schema.ts";
import type { NoticeFailure } from "./schemas.ts";
import { outcomeOf } from "./services.ts";

/** Counting stops here each day, so that a service that refuses everything does not add a written row to every move. */
const MOST_COUNTED = 20;

export const countFailure = (db: Database, service: string, status: number): Statement =>
  db
    .insert(noticeFailures)
    .values({ day: dayOf(Date.now()), service, status, count: 1 })
    .onConflictDoUpdate({
      target: [noticeFailures.day, noticeFailures.service, noticeFailures.status],
      set: { count: sql`${noticeFailures.count} + 1` },
      setWhere: lt(noticeFailures.count, MOST_COUNTED),
    });

/** The newest first. */
export async function failuresSince(db: Database, day: number): Promise<NoticeFailure[]> {
  const rows = await db
    .select()
    .from(noticeFailures)
    .where(gte(noticeFailures.day, day))
    .orderBy(desc(noticeFailures.day));
  return rows.map((row) => ({
    ...row,
    day: isoDate(row.day),
    outcome: outcomeOf(row.status),
    orMore: row.count >= MOST_COUNTED,
  }));
}

// Reads and changes what clubs have played. A change writes two rows for each club: its day and its tally.
import { and, eq, inArray, sql } from "drizzle-orm";
import { readToday } from "../calendar/stored.ts";
import { type Database, listOf, optimistically, type Statement } from "../db/database.ts";
import { clubDays, clubs, clubTallies } from "../db/schema.ts";
import { EMPTY_TALLY, NOTHING_PLAYED, type Played, retally, type Tally } from "./points.ts";

export interface ClubRecord {
  clubId: string;
  /** 0 if the tally was not stored, and has just been rebuilt. */
  revision: number;
  tally: Tally;
  /** On the day that was asked for. */
  played: Played;
}

async function rebuild(db: Database, clubId: string): Promise<Tally> {
  const days = await db.select().from(clubDays).where(eq(clubDays.clubId, clubId));
  const { day: today } = await readToday(db);
  return days.reduce(
    (tally, { day, played }) => retally(tally, day, NOTHING_PLAYED, played as Played, today),
    EMPTY_TALLY,
  );
}

export async function readRecords(db: Database, clubIds: string[], day: number): Promise<ClubRecord[]> {
  const wanted = clubIds.length === 1 ? clubIds : listOf(clubIds);
  // One batch, so that both are of the same moment.
  const [tallies, days] = await db.batch([
    db.select().from(clubTallies).where(inArray(clubTallies.clubId, wanted)),
    db
      .select()
      .from(clubDays)
      .where(and(inArray(clubDays.clubId, wanted), eq(clubDays.day, day))),
  ]);
  return Promise.all(
    clubIds.map(async (clubId) => {
      const stored = tallies.find((row) => row.clubId === clubId);
      return {
        clubId,
        revision: stored?.revision ?? 0,
        tally: (stored?.tally as Tally | undefined) ?? (await rebuild(db, clubId)),
        played: (days.find((row) => row.clubId === clubId)?.played as Played | undefined) ?? NOTHING_PLAYED,
      };
    }),
  );
}

/** It breaks a constraint if the tally is no longer the one that was read, and writes nothing for a closed club. */
const saveTally = (db: Database, clubId: string, revision: number, tally: Tally): Statement =>
  db
    .insert(clubTallies)
    .select(sql`SELECT id, 1, ${JSON.stringify(tally)} FROM ${clubs} WHERE id = ${clubId}`)
    .onConflictDoUpdate({
      target: clubTallies.clubId,
      set: { revision: sql`iif(revision = ${revision}, revision + 1, NULL)`, tally: sql`excluded.tally` },
    });

const saveDay = (db: Database, clubId: string, day: number, played: Played): Statement =>
  db
    .insert(clubDays)
    .select(sql`SELECT id, ${day}, ${JSON.stringify(played)} FROM ${clubs} WHERE id = ${clubId}`)
    .onConflictDoUpdate({ target: [clubDays.clubId, clubDays.day], set: { played: sql`excluded.played` } });

/** Changes a day of each of these clubs. Where `change` gives back what it was given, nothing is written. */
export async function changeDay(
  db: Database,
  clubIds: string[],
  day: number,
  change: (played: Played, clubId: string) => Played,
): Promise<void> {
  if (clubIds.length === 0) return;
  const { day: today } = await readToday(db);
  await optimistically(db, async () =>
    (await readRecords(db, clubIds, day)).flatMap(({ clubId, revision, tally, played }) => {
      const after = change(played, clubId);
      if (after === played) return revision === 0 ? [saveTally(db, clubId, revision, tally)] : [];
      const next = retally(tally, day, played, after, today);
      return [saveTally(db, clubId, revision, next), saveDay(db, clubId, day, after)];
    }),
  );
}

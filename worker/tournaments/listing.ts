// D1's index of tournaments: a player's, a club's, and who won. Only a tournament writes its own rows, one step at a time.
import { and, desc, eq, gt, inArray, ne, type SQL, sql } from "drizzle-orm";
import { LIMITS } from "#lib/limits.ts";
import { DAY } from "#lib/time.ts";
import { atomically, type Database, listOf, prepared } from "../db/database.ts";
import { entries, GONE, players, tournaments } from "../db/schema.ts";
import type { TournamentSummary } from "./schemas.ts";

/** How long a finished tournament stays on its players' home pages. */
const NEWS_FOR = 3 * DAY;
/** Finished tournaments on a club's page, and wins on a profile. */
const [PAST_IN_CLUB, WINS] = [5, 20];

export interface TournamentListing {
  id: string;
  clubId: string | null;
  winnerId: string | null;
  finishedAt: number;
  summary: Omit<TournamentSummary, "id" | "finishedAt" | "winner">;
  /** The ids of its organiser and entrants, and of any others whose names it holds. */
  present: string[];
  gone: string[];
}

/** Repeating it writes nothing. */
export function listTournament(db: Database, { present, gone, ...row }: TournamentListing): Promise<void> {
  const { id, winnerId, finishedAt, summary } = row;
  const wanted = sql`SELECT value, ${finishedAt}, ${id} FROM ${listOf(present)}
    UNION ALL SELECT value, ${GONE}, ${id} FROM ${listOf(gone)}`;
  const update = (set: Partial<typeof row>, differs: SQL) =>
    db
      .update(tournaments)
      .set(set)
      .where(and(eq(tournaments.id, id), differs));
  return atomically(db, [
    db.insert(tournaments).values(row).onConflictDoNothing(),
    // Apart, since setting an indexed column writes to its indexes even when its value is the same.
    update({ summary }, ne(tournaments.summary, summary)),
    update({ winnerId, finishedAt }, sql`(winner_id, finished_at) IS NOT (${winnerId}, ${finishedAt})`),
    db
      .delete(entries)
      .where(sql`tournament_id = ${id} AND (player_id, finished_at, tournament_id) NOT IN (${wanted})`),
    db.insert(entries).select(sql`SELECT * FROM (${wanted}) WHERE TRUE`).onConflictDoNothing(),
  ]);
}

const listed = (db: Database, where: SQL | undefined, most: number) =>
  db
    .select({ row: tournaments, winner: { id: players.id, name: players.name } })
    .from(tournaments)
    .leftJoin(players, and(eq(players.id, tournaments.winnerId), eq(players.banned, false)))
    .where(where)
    .orderBy(desc(tournaments.finishedAt))
    .limit(most);

const toSummary = ({ row, winner }: Awaited<ReturnType<typeof listed>>[number]): TournamentSummary => ({
  id: row.id,
  ...(row.summary as TournamentListing["summary"]),
  finishedAt: row.finishedAt || null,
  winner,
});

const summaries = async (db: Database, where: SQL | undefined, most: number) =>
  (await listed(db, where, most)).map(toSummary);

const unfinishedFirst = (a: TournamentSummary, b: TournamentSummary) =>
  Number(a.finishedAt !== null) - Number(b.finishedAt !== null);

const ownQuery = prepared((db) => {
  const own = (when: SQL) =>
    sql`SELECT tournament_id FROM ${entries} WHERE player_id = ${sql.placeholder("playerId")} AND ${when}`;
  const ids = sql`(${own(sql`finished_at = 0`)} UNION ALL
    SELECT * FROM (${own(sql`finished_at > ${sql.placeholder("since")}`)} ORDER BY finished_at DESC LIMIT ${PAST_IN_CLUB}))`;
  return listed(db, inArray(tournaments.id, ids), 2 * LIMITS.tournamentsEach);
});

/** Those that the player runs or is in, and then any that have lately finished. */
export async function tournamentsOf(db: Database, playerId: string): Promise<TournamentSummary[]> {
  const rows = await ownQuery(db).all({ playerId, since: Date.now() - NEWS_FOR });
  return rows.map(toSummary).sort(unfinishedFirst);
}

/** Those that are open or in play, and then the latest to have been won. */
export async function tournamentsIn(db: Database, clubId: string): Promise<TournamentSummary[]> {
  const inClub = eq(tournaments.clubId, clubId);
  const wasPlayed = sql`NOT ${tournaments.summary} ->> 'cancelled'`;
  const lists = await Promise.all([
    summaries(db, and(inClub, eq(tournaments.finishedAt, 0)), LIMITS.tournamentsEach),
    summaries(db, and(inClub, gt(tournaments.finishedAt, 0), wasPlayed), PAST_IN_CLUB),
  ]);
  return lists.flat();
}

export const winsOf = (db: Database, playerId: string): Promise<TournamentSummary[]> =>
  summaries(db, eq(tournaments.winnerId, playerId), WINS);

/** How many unfinished tournaments the player runs or is in, besides this one. */
export const countUnfinished = (db: Database, playerId: string, besides: string): Promise<number> =>
  db.$count(
    entries,
    and(eq(entries.playerId, playerId), eq(entries.finishedAt, 0), ne(entries.tournamentId, besides)),
  );

/** The ids of the tournaments that hold a player's name, in order. */
export async function tournamentIdsAfter(
  db: Database,
  playerId: string,
  after: string,
  most: number,
): Promise<string[]> {
  const rows = await db
    .select({ id: entries.tournamentId })
    .from(entries)
    .where(and(eq(entries.playerId, playerId), gt(entries.tournamentId, after)))
    .orderBy(entries.tournamentId)
    .limit(most);
  return rows.map(({ id }) => id);
}

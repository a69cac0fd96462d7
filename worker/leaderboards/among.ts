// A leaderboard cut down to some people, who are few enough to be sorted here.
import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { ok, type Result } from "#lib/result.ts";
import { type Database, listOf } from "../db/database.ts";
import { bests, opponents, players, ratings, scores } from "../db/schema.ts";
import { type Best, PAGE, readMark, toPage } from "./entries.ts";
import { fromSortKey, toSortKey } from "./leaderboards.ts";
import { periodName, scoreDay } from "./periods.ts";
import { isProvisional, points } from "./ratings.ts";
import { type Scope, within } from "./reading.ts";
import type { LeaderboardPage } from "./schemas.ts";

const OPPONENTS = 50;

type Key = Pick<Best, "sortKey" | "tiebreak" | "at" | "playerId">;

const byStanding = (a: Key, b: Key) => a.sortKey - b.sortKey || a.tiebreak - b.tiebreak;
const inOrder = (a: Key, b: Key) =>
  byStanding(a, b) || a.at - b.at || Number(a.playerId > b.playerId) - Number(a.playerId < b.playerId);

async function pageOf(
  db: Database,
  scope: Scope,
  found: Best[],
  playerId: string,
  cursor?: string,
): Promise<Result<LeaderboardPage>> {
  const from = readMark(cursor);
  if (!from.ok) return from;
  const all = found.toSorted(inOrder);
  const [sortKey = Number.NEGATIVE_INFINITY, tiebreak = 0, at = 0, lastId = ""] = from.value ?? [];
  const shown = all
    .filter((best) => inOrder(best, { sortKey, tiebreak, at, playerId: lastId }) > 0)
    .slice(0, PAGE + 1);
  const ids = shown.slice(0, PAGE).map((best) => best.playerId);
  const names = await db
    .select({ id: players.id, name: players.name })
    .from(players)
    .where(inArray(players.id, ids));
  const rows = shown.map((best) => ({
    best,
    name: names.find(({ id }) => id === best.playerId)?.name ?? "",
  }));

  const own = all.find((best) => best.playerId === playerId);
  const rank = own ? 1 + all.filter((best) => byStanding(best, own) < 0).length : 0;
  const you = own && {
    ...fromSortKey(scope.board, own.sortKey),
    rank,
    topPercent: Math.ceil((100 * rank) / all.length),
    tableId: own.tableId,
  };
  return ok({ ...toPage(scope.board, rows, from.value), you: you ?? null });
}

/** A player and their last 50 opponents. */
export async function readAmongOpponents(
  db: Database,
  scope: Scope,
  playerId: string,
  cursor?: string,
): Promise<Result<LeaderboardPage>> {
  const met = db
    .select({ id: opponents.opponentId })
    .from(opponents)
    .where(eq(opponents.playerId, playerId))
    .orderBy(desc(opponents.lastAt))
    .limit(OPPONENTS)
    .as("met");
  const [theirs, own] = await Promise.all([
    // A cross join makes SQLite look each opponent up, and not walk the whole board.
    db
      .select({ best: bests })
      .from(met)
      .crossJoin(bests)
      .where(and(within(scope), eq(bests.playerId, met.id))),
    db
      .select()
      .from(bests)
      .where(and(within(scope), eq(bests.playerId, playerId))),
  ]);
  return pageOf(db, scope, [...theirs.map(({ best }) => best), ...own], playerId, cursor);
}

/** What `bests` would hold of players who keep off the public leaderboards. */
async function unlistedBests(db: Database, { board, period, day }: Scope, ids: string[]): Promise<Best[]> {
  if (ids.length === 0) return [];
  if (board.unit === "rating") {
    const newest = sql`(${ratings.playerId}, ${ratings.board}, ${ratings.games}) IN (SELECT value, ${board.id},
      (SELECT max(games) FROM ${ratings} WHERE player_id = value AND board = ${board.id}) FROM ${listOf(ids)})`;
    return (await db.select().from(ratings).where(newest)).map((row) => {
      const sortKey = toSortKey(board, points(row.mu), isProvisional(row));
      return { ...row, sortKey, tiebreak: 0, opensAt: 0 };
    });
  }
  const inPeriod = sql`${periodName(period, scoreDay)} = ${periodName(period, day)}`;
  const rows = await db
    .select()
    .from(scores)
    .where(
      and(
        inArray(scores.playerId, listOf(ids)),
        eq(scores.board, board.id),
        eq(scores.removed, false),
        inPeriod,
      ),
    );
  // A later entry replaces an earlier one, so the worst go first.
  return [
    ...new Map(
      rows
        .sort(inOrder)
        .reverse()
        .map((row) => [row.playerId, row]),
    ).values(),
  ];
}

/** These people, those who keep off the public leaderboards included. */
export async function readAmong(
  db: Database,
  scope: Scope,
  people: { playerId: string; hidden: boolean }[],
  playerId: string,
  cursor?: string,
): Promise<Result<LeaderboardPage>> {
  const idsOf = (hidden: boolean) => people.flatMap((one) => (one.hidden === hidden ? one.playerId : []));
  const [listed, unlisted] = await Promise.all([
    db
      .select({ best: bests })
      .from(sql`json_each(${JSON.stringify(idsOf(false))}) AS person`)
      .crossJoin(bests)
      .where(and(within(scope), eq(bests.playerId, sql`person.value`))),
    unlistedBests(db, scope, idsOf(true)),
  ]);
  return pageOf(db, scope, [...listed.map(({ best }) => best), ...unlisted], playerId, cursor);
}

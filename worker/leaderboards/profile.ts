import { and, eq, sql } from "drizzle-orm";
import { ok, type Result, refuse } from "#lib/result.ts";
import { readToday } from "../calendar/stored.ts";
import type { Database } from "../db/database.ts";
import { bests, opponents, players, scores } from "../db/schema.ts";
import { openTable } from "./entries.ts";
import { readLadder } from "./ladder.ts";
import { findLeaderboard, fromSortKey, leaderboards } from "./leaderboards.ts";
import { isProvisional, ledgerOf, points } from "./ratings.ts";
import type { Profile } from "./schemas.ts";
import { streaksOf } from "./streaks.ts";

/** Games on each rating's chart. */
const HISTORY = 50;

/** Someone who keeps off the leaderboards has no rows in `bests`. SQLite takes the other columns from the least row. */
const unlistedBests = (db: Database, playerId: string) =>
  db
    .select({
      board: scores.board,
      sortKey: sql<number>`min(${scores.sortKey})`,
      tableId: scores.tableId,
      opensAt: scores.opensAt,
    })
    .from(scores)
    .where(and(eq(scores.playerId, playerId), eq(scores.removed, false)))
    .groupBy(scores.board);

async function bestsOf(db: Database, playerId: string, hidden: boolean): Promise<Profile["bests"]> {
  const listed = and(eq(bests.playerId, playerId), eq(bests.period, "all"));
  const rows = await (hidden ? unlistedBests(db, playerId) : db.select().from(bests).where(listed));
  const dailies = rows.flatMap(({ board }) => (findLeaderboard(board)?.daily ? board : []));
  const streaks = await streaksOf(db, playerId, dailies, await readToday(db));
  return leaderboards.flatMap((board) =>
    rows
      .filter((row) => row.board === board.id && board.unit !== "rating")
      .map((row) => ({
        board: board.id,
        value: fromSortKey(board, row.sortKey).value,
        ...openTable(row),
        ...(board.daily && { streak: streaks[dailies.indexOf(board.id)] }),
      })),
  );
}

async function ratingsOf(db: Database, playerId: string): Promise<Profile["ratings"]> {
  const rated = leaderboards.filter(({ unit }) => unit === "rating");
  const ledgers = await Promise.all(rated.map(({ id }) => ledgerOf(db, playerId, id, HISTORY)));
  return ledgers.flatMap((ledger) => {
    const [last] = ledger;
    if (!last) return [];
    const history = ledger
      .toReversed()
      .map(({ at, tableId, muBefore, mu }) => ({ at, tableId, before: points(muBefore), after: points(mu) }));
    return [
      {
        board: last.board,
        value: points(last.mu),
        provisional: isProvisional(last),
        games: last.games,
        history,
      },
    ];
  });
}

/** Of someone who keeps off the boards, others see only the name and their own record against them. */
export async function readProfile(
  db: Database,
  playerId: string,
  viewerId: string | undefined,
): Promise<Result<Omit<Profile, "invitable" | "blocked">>> {
  const [[player], [met]] = await db.batch([
    db
      .select()
      .from(players)
      .where(and(eq(players.id, playerId), eq(players.banned, false))),
    db
      .select()
      .from(opponents)
      .where(and(eq(opponents.playerId, viewerId ?? ""), eq(opponents.opponentId, playerId))),
  ]);
  if (!player) return refuse("not-found", "account.no-player");
  const { id, name, createdAt, hidden } = player;
  const shown = !hidden || viewerId === id;
  const [best, rated, ladder] = shown
    ? await Promise.all([bestsOf(db, id, hidden), ratingsOf(db, id), readLadder(db, id)])
    : [[], [], []];
  const record = met ? { wins: met.wins, draws: met.draws, losses: met.losses } : null;
  return ok({ player: { id, name }, createdAt, hidden, bests: best, ratings: rated, ladder, record });
}

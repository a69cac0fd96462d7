import { sql } from "drizzle-orm";
import { rating } from "openskill";
import { type Database, listOf } from "../db/database.ts";
import { ratings } from "../db/schema.ts";
import { ratingLeaderboardId } from "../leaderboards/leaderboards.ts";

/** Looks up these players' ratings at a game, in one query. Anyone without one has a newcomer's. */
export async function readRatings(
  db: Database,
  game: string,
  playerIds: string[],
): Promise<(playerId: string | null) => number> {
  const rows = await db.all<{ id: string; mu: number | null }>(
    sql`SELECT value AS id, (SELECT mu FROM ${ratings} WHERE player_id = value AND board = ${ratingLeaderboardId(game)}
      ORDER BY games DESC LIMIT 1) AS mu FROM ${listOf(playerIds)}`,
  );
  const found = new Map<string | null, number | null>(rows.map(({ id, mu }) => [id, mu]));
  return (playerId) => found.get(playerId) ?? rating().mu;
}

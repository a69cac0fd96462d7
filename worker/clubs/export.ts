import { eq, sql } from "drizzle-orm";
import type { Database } from "../db/database.ts";
import { clubs, clubTallies, members } from "../db/schema.ts";

/** A player's clubs, each with their points, games and wins of all time, today's dailies included. */
export const exportClubs = (db: Database, playerId: string) =>
  db
    .select({
      id: clubs.id,
      name: clubs.name,
      role: members.role,
      joinedAt: members.joinedAt,
      totals: sql`${clubTallies.tally} -> '$.totals.all' -> ('$."' || ${members.alias} || '"')`.mapWith(
        (text) => {
          const [points, played, won] = JSON.parse(text) as number[];
          return { points, played, won };
        },
      ),
    })
    .from(members)
    .innerJoin(clubs, eq(clubs.id, members.clubId))
    .leftJoin(clubTallies, eq(clubTallies.clubId, members.clubId))
    .where(eq(members.playerId, playerId));

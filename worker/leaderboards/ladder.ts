import { eq, sql } from "drizzle-orm";
import type { Database, Statement } from "../db/database.ts";
import { ladder, players } from "../db/schema.ts";
import type { Rungs } from "./schemas.ts";

export const readLadder = (db: Database, playerId: string): Promise<Rungs> =>
  db.select({ game: ladder.game, level: ladder.level }).from(ladder).where(eq(ladder.playerId, playerId));

/** Safe to repeat, and to do in any order. */
export const climb = (db: Database, { playerId, game, level }: typeof ladder.$inferSelect): Statement =>
  db
    .insert(ladder)
    .select(sql`SELECT id, ${game}, ${level} FROM ${players} WHERE id = ${playerId}`)
    .onConflictDoUpdate({
      target: [ladder.playerId, ladder.game],
      set: { level },
      setWhere: sql`level < excluded.level`,
    });

export const forgetLadder = (db: Database, playerId: string): Statement =>
  db.delete(ladder).where(eq(ladder.playerId, playerId));

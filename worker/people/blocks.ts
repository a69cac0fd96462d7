import { and, eq, inArray, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { type Database, listOf, type Statement } from "../db/database.ts";
import { blocks, players } from "../db/schema.ts";
import type { Player } from "../players/schemas.ts";

export const blockedBy = (db: Database, playerId: string): Promise<Player[]> =>
  db
    .select({ id: players.id, name: players.name })
    .from(blocks)
    .innerJoin(players, eq(players.id, blocks.blockedId))
    .where(eq(blocks.playerId, playerId));

/** Whether neither has blocked the other. */
export const neitherBlocks = (one: string, other: SQLWrapper): SQL =>
  sql`NOT EXISTS (SELECT 1 FROM ${blocks} WHERE player_id = ${one} AND blocked_id = ${other})
      AND NOT EXISTS (SELECT 1 FROM ${blocks} WHERE player_id = ${other} AND blocked_id = ${one})`;

/** Those of these players who have not blocked this one. */
export async function notBlocking(db: Database, playerId: string, ids: string[]): Promise<string[]> {
  const rows = await db
    .select()
    .from(blocks)
    .where(and(inArray(blocks.playerId, listOf(ids)), eq(blocks.blockedId, playerId)));
  return ids.filter((id) => !rows.some((row) => row.playerId === id));
}

export async function block(db: Database, playerId: string, blockedId: string): Promise<Result<void>> {
  if (blockedId === playerId) return refuse("invalid", "people.block-yourself");
  const [exists, count] = await Promise.all([
    db.$count(players, eq(players.id, blockedId)),
    db.$count(blocks, and(eq(blocks.playerId, playerId), sql`blocked_id <> ${blockedId}`)),
  ]);
  if (!exists) return refuse("not-found", "account.no-player");
  if (count >= LIMITS.blocks) return refuse("not-allowed", "people.too-many-blocks", { most: LIMITS.blocks });
  await db.insert(blocks).values({ playerId, blockedId }).onConflictDoNothing();
  return ok(undefined);
}

export const unblock = (db: Database, playerId: string, blockedId: string): Statement =>
  db.delete(blocks).where(and(eq(blocks.playerId, playerId), eq(blocks.blockedId, blockedId)));

export const forgetBlocks = (db: Database, playerId: string): Statement =>
  db.delete(blocks).where(or(eq(blocks.playerId, playerId), eq(blocks.blockedId, playerId)));

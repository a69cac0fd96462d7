import { and, count, desc, eq, inArray, max, ne, not } from "drizzle-orm";
import { z } from "zod";
import { language } from "#games/contract/schemas.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { type Database, listOf, type Statement } from "../db/database.ts";
import { disputes, players, wordChanges } from "../db/schema.ts";
import { fromKey } from "./keys.ts";

const LISTED = 50;

export const disputedWord = z.object({
  word: z.string(),
  language: language.optional().describe("Left out for English."),
  players: z.int().describe("How many have disputed it."),
  lastAt: z.number(),
});

/** Takes a word's key. Each player counts once for a word. One that the operator has added since needs no dispute. */
export async function dispute(db: Database, playerId: string, word: string): Promise<Result<void>> {
  const [others, added] = await Promise.all([
    db.$count(disputes, and(eq(disputes.playerId, playerId), ne(disputes.word, word))),
    db.$count(wordChanges, and(eq(wordChanges.word, word), eq(wordChanges.added, true))),
  ]);
  if (others >= LIMITS.disputes)
    return refuse("rate-limit", "words.too-many-disputes", { most: LIMITS.disputes });
  if (!added) await db.insert(disputes).values({ playerId, word, at: Date.now() }).onConflictDoNothing();
  return ok(undefined);
}

/** The most disputed first. Banned players are not counted. */
export async function listDisputes(db: Database): Promise<z.infer<typeof disputedWord>[]> {
  const rows = await db
    .select({ word: disputes.word, players: count(), lastAt: max(disputes.at).mapWith(Number) })
    .from(disputes)
    .innerJoin(players, eq(players.id, disputes.playerId))
    .where(not(players.banned))
    .groupBy(disputes.word)
    .orderBy(desc(count()), desc(max(disputes.at)))
    .limit(LISTED);
  return rows.map((row) => ({ ...row, ...fromKey(row.word) }));
}

export const settleDisputes = (db: Database, keys: string[]): Statement =>
  db.delete(disputes).where(inArray(disputes.word, listOf(keys)));

export async function disputesBy(db: Database, playerId: string) {
  const rows = await db.select().from(disputes).where(eq(disputes.playerId, playerId));
  return rows.map(({ word, at }) => ({ ...fromKey(word), at }));
}

export const forgetDisputes = (db: Database, playerId: string): Statement =>
  db.delete(disputes).where(eq(disputes.playerId, playerId));

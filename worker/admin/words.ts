import { inArray, sql } from "drizzle-orm";
import { atomically, type Database } from "../db/database.ts";
import { wordChanges } from "../db/schema.ts";
import { settleDisputes } from "../dictionary/disputes.ts";

/** Takes words' keys. `reset` forgets a change, leaving the word as the built-in dictionary has it. */
export function changeWords(
  db: Database,
  change: Record<"add" | "delete" | "reset", string[]>,
): Promise<void> {
  const each = (words: string[]) => sql`json_each(${JSON.stringify(words)})`;
  const mark = (words: string[], added: boolean) =>
    db
      .insert(wordChanges)
      .select(sql`SELECT value, ${Number(added)} FROM ${each(words)} WHERE TRUE`)
      .onConflictDoUpdate({ target: wordChanges.word, set: { added } });
  return atomically(db, [
    db.delete(wordChanges).where(inArray(wordChanges.word, sql`(SELECT value FROM ${each(change.reset)})`)),
    mark(change.add, true),
    mark(change.delete, false),
    settleDisputes(db, [...change.add, ...change.delete]),
  ]);
}

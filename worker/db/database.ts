import { type Placeholder, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { migrate } from "./migrate.ts";

export type Database = DrizzleD1Database;
export type Statement = BatchItem<"sqlite">;

// Only finished work is remembered: a promise shared between requests dies with the request that made it.
const opened = new WeakMap<D1Database, Database>();

export async function openDatabase(d1: D1Database): Promise<Database> {
  const known = opened.get(d1);
  if (known) return known;
  await migrate(d1);
  const db = drizzle(d1);
  opened.set(d1, db);
  return db;
}

/** A query whose SQL is written only once. Writing it each time took half of the Worker's CPU for Home. */
export function prepared<Query>(write: (db: Database) => { prepare(): Query }): (db: Database) => Query {
  const written = new WeakMap<Database, Query>();
  return (db) => {
    const query = written.get(db) ?? write(db).prepare();
    written.set(db, query);
    return query;
  };
}

/** A list as a subquery. It binds one value however long it is, and D1 binds at most 100. A placeholder takes it as JSON. */
export const listOf = (values: string[] | Placeholder): SQL =>
  sql`(SELECT value FROM json_each(${Array.isArray(values) ? JSON.stringify(values) : values}))`;

/** All of the statements or none, in one round trip. A batch is the only transaction that D1 has. */
export async function atomically(db: Database, [first, ...rest]: Statement[]): Promise<void> {
  if (first) await db.batch([first, ...rest]);
}

const ATTEMPTS = 8;

const brokeConstraint = (error: unknown): boolean =>
  error instanceof Error && (error.message.includes("constraint failed") || brokeConstraint(error.cause));

/**
 * For a change that is worked out from what D1 holds. Its statements must break a constraint if someone else has
 * changed that meanwhile. It is then planned afresh, a few times, before the failure is left to the caller.
 */
export async function optimistically(db: Database, plan: () => Promise<Statement[]>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await atomically(db, await plan());
    } catch (error) {
      if (attempt === ATTEMPTS || !brokeConstraint(error)) throw error;
      await scheduler.wait(Math.random() * 40 * attempt);
    }
  }
}

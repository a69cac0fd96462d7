import { eq, sql } from "drizzle-orm";
import { type Database, prepared } from "./database.ts";
import { settings } from "./schema.ts";

/** The setting that exists only while a restore is under way. */
export const RESTORING = "restoring";

const settingQuery = prepared((db) =>
  db
    .select()
    .from(settings)
    .where(eq(settings.name, sql.placeholder("name"))),
);

export async function readSetting(db: Database, name: string): Promise<string | undefined> {
  const [row] = await settingQuery(db).all({ name });
  return row?.value;
}

export async function writeSetting(db: Database, name: string, value: string): Promise<void> {
  await db
    .insert(settings)
    .values({ name, value })
    .onConflictDoUpdate({ target: settings.name, set: { value } });
}

/** A key of this install, made on first use. If two requests race to make it, both get the one that won. */
export async function installKey(
  db: Database,
  name: string,
  make: () => string | Promise<string>,
): Promise<string> {
  const known = await readSetting(db, name);
  if (known !== undefined) return known;
  await db
    .insert(settings)
    .values({ name, value: await make() })
    .onConflictDoNothing();
  return installKey(db, name, make);
}

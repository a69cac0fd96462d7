import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

/** The file in which Miniflare keeps D1. Open it only while the server is down. */
export function openD1(data) {
  const [file] = globSync("d1/**/*.sqlite", { cwd: data }).filter(
    (name) => !name.endsWith("metadata.sqlite"),
  );
  const db = new DatabaseSync(join(data, file));
  db.exec("PRAGMA busy_timeout = 5000");
  return db;
}

export const OUTAGE = "D1 is down";

/**
 * Makes D1 fail every delivery from a table, and gives a function that ends this. The file cannot be changed
 * again once the server is up, so the sign that the trigger waits for is a new name for the site.
 */
export function breakD1(data, operator) {
  const db = openD1(data);
  const name = `Mended ${Date.now()}`;
  db.exec(`DROP TRIGGER IF EXISTS outage;
    CREATE TRIGGER outage BEFORE INSERT ON tables WHEN NOT EXISTS (SELECT 1 FROM settings WHERE instr(value, '${name}'))
    BEGIN SELECT RAISE(ABORT, '${OUTAGE}'); END`);
  db.close();
  return () => operator.call("PATCH", "/admin/site", { name });
}

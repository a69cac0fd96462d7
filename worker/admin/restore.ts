import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { parse, parseJson } from "#lib/parse.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { atomically, type Database, openDatabase } from "../db/database.ts";
import { adminLog, players, results, settings, usage } from "../db/schema.ts";
import { RESTORING, writeSetting } from "../db/settings.ts";
import type { Env } from "../env.ts";
import { progressOf } from "../restoring/progress.ts";
import { type Dump, dumpSchema, pieceSchema } from "../table/backup/dump.ts";
import type { Accounts } from "../table/backup/restoring.ts";
import { callTable } from "../table/call.ts";
import { MATCHES, NEEDS, NO_PART, parts, TOURNAMENTS } from "./backup.ts";
import type { RestoredGames } from "./mending/games.ts";
import { mend } from "./mending/mend.ts";
import { logLine } from "./overview.ts";
import { restoreTournaments } from "./tournaments.ts";

export const stepRequest = z.strictObject({
  step: z.int().min(0),
  part: z.string(),
  items: z.array(z.unknown()).max(250),
  more: z.boolean().optional().describe("The rest of this step's items follow in further requests."),
});

const named = z.array(z.looseObject({ playerId: z.string().nullable() })).catch([]);

const setting = z.object({ name: z.string(), value: z.string() });

const NOT_BEGUN = refuse("not-allowed", "operator.not-restoring");

/** The log keeps the start of the backup's hash, for an operator who never heard that the restore had ended. */
const RESTORED = "Restored a backup";
const shortId = (backup: string) => backup.slice(0, 12);

/** Begins on an install with no players, or says how far this same backup had got. */
export async function beginRestore(
  db: Database,
  backup: string,
  needs: string[],
): Promise<Result<{ done: number }>> {
  if (!needs.every((name) => NEEDS.includes(name))) {
    return refuse("not-allowed", "operator.backup-too-new");
  }
  const progress = await progressOf(db);
  if (progress) {
    return progress.backup === backup
      ? ok({ done: progress.done })
      : refuse("not-allowed", "operator.other-restore");
  }
  if ((await db.select({ id: players.id }).from(players).limit(1)).length > 0) {
    const isDone = and(eq(adminLog.action, RESTORED), eq(adminLog.subject, shortId(backup)));
    const wasRestored = (await db.$count(adminLog, isDone)) > 0;
    return refuse("not-allowed", wasRestored ? "operator.already-restored" : "operator.not-empty");
  }
  // Results outlive their players, and would stop a game that the backup has in play from ever being counted.
  await db.delete(results);
  await writeSetting(db, RESTORING, JSON.stringify({ backup, done: 0 }));
  return ok({ done: 0 });
}

async function restoreRows(env: Env, name: string, items: unknown[]): Promise<Result<void>> {
  const part = parts.find((one) => one.name === name);
  if (!part) return NO_PART;
  const cells = z.partialRecord(z.enum(part.columns), z.union([z.string(), z.number(), z.null()]));
  // Any other row that lacks a column is ignored, but a setting replaces one.
  const row = name === "settings" ? cells.and(setting) : cells;
  const rows = parse<z.infer<typeof cells>[]>(z.array(row), items, ["items"]);
  if (!rows.ok) return rows;
  // A backup from an older release lacks newer columns, which then take their defaults.
  const columns = part.columns.filter((column) => rows.value[0]?.[column] !== undefined);
  if (columns.length === 0) return ok(undefined);
  const kept = rows.value.filter((row) => name !== "settings" || row.name !== RESTORING);
  // The backup's keys replace any that this install has made for itself.
  const insert = `INSERT OR ${name === "settings" ? "REPLACE" : "IGNORE"} INTO ${name} (${columns})`;
  const select = `SELECT ${columns.map((column) => `value ->> '${column}'`)} FROM json_each(?)`;
  await env.DB.prepare(`${insert} ${select}`).bind(JSON.stringify(kept)).run();
  return ok(undefined);
}

/** Everyone whom these tables name, as the restored players have them. */
async function accountsAt(db: Database, dumps: Dump[]): Promise<Accounts> {
  const ids = dumps
    .flatMap(({ record }) => [
      ...named.parse(record.people),
      ...named.parse(record.claims),
      ...named.parse(record.reserved),
    ])
    .flatMap(({ playerId }) => playerId ?? []);
  const found = await db
    .select()
    .from(players)
    .where(inArray(players.id, sql`(SELECT value FROM json_each(${JSON.stringify(ids)}))`));
  return Object.fromEntries([
    ...ids.map((id) => [id, null]),
    ...found.map(({ id, name, banned }) => [id, { name, banned, deviceIds: [] }]),
  ]);
}

async function restoreMatches(env: Env, games: RestoredGames, items: unknown[]): Promise<Result<void>> {
  const read = parse(z.array(z.union([dumpSchema, pieceSchema])), items, ["items"]);
  if (!read.ok) return read;
  for (const piece of read.value.filter((item) => "piece" in item)) {
    await callTable(env, piece.table, (table) => table.restorePiece(piece));
  }
  const dumps = read.value.filter((item) => "origin" in item);
  const accounts = await accountsAt(await openDatabase(env.DB), dumps);
  const restored = await Promise.all(
    dumps.map((dump) => callTable(env, dump.origin.id, (table) => table.restore(dump, accounts))),
  );
  games.keep(restored.flatMap((result) => (result.ok && result.value) || []));
  return restored.find((result) => !result.ok) ?? ok(undefined);
}

function restorePart(env: Env, games: RestoredGames, part: string, items: unknown[]): Promise<Result<void>> {
  if (part === MATCHES) return restoreMatches(env, games, items);
  return part === TOURNAMENTS ? restoreTournaments(env, items) : restoreRows(env, part, items);
}

/** Safe to repeat. */
export async function restoreStep(env: Env, games: RestoredGames, body: string): Promise<Result<void>> {
  const json = parseJson(body.trim() || "{}");
  const request = json.ok ? parse(stepRequest, json.value) : json;
  if (!request.ok) return request;
  const { step, part, items, more } = request.value;
  const db = await openDatabase(env.DB);
  const progress = await progressOf(db);
  if (!progress) return NOT_BEGUN;
  if (step > progress.done) return refuse("invalid", "operator.wrong-step", { step: progress.done });
  const restored = await restorePart(env, games, part, items);
  if (restored.ok && step === progress.done && !more)
    await writeSetting(db, RESTORING, JSON.stringify({ ...progress, done: step + 1 }));
  return restored;
}

/** Opens the site once D1 agrees with the tables. False if it must be called again. */
export async function finishRestore(env: Env, games: RestoredGames): Promise<Result<boolean>> {
  const db = await openDatabase(env.DB);
  const progress = await progressOf(db);
  if (!progress) return NOT_BEGUN;
  if (!(await mend(db, games.all()))) return ok(false);
  await atomically(db, [
    // The triggers have counted everything restored as new use.
    db.delete(usage),
    db.delete(settings).where(eq(settings.name, RESTORING)),
    logLine(db, RESTORED, shortId(progress.backup)),
  ]);
  await games.clear();
  return ok(true);
}

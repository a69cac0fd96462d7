import { getTableConfig, type SQLiteTable } from "drizzle-orm/sqlite-core";
import { z } from "zod";
import { readCursor, writeCursor } from "#lib/cursor.ts";
import { sizeOf } from "#lib/json-stream.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { migrations } from "../db/migrations.ts";
import * as schema from "../db/schema.ts";
import type { Env } from "../env.ts";
import type { Dump, Piece } from "../table/backup/dump.ts";
import { callTable } from "../table/call.ts";
import { FORMAT } from "../table/storage/formats.ts";
import { readTournaments } from "./tournaments.ts";

const ROWS_A_PAGE = 250;
/** Within the 50 calls that one request may make on the Free plan. */
const TABLES_A_PAGE = 20;

/** The parts of a backup that hold Durable Objects: tables, and tournaments. */
export const MATCHES = "matches";
export const TOURNAMENTS = "tournaments";

/**
 * What a backup holds, in the order that it is read, each with the columns that it is paged by. A game may
 * go on meanwhile, so each part is read after those that it explains: results after the ledger, tables after
 * results, scores and tournaments, and the operator's log and the players last. A restore mends the earlier parts from the later.
 * The indexes of tables and tournaments, the lobby, the counts, streaks and the clubs' tallies are left out, since the restored objects and triggers rebuild them.
 */
const PARTS: [table: SQLiteTable | string, key: string[]][] = [
  [schema.settings, ["name"]],
  [schema.wordChanges, ["word"]],
  [schema.ratings, ["player_id", "board", "games"]],
  [schema.opponents, ["player_id", "opponent_id"]],
  [schema.results, ["table_id"]],
  [schema.bests, ["player_id", "period", "board"]],
  [schema.scores, ["player_id", "board", "table_id", "sort_key"]],
  [schema.ladder, ["player_id", "game"]],
  [schema.clubDays, ["club_id", "day"]],
  [TOURNAMENTS, ["id"]],
  [MATCHES, ["id"]],
  [schema.clubs, ["id"]],
  [schema.clubInvites, ["code"]],
  [schema.members, ["club_id", "player_id"]],
  [schema.clubRemovals, ["player_id", "club_id"]],
  [schema.blocks, ["player_id", "blocked_id"]],
  [schema.disputes, ["player_id", "word"]],
  [schema.adminLog, ["at", "id"]],
  [schema.players, ["id"]],
  [schema.devices, ["token_hash"]],
  [schema.signInCodes, ["code_hash"]],
  [schema.subscriptions, ["player_id", "device_id"]],
];

export const parts = PARTS.map(([table, key]) => {
  const config = typeof table === "string" ? undefined : getTableConfig(table);
  return { name: config?.name ?? String(table), key, columns: config?.columns.map(({ name }) => name) ?? [] };
});

export const NO_PART = refuse("not-found", "operator.no-part");

/** What an install must have to restore this one's backups. A release refuses a name that it does not know. */
export const NEEDS = [...Object.keys(migrations), `table-format-${FORMAT}`];

export interface BackupPage {
  items: unknown[];
  cursor: string | null;
}

/** The last table read; and if only some of it was, the next piece and the position that it follows. */
const tableCursor = z.union([z.tuple([z.string()]), z.tuple([z.string(), z.int().min(1), z.int()])]);

/** A table that was removed between two of its pieces ends with an empty one. */
async function readTable(env: Env, id: string, piece = 0, after = 0): Promise<Result<Dump | Piece | null>> {
  const dump = await callTable(env, id, (table) => table.dump(piece, after));
  if (dump.ok) return dump;
  if (dump.error.code === "no-such-table") return ok(piece > 0 ? { table: id, piece, log: null } : null);
  return refuse("not-allowed", "operator.damaged-table", { table: id });
}

/** A page ends with a piece, or with the table that fills it. */
async function readTables(env: Env, cursor?: string): Promise<Result<BackupPage>> {
  const place = cursor ? readCursor(tableCursor, cursor) : ok([""] as const);
  if (!place.ok) return place;
  const [last, piece, after] = place.value;
  const query = env.DB.prepare(`SELECT id FROM tables WHERE id > ? ORDER BY id LIMIT ${TABLES_A_PAGE}`);
  const ids = piece ? [last] : (await query.bind(last).raw<[string]>()).flat();
  const items: unknown[] = [];
  let size = 0;
  for (const id of ids) {
    const read = await readTable(env, id, piece, after);
    if (!read.ok) return read;
    const item = read.value;
    if (item) items.push(item);
    if (item && "piece" in item && item.log) {
      return ok({ items, cursor: writeCursor([id, item.piece + 1, item.log.at(-1)?.[0]]) });
    }
    size += sizeOf(JSON.stringify(item));
    if (piece || size >= LIMITS.backupPage || id === ids[TABLES_A_PAGE - 1]) {
      return ok({ items, cursor: writeCursor([id]) });
    }
  }
  return ok({ items, cursor: null });
}

/** Rows go by their SQL names, untouched by Drizzle, so that a backup outlasts changes to the code. */
export async function readPart(env: Env, name: string, cursor?: string): Promise<Result<BackupPage>> {
  if (name === MATCHES) return readTables(env, cursor);
  if (name === TOURNAMENTS) return readTournaments(env, cursor);
  const part = parts.find((one) => one.name === name);
  if (!part) return NO_PART;
  const after = cursor
    ? readCursor(z.array(z.union([z.string(), z.number()])).length(part.key.length), cursor)
    : ok([]);
  if (!after.ok) return after;
  const where = after.value.length > 0 ? `WHERE (${part.key}) > (${part.key.map(() => "?")})` : "";
  const { results } = await env.DB.prepare(
    `SELECT * FROM ${name} ${where} ORDER BY ${part.key} LIMIT ${ROWS_A_PAGE}`,
  )
    .bind(...after.value)
    .all();
  let size = 0;
  const fullAt = results.findIndex((row) => {
    size += sizeOf(JSON.stringify(row));
    return size >= LIMITS.backupPage;
  });
  const last = results[fullAt < 0 ? ROWS_A_PAGE - 1 : fullAt];
  const items = fullAt < 0 ? results : results.slice(0, fullAt + 1);
  return ok({ items, cursor: last ? writeCursor(part.key.map((column) => last[column])) : null });
}

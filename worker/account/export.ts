import { eq } from "drizzle-orm";
import { readCursor, writeCursor } from "#lib/cursor.ts";
import type { JsonStream } from "#lib/json-stream.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result } from "#lib/result.ts";
import { callMeter } from "../allowance/allowance.ts";
import { exportClubs } from "../clubs/export.ts";
import type { Database } from "../db/database.ts";
import { clubRemovals, opponents, players, ratings, scores } from "../db/schema.ts";
import type { Env } from "../env.ts";
import { FIRST_KEY, seatKey, seatKeysAfter } from "../inbox/inbox.ts";
import { findLeaderboard, fromSortKey } from "../leaderboards/leaderboards.ts";
import { subscriptionsOf } from "../notices/subscriptions.ts";
import { blockedBy } from "../people/blocks.ts";
import { listDevices } from "../players/devices.ts";
import { callTable } from "../table/call.ts";

/** With the queries of the first page, within the 50 calls that one request may make on the Free plan. */
const TABLES_A_PAGE = 35;

export type ExportPage = { tables: unknown[]; cursor: string | null };

async function dataOf(db: Database, playerId: string) {
  const [[player], devices, pushes, posted, ledger, met, blocked, clubs, removedFrom] = await Promise.all([
    db.select().from(players).where(eq(players.id, playerId)),
    listDevices(db, playerId),
    subscriptionsOf(db, playerId),
    db.select().from(scores).where(eq(scores.playerId, playerId)),
    db.select().from(ratings).where(eq(ratings.playerId, playerId)),
    db.select().from(opponents).where(eq(opponents.playerId, playerId)),
    blockedBy(db, playerId),
    exportClubs(db, playerId),
    db.select({ clubId: clubRemovals.clubId }).from(clubRemovals).where(eq(clubRemovals.playerId, playerId)),
  ]);
  return {
    player,
    devices,
    ratings: ledger,
    opponents: met,
    blocked,
    clubs,
    removedFromClubs: removedFrom.map(({ clubId }) => clubId),
    subscriptions: pushes.map(({ deviceId, endpoint }) => ({ deviceId, endpoint })),
    scores: posted.map(({ board, tableId, sortKey, at, removed }) => {
      const known = findLeaderboard(board);
      return { board, tableId, value: known ? fromSortKey(known, sortKey).value : sortKey, at, removed };
    }),
  };
}

/** Everything held about a player but their secrets. Later pages hold only further tables, fewer if they are large. */
export async function exportPlayer(
  env: Env,
  db: Database,
  playerId: string,
  cursor?: string,
): Promise<Result<JsonStream<ExportPage>>> {
  const after = cursor ? readCursor(seatKey, cursor) : ok(FIRST_KEY);
  if (!after.ok) return after;
  const keys = await seatKeysAfter(db, playerId, after.value, TABLES_A_PAGE);
  const tables: Blob[] = [];
  let [last, size] = [keys[TABLES_A_PAGE - 1], 0];
  for (const key of keys) {
    const table = await callTable(env, key[1], (one) => one.exportFor(playerId));
    if (!table.ok) continue;
    const text = await new Response(table.value).blob();
    tables.push(text);
    size += text.size;
    if (size < LIMITS.backupPage) continue;
    last = key;
    break;
  }
  const rest = {
    ...(!cursor && (await dataOf(db, playerId))),
    ...(!cursor && { usedToday: await callMeter(env, (meter) => meter.usedBy(playerId)) }),
    cursor: last ? writeCursor(last) : null,
  };
  const list = tables.flatMap((table, i) => (i > 0 ? [",", table] : [table]));
  return ok(new Blob([JSON.stringify(rest).slice(0, -1), ',"tables":[', ...list, "]}"]).stream());
}

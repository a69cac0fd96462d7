import { eq } from "drizzle-orm";
import { z } from "zod";
import { readCursor, writeCursor } from "#lib/cursor.ts";
import { type JsonStream, toJsonStream } from "#lib/json-stream.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result } from "#lib/result.ts";
import { callMeter } from "../allowance/allowance.ts";
import { exportClubs } from "../clubs/export.ts";
import type { Database } from "../db/database.ts";
import { clubRemovals, opponents, players, ratings, scores } from "../db/schema.ts";
import { disputesBy } from "../dictionary/disputes.ts";
import type { Env } from "../env.ts";
import { FIRST_KEY, seatKey, seatKeysAfter } from "../inbox/inbox.ts";
import { readLadder } from "../leaderboards/ladder.ts";
import { findLeaderboard, fromSortKey } from "../leaderboards/leaderboards.ts";
import { subscriptionsOf } from "../notices/subscriptions.ts";
import { blockedBy } from "../people/blocks.ts";
import { listDevices } from "../players/devices.ts";
import { callTable } from "../table/call.ts";
import { callTournament } from "../tournaments/call.ts";
import { tournamentIdsAfter } from "../tournaments/listing.ts";

/** With the queries of the first page, within the 50 calls that one request may make on the Free plan. */
const TABLES_A_PAGE = 35;

export type ExportPage = { tables: unknown[]; tournaments?: unknown[]; cursor: string | null };

/** After the last table, or after the last tournament. */
const place = z.union([seatKey, z.tuple([z.string().max(10)])]);

/** A page that follows those of the player's tables. */
async function exportTournaments(
  env: Env,
  db: Database,
  playerId: string,
  after: string,
): Promise<JsonStream<ExportPage>> {
  const ids = await tournamentIdsAfter(db, playerId, after, TABLES_A_PAGE);
  const parts = await Promise.all(ids.map((id) => callTournament(env, id, (one) => one.exportFor(playerId))));
  const last = ids[TABLES_A_PAGE - 1];
  const tournaments = parts.flatMap((part) => (part.ok ? [part.value] : []));
  return toJsonStream({ tables: [], tournaments, cursor: last ? writeCursor([last]) : null });
}

async function dataOf(db: Database, playerId: string) {
  const [[player], devices, pushes, posted, ledger, met, blocked, clubs, removedFrom, ladder, disputes] =
    await Promise.all([
      db.select().from(players).where(eq(players.id, playerId)),
      listDevices(db, playerId),
      subscriptionsOf(db, playerId),
      db.select().from(scores).where(eq(scores.playerId, playerId)),
      db.select().from(ratings).where(eq(ratings.playerId, playerId)),
      db.select().from(opponents).where(eq(opponents.playerId, playerId)),
      blockedBy(db, playerId),
      exportClubs(db, playerId),
      db
        .select({ clubId: clubRemovals.clubId })
        .from(clubRemovals)
        .where(eq(clubRemovals.playerId, playerId)),
      readLadder(db, playerId),
      disputesBy(db, playerId),
    ]);
  return {
    player,
    devices,
    ratings: ledger,
    ladder,
    opponents: met,
    blocked,
    disputes,
    clubs,
    removedFromClubs: removedFrom.map(({ clubId }) => clubId),
    subscriptions: pushes.map(({ deviceId, endpoint, language }) => ({ deviceId, endpoint, language })),
    scores: posted.map(({ board, tableId, sortKey, at, removed }) => {
      const known = findLeaderboard(board);
      return { board, tableId, value: known ? fromSortKey(known, sortKey).value : sortKey, at, removed };
    }),
  };
}

/** Everything held about a player but their secrets. Later pages hold only further tables, fewer if they are large, and then tournaments. */
export async function exportPlayer(
  env: Env,
  db: Database,
  playerId: string,
  cursor?: string,
): Promise<Result<JsonStream<ExportPage>>> {
  const after = cursor ? readCursor(place, cursor) : ok(FIRST_KEY);
  if (!after.ok) return after;
  if (after.value.length === 1) return ok(await exportTournaments(env, db, playerId, after.value[0]));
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
  const hasTournaments = !last && (await tournamentIdsAfter(db, playerId, "", 1)).length > 0;
  const next = last ?? (hasTournaments && [""]);
  const rest = {
    ...(!cursor && (await dataOf(db, playerId))),
    ...(!cursor && { usedToday: await callMeter(env, (meter) => meter.usedBy(playerId)) }),
    cursor: next ? writeCursor(next) : null,
  };
  const list = tables.flatMap((table, i) => (i > 0 ? [",", table] : [table]));
  return ok(new Blob([JSON.stringify(rest).slice(0, -1), ',"tables":[', ...list, "]}"]).stream());
}

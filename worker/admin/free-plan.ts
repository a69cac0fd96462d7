// How much of Cloudflare's Free plan the install is using. A Worker cannot read Cloudflare's own counts, so all
// but the database's size are estimated from tables and moves. docs/deploying.md says where the costs come from.
import type { Limit } from "./schemas.ts";

export interface Activity {
  players: number;
  tables: number;
  moves: number;
}

type Quota = { allowed: number } & Activity;

/** What Free allows each day, and what a new player, a new table and a move each cost, when every move is a visit. */
export const DAILY = {
  "worker-requests": { allowed: 100_000, players: 2, tables: 10, moves: 3 },
  "object-requests": { allowed: 100_000, players: 0, tables: 10, moves: 4 },
  // In GB-seconds. An object counts as 0.128 GB, and is awake for up to two seconds after a change.
  "object-duration": { allowed: 13_000, players: 0, tables: 1, moves: 0.256 },
  "object-rows-read": { allowed: 5_000_000, players: 0, tables: 100, moves: 50 },
  "object-rows-written": { allowed: 100_000, players: 0, tables: 15, moves: 4 },
  "d1-rows-read": { allowed: 5_000_000, players: 10, tables: 200, moves: 250 },
  "d1-rows-written": { allowed: 100_000, players: 5, tables: 25, moves: 2 },
} satisfies Partial<Record<Limit["id"], Quota>>;

const D1_BYTES = 500e6;
const OBJECT_BYTES = 5e9;
/** The budget for a frame of Pool, which `npm run bench -- storage` checks. */
const BYTES_A_TABLE = 40 * 1024;

export const dailyLimits = (day: Activity): Limit[] =>
  (Object.entries(DAILY) as [Limit["id"], Quota][]).map(([id, { allowed, players, tables, moves }]) => ({
    id,
    allowed,
    used: Math.ceil(day.players * players + day.tables * tables + day.moves * moves),
    measured: false,
  }));

/** Each is taken to grow in step with the number of tables. */
export function storageLimits(databaseBytes: number, tables: number, tablesADay: number): Limit[] {
  function limit(id: Limit["id"], allowed: number, used: number, measured: boolean): Limit {
    const growth = tables > 0 ? (used / tables) * tablesADay : 0;
    const daysLeft = growth > 0 ? Math.max(0, Math.floor((allowed - used) / growth)) : null;
    return { id, allowed, used, measured, daysLeft };
  }
  return [
    limit("d1-storage", D1_BYTES, databaseBytes, true),
    limit("object-storage", OBJECT_BYTES, tables * BYTES_A_TABLE, false),
  ];
}

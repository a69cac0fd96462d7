import { z } from "zod";
import { readCursor, writeCursor } from "#lib/cursor.ts";
import { ok, type Result } from "#lib/result.ts";
import type { bests } from "../db/schema.ts";
import { fromSortKey, type Leaderboard } from "./leaderboards.ts";
import type { LeaderboardEntry } from "./schemas.ts";

export const PAGE = 25;

export type Best = Omit<typeof bests.$inferSelect, "band" | "period">;

/** The last entry of a page: its key, its rank, and how many entries have been listed. */
const mark = z.tuple([z.number(), z.number(), z.int(), z.string().max(32), z.int().min(1), z.int().min(1)]);
export type Mark = z.infer<typeof mark>;

export const readMark = (cursor: string | undefined): Result<Mark | undefined> =>
  cursor ? readCursor(mark, cursor) : ok(undefined);

/** A table's id is public only once its replay is. */
export const openTable = ({ opensAt, tableId }: Pick<Best, "opensAt" | "tableId">): { tableId?: string } =>
  opensAt !== null && opensAt <= Date.now() ? { tableId } : {};

type Row = { best: Best; name: string };

/** Ranks rows that follow on from a mark. Equal value and tiebreak share a rank. */
export function rankRows(board: Leaderboard, rows: Row[], from: Mark | undefined) {
  let last = from;
  const entries = rows.map(({ best, name }): LeaderboardEntry => {
    const [sortKey, tiebreak, , , lastRank = 0, listed = 0] = last ?? [];
    const rank = sortKey === best.sortKey && tiebreak === best.tiebreak ? lastRank : listed + 1;
    last = [best.sortKey, best.tiebreak, best.at, best.playerId, rank, listed + 1];
    return {
      rank,
      player: { id: best.playerId, name },
      ...fromSortKey(board, best.sortKey),
      ...(best.tiebreak > 0 && { tiebreak: best.tiebreak }),
      at: best.at,
      ...openTable(best),
    };
  });
  return { entries, last };
}

/** Given one row more than a page, if there are more. */
export function toPage(board: Leaderboard, rows: Row[], from: Mark | undefined) {
  const { entries, last } = rankRows(board, rows.slice(0, PAGE), from);
  return { entries, cursor: last && rows.length > PAGE ? writeCursor(last) : null };
}

import { and, eq } from "drizzle-orm";
import { ok, type Result, refuse } from "#lib/result.ts";
import { removeDaily } from "../clubs/removing.ts";
import { atomically, type Database } from "../db/database.ts";
import { bests, ratings, scores } from "../db/schema.ts";
import { type Mark, rankRows } from "../leaderboards/entries.ts";
import type { Leaderboard } from "../leaderboards/leaderboards.ts";
import { rowsAfter, type Scope, within } from "../leaderboards/reading.ts";
import { relist } from "../leaderboards/relisting.ts";
import { csvLine } from "./csv.ts";

const EXPORT_BATCH = 2000;

/** Removes the score behind a player's entry, so that their next best shows; or, on a rating board, their rating. */
export async function removeEntry(db: Database, scope: Scope, playerId: string): Promise<Result<void>> {
  const [best] = await db
    .select()
    .from(bests)
    .where(and(within(scope), eq(bests.playerId, playerId)));
  if (!best) return refuse("not-found", "operator.no-entry");
  const { board, tableId, sortKey } = best;
  if (scope.board.unit === "rating") {
    await atomically(db, [
      db.delete(ratings).where(and(eq(ratings.playerId, playerId), eq(ratings.board, board))),
      db
        .delete(bests)
        .where(and(eq(bests.playerId, playerId), eq(bests.period, "all"), eq(bests.board, board))),
    ]);
  } else {
    // Marked and not deleted, so that its table delivering it again cannot bring it back.
    const score = and(
      eq(scores.playerId, playerId),
      eq(scores.board, board),
      eq(scores.tableId, tableId),
      eq(scores.sortKey, sortKey),
    );
    await relist(db, playerId, db.update(scores).set({ removed: true }).where(score));
    await removeDaily(db, best);
  }
  return ok(undefined);
}

export const resetLeaderboard = (db: Database, { id }: Leaderboard): Promise<void> =>
  atomically(db, [
    db
      .update(scores)
      .set({ removed: true })
      .where(and(eq(scores.board, id), eq(scores.removed, false))),
    db.delete(ratings).where(eq(ratings.board, id)),
    db.delete(bests).where(eq(bests.board, id)),
  ]);

/** The whole board as CSV, a batch of lines at a time. */
export async function* exportLeaderboard(db: Database, scope: Scope): AsyncGenerator<string> {
  // The byte-order mark is what makes Excel read names as UTF-8.
  yield `\ufeff${csvLine(["rank", "name", "player", scope.board.unit, "provisional", "date", "table"])}`;
  for (let from: Mark | undefined, more = true; more; ) {
    const { entries, last } = rankRows(scope.board, await rowsAfter(db, scope, from, EXPORT_BATCH), from);
    yield entries
      .map(({ rank, player, value, provisional, at, tableId }) =>
        csvLine([
          rank,
          player.name,
          player.id,
          value,
          provisional ? "yes" : "",
          new Date(at).toISOString(),
          tableId ?? "",
        ]),
      )
      .join("");
    [from, more] = [last, entries.length === EXPORT_BATCH];
  }
}

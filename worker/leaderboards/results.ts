import { and, eq, inArray, sql } from "drizzle-orm";
import { type Message, message } from "#messages/message.ts";
import { readToday } from "../calendar/stored.ts";
import { type Database, optimistically, type Statement } from "../db/database.ts";
import { opponents, players, ratings, results } from "../db/schema.ts";
import { findLeaderboard } from "./leaderboards.ts";
import { ledgerOf, rateGame, showRating } from "./ratings.ts";
import { writeUnrated } from "./unrated.ts";

const RATED_A_DAY = 3;

/** A finished game between two or more people. */
export interface GameResult {
  tableId: string;
  at: number;
  /** Each person once, with their best place. */
  places: { playerId: string; place: number }[];
  /** The board that it is rated on, or why it is not. */
  rating: { board: string } | { unrated: Message };
}

function updateRecords(db: Database, { places, at }: GameResult, ratedDay: number): Statement {
  const pairs = places.flatMap((own) =>
    places
      .filter((other) => other !== own)
      .map((other) => [own.playerId, other.playerId, Math.sign(other.place - own.place)]),
  );
  const add = (column: string) => sql.raw(`${column} + excluded.${column}`);
  return db
    .insert(opponents)
    .select(
      sql`SELECT value ->> 0, value ->> 1, ${at}, value ->> 2 > 0, value ->> 2 = 0, value ->> 2 < 0, ${ratedDay}, ${ratedDay} > 0
          FROM json_each(${JSON.stringify(pairs)}) WHERE TRUE`,
    )
    .onConflictDoUpdate({
      target: [opponents.playerId, opponents.opponentId],
      set: {
        lastAt: sql`max(last_at, excluded.last_at)`,
        wins: add("wins"),
        draws: add("draws"),
        losses: add("losses"),
        ratedDay: sql`max(rated_day, excluded.rated_day)`,
        ratedGames: sql`excluded.rated_games + iif(excluded.rated_day > rated_day, 0, rated_games)`,
      },
    });
}

/** The statements that count the game, from what D1 holds now; none if it has been counted. */
async function planResult(db: Database, result: GameResult): Promise<Statement[]> {
  const { tableId, at, rating } = result;
  const ids = result.places.map(({ playerId }) => playerId);
  const board = "board" in rating ? findLeaderboard(rating.board) : undefined;
  const { day: today } = await readToday(db);
  // One batch, so that the ledgers and the day's count are of the same moment.
  const [counted, present, meetings, ...ledgers] = await db.batch([
    db.select().from(results).where(eq(results.tableId, tableId)),
    db.select({ id: players.id }).from(players).where(inArray(players.id, ids)),
    db
      .select()
      .from(opponents)
      .where(and(inArray(opponents.playerId, ids), inArray(opponents.opponentId, ids))),
    ...(board ? ids.map((id) => ledgerOf(db, id, board.id, 1)) : []),
  ]);
  if (counted.length > 0) return [];

  const places = result.places.filter(({ playerId }) => present.some(({ id }) => id === playerId));
  const unrated = (why: Message) => [
    db.insert(results).values({ tableId, unrated: writeUnrated(why) }),
    updateRecords(db, { ...result, places }, 0),
  ];
  if (!board) return unrated("unrated" in rating ? rating.unrated : message("unrated.no-rating"));
  if (places.length < 2) return unrated(message("unrated.player-deleted"));
  if (meetings.some(({ ratedDay, ratedGames }) => ratedDay === today && ratedGames >= RATED_A_DAY)) {
    return unrated(message("unrated.daily-limit", { most: RATED_A_DAY }));
  }
  const entrants = places.map((entrant) => ({
    ...entrant,
    last: ledgers[ids.indexOf(entrant.playerId)]?.[0],
  }));
  const rows = rateGame(entrants, { board: board.id, tableId, at });
  return [
    db
      .insert(results)
      .values({ tableId, rated: Object.fromEntries(rows.map((row) => [row.playerId, row.games])) }),
    db.insert(ratings).values(rows),
    ...rows.map((row) => showRating(db, board, row)),
    updateRecords(db, { ...result, places }, today),
  ];
}

/**
 * Rates a game from the players' present ratings, exactly once. If another game takes the next row of a
 * ledger first, the whole batch fails on that key, and is worked out again from the new ratings.
 */
export const recordResult = (db: Database, result: GameResult): Promise<void> =>
  optimistically(db, () => planResult(db, result));

export function forgetResults(db: Database, playerId: string): Statement[] {
  const met = db.select({ id: opponents.opponentId }).from(opponents).where(eq(opponents.playerId, playerId));
  return [
    db.delete(opponents).where(and(inArray(opponents.playerId, met), eq(opponents.opponentId, playerId))),
    db.delete(opponents).where(eq(opponents.playerId, playerId)),
    db.delete(ratings).where(eq(ratings.playerId, playerId)),
  ];
}

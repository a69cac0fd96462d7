import { and, eq, sql } from "drizzle-orm";
import type { Language } from "#games/contract/languages.ts";
import { inLanguage } from "#games/contract/leaderboards.ts";
import { type Database, listOf, prepared } from "../db/database.ts";
import { bests, players } from "../db/schema.ts";
import { rankRows } from "./entries.ts";
import { leaderboards } from "./leaderboards.ts";
import { periodName } from "./periods.ts";
import type { Leader } from "./schemas.ts";

/** Each game's first leaderboard, and its daily's. */
const mainIn = (language: Language) =>
  leaderboards
    .filter(inLanguage(language))
    .filter((board, _, all) => board.daily || all.find(({ game }) => game === board.game) === board);

const topsQuery = prepared((db) => {
  const period = periodName("day", sql.placeholder("day"));
  const top = sql`SELECT player_id FROM ${bests} WHERE board = value AND period = ${period}
    ORDER BY sort_key, tiebreak, at, player_id LIMIT 1`;
  const wanted = sql`SELECT (${top}), ${period}, value FROM ${listOf(sql.placeholder("boards"))}`;
  return db
    .select({ best: bests, name: players.name })
    .from(bests)
    .crossJoin(players)
    .where(
      and(sql`${[bests.playerId, bests.period, bests.board]} IN (${wanted})`, eq(players.id, bests.playerId)),
    );
});

/** Today's best on each of the main leaderboards that anyone has played. */
export async function todaysLeaders(db: Database, day: number, language: Language): Promise<Leader[]> {
  const main = mainIn(language);
  const tops = await topsQuery(db).all({ day, boards: JSON.stringify(main.map(({ id }) => id)) });
  return main.flatMap((board) => {
    const top = tops.filter(({ best }) => best.board === board.id);
    return rankRows(board, top, undefined).entries.map((entry) => ({ board: board.id, ...entry }));
  });
}

import type { Language } from "#games/contract/languages.ts";
import { inLanguage } from "#games/contract/leaderboards.ts";
import type { Database } from "../db/database.ts";
import { rankRows } from "./entries.ts";
import { leaderboards } from "./leaderboards.ts";
import { rowsAfter } from "./reading.ts";
import type { Leader } from "./schemas.ts";

/** Each game's first leaderboard, and its daily's. */
const mainIn = (language: Language) =>
  leaderboards
    .filter(inLanguage(language))
    .filter((board, _, all) => board.daily || all.find(({ game }) => game === board.game) === board);

/** Today's best on each of the main leaderboards that anyone has played. */
export async function todaysLeaders(db: Database, day: number, language: Language): Promise<Leader[]> {
  const main = mainIn(language);
  const [first, ...rest] = main.map((board) => rowsAfter(db, { board, period: "day", day }, undefined, 1));
  const tops = first ? await db.batch([first, ...rest]) : [];
  return main.flatMap((board, i) =>
    rankRows(board, tops[i] ?? [], undefined).entries.map((entry) => ({ board: board.id, ...entry })),
  );
}

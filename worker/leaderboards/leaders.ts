import type { Database } from "../db/database.ts";
import { rankRows } from "./entries.ts";
import { leaderboards } from "./leaderboards.ts";
import { rowsAfter } from "./reading.ts";
import type { Leader } from "./schemas.ts";

/** Each game's first leaderboard, and its daily's. */
const MAIN = leaderboards.filter(
  (board) => board.daily || leaderboards.find(({ game }) => game === board.game) === board,
);

/** Today's best on each of the main leaderboards that anyone has played. */
export async function todaysLeaders(db: Database, day: number): Promise<Leader[]> {
  const [first, ...rest] = MAIN.map((board) => rowsAfter(db, { board, period: "day", day }, undefined, 1));
  const tops = first ? await db.batch([first, ...rest]) : [];
  return MAIN.flatMap((board, i) =>
    rankRows(board, tops[i] ?? [], undefined).entries.map((entry) => ({ board: board.id, ...entry })),
  );
}

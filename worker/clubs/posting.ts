// Counts games and dailies for the clubs of those who played. Each is safe to repeat, and to do in any order.
import { and, eq, inArray, lte } from "drizzle-orm";
import { type Calendar, dayAt, endOf } from "../calendar/calendar.ts";
import { readToday } from "../calendar/stored.ts";
import { type Database, listOf } from "../db/database.ts";
import { members, scores } from "../db/schema.ts";
import { findLeaderboard, leaderboards, toSortKey } from "../leaderboards/leaderboards.ts";
import { scoreDay } from "../leaderboards/periods.ts";
import type { NewScore } from "../leaderboards/posting.ts";
import type { GameResult } from "../leaderboards/results.ts";
import { byScore, type ClubGame, type DailyScore, type Played } from "./points.ts";
import { changeDay } from "./tallies.ts";

/** It keeps a day's row well within what D1 and a page of a backup can hold. */
const MOST_GAMES_A_DAY = 2000;

export type FinishedGame = Pick<GameResult, "tableId" | "at" | "places"> & Pick<ClubGame, "game" | "opensAt">;

/** By club, those of these players who are members and had joined by then. */
async function membersBy(db: Database, playerIds: string[], at: number) {
  const rows = await db
    .select()
    .from(members)
    .where(and(inArray(members.playerId, listOf(playerIds)), lte(members.joinedAt, at)));
  return Map.groupBy(rows, ({ clubId }) => clubId);
}

function withGame(played: Played, game: ClubGame): Played {
  const known = played.games.find(({ tableId }) => tableId === game.tableId);
  const others = played.games.filter((one) => one !== known);
  // A repeat keeps the places as they were first heard, although someone may have left since.
  const kept = known?.at === game.at ? { ...known, opensAt: known.opensAt ?? game.opensAt } : game;
  if (JSON.stringify(kept) === JSON.stringify(known) || others.length >= MOST_GAMES_A_DAY) return played;
  return { ...played, games: [...others, kept] };
}

export async function postGame(
  db: Database,
  calendar: Calendar,
  { places, ...finished }: FinishedGame,
): Promise<void> {
  const { tableId, game, at, opensAt } = finished;
  const placeOf = new Map(places.map(({ playerId, place }) => [playerId, place]));
  const byClub = await membersBy(db, [...placeOf.keys()], at);
  const shared = [...byClub].flatMap(([clubId, present]) => (present.length > 1 ? clubId : []));
  await changeDay(db, shared, dayAt(calendar, at), (played, clubId) => {
    const entrants = (byClub.get(clubId) ?? []).map(({ alias, playerId }) => [alias, placeOf.get(playerId)]);
    return withGame(played, { tableId, game, at, opensAt, places: Object.fromEntries(entrants) });
  });
}

function withDaily(played: Played, board: string, alias: string, score: DailyScore): Played {
  const known = played.dailies[board]?.[alias];
  if (known && byScore(known, score) <= 0) return played;
  return { ...played, dailies: { ...played.dailies, [board]: { ...played.dailies[board], [alias]: score } } };
}

/** Its table delivers a score again after the operator has removed it. */
async function wasRemoved(
  db: Database,
  { playerId, board, tableId }: Pick<NewScore, "playerId" | "board" | "tableId">,
): Promise<boolean> {
  const own = and(eq(scores.playerId, playerId), eq(scores.board, board), eq(scores.tableId, tableId));
  return (await db.$count(scores, and(own, eq(scores.removed, true)))) > 0;
}

/** A daily's score counts in each club that its player was in by the end of its day. Any other score is ignored. */
export async function postDaily(
  db: Database,
  calendar: Calendar,
  score: Omit<NewScore, "opensAt" | "day">,
): Promise<void> {
  const board = findLeaderboard(score.board);
  if (!board?.daily) return;
  const day = dayAt(calendar, score.at);
  const byClub = await membersBy(db, [score.playerId], endOf(calendar, day) - 1);
  if (byClub.size === 0 || (await wasRemoved(db, score))) return;
  const entry: DailyScore = [toSortKey(board, score.value), score.tiebreak];
  await changeDay(db, [...byClub.keys()], day, (played, clubId) =>
    (byClub.get(clubId) ?? []).reduce((sofar, { alias }) => withDaily(sofar, board.id, alias, entry), played),
  );
}

/** For a newcomer who has already played some of today's dailies. */
export async function postTodaysDailies(
  db: Database,
  clubId: string,
  playerId: string,
  alias: string,
): Promise<void> {
  const { day: today } = await readToday(db);
  const boards = leaderboards.flatMap(({ id, daily }) => (daily ? id : []));
  const rows = await db
    .select()
    .from(scores)
    .where(
      and(
        eq(scores.playerId, playerId),
        inArray(scores.board, boards),
        eq(scoreDay, today),
        eq(scores.removed, false),
      ),
    );
  await changeDay(db, rows.length > 0 ? [clubId] : [], today, (played) =>
    rows.reduce(
      (sofar, { board, sortKey, tiebreak }) => withDaily(sofar, board, alias, [sortKey, tiebreak]),
      played,
    ),
  );
}

// How a club's points follow from what its members played. Members go by their aliases. All of it is pure.
import { isoDate, weekOf } from "#lib/time.ts";
import { findLeaderboard } from "../leaderboards/leaderboards.ts";

const [BEST, OTHERS] = [3, 1];
const GAMES_A_DAY = 3;
const RECENT = 8;

export interface ClubGame {
  tableId: string;
  game: string;
  at: number;
  /** When someone who did not play may be led to it. Null until that is known. */
  opensAt: number | null;
  places: Record<string, number>;
}

/** The lower is the better, in each. */
export type DailyScore = [sortKey: number, tiebreak: number];

export interface Played {
  games: ClubGame[];
  /** By leaderboard. */
  dailies: Record<string, Record<string, DailyScore>>;
}

export type Totals = Record<string, [points: number, played: number, won: number]>;

export interface Tally {
  /** By period. They include today's dailies, which a reader takes off until the day ends. */
  totals: Record<string, Totals>;
  /** The newest first. */
  recent: ClubGame[];
}

export const NOTHING_PLAYED: Played = { games: [], dailies: {} };
export const EMPTY_TALLY: Tally = { totals: {}, recent: [] };

const inOrder = (a: ClubGame, b: ClubGame) => a.at - b.at || (a.tableId < b.tableId ? -1 : 1);
export const byScore = (a: DailyScore, b: DailyScore): number => a[0] - b[0] || a[1] - b[1];

export function addTotals(totals: Totals, change: Totals, sign: 1 | -1 = 1): Totals {
  const sum = { ...totals };
  for (const [alias, [points, played, won]] of Object.entries(change)) {
    const before = sum[alias] ?? [0, 0, 0];
    sum[alias] = [before[0] + sign * points, before[1] + sign * played, before[2] + sign * won];
  }
  return sum;
}

/** The best placed get 3 points and the others 1, if there are two or more. */
function award<Score>(
  scores: Record<string, Score>,
  compare: (a: Score, b: Score) => number,
  to: Totals,
): void {
  const entrants = Object.entries(scores).sort(([, a], [, b]) => compare(a, b));
  const [best, second] = entrants;
  if (!best || !second) return;
  for (const [alias, score] of entrants) {
    const [points, played, won] = to[alias] ?? [0, 0, 0];
    to[alias] =
      compare(score, best[1]) === 0
        ? [points + BEST, played + 1, won + 1]
        : [points + OTHERS, played + 1, won];
  }
}

/** A game may have a daily in each language. Each member counts the one that gave them most. */
function pointsForDailies(dailies: Played["dailies"]): Totals {
  const byGame: Record<string, Totals> = {};
  for (const [board, scores] of Object.entries(dailies)) {
    const [game, awarded]: [string, Totals] = [findLeaderboard(board)?.game ?? board, {}];
    award(scores, byScore, awarded);
    const best = byGame[game] ?? {};
    const better = Object.entries(awarded).filter(([alias, [points]]) => points > (best[alias]?.[0] ?? 0));
    byGame[game] = { ...best, ...Object.fromEntries(better) };
  }
  return Object.values(byGame).reduce((sum, totals) => addTotals(sum, totals), {});
}

/** Of the games between the same people, only the day's first three count. */
export function pointsFor({ games, dailies }: Played): Totals {
  const totals: Totals = {};
  const meetings = new Map<string, number>();
  for (const { places } of games.toSorted(inOrder)) {
    const people = Object.keys(places).sort().join();
    const count = 1 + (meetings.get(people) ?? 0);
    meetings.set(people, count);
    if (count <= GAMES_A_DAY) award(places, (a, b) => a - b, totals);
  }
  return addTotals(totals, pointsForDailies(dailies));
}

export function periodsOf(day: number): Record<"week" | "month" | "all", string> {
  return { week: `week ${weekOf(day)}`, month: isoDate(day).slice(0, 7), all: "all" };
}

/** The tally once a day's record has changed. It keeps only the periods that can still be shown. */
export function retally(tally: Tally, day: number, before: Played, after: Played, today: number): Tally {
  const change = addTotals(pointsFor(after), pointsFor(before), -1);
  const changed = Object.values(periodsOf(day));
  // Tomorrow too, since the clock of the table that ended a game may be a little ahead.
  const kept = [
    periodsOf(today - 7).week,
    ...[today, today + 1].flatMap((one) => Object.values(periodsOf(one))),
  ];
  const totals = kept.map((period) => {
    const sofar = tally.totals[period] ?? {};
    return [period, changed.includes(period) ? addTotals(sofar, change) : sofar];
  });
  const ofOtherDays = tally.recent.filter(
    ({ tableId }) => !before.games.some((game) => game.tableId === tableId),
  );
  const games = new Map([...ofOtherDays, ...after.games].map((game) => [game.tableId, game]));
  return {
    totals: Object.fromEntries(totals),
    recent: [...games.values()].sort(inOrder).slice(-RECENT).reverse(),
  };
}

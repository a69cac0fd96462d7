import { type Outcome, placeSeats, type Score } from "#games/contract/game.ts";
import { leaderboardIdIn } from "#games/contract/leaderboards.ts";
import { hasResigned, type Seat } from "#games/contract/seats.ts";
import { pointsFor, pointsForLength } from "./board.ts";
import { DAILY_BOARD, leaderboardOf } from "./descriptor.ts";
import type { Options } from "./options.ts";
import { botFinds } from "./round/bots.ts";
import { standingWords, struckOut } from "./round/judge.ts";
import type { State } from "./state.ts";

export interface ScoredWord {
  word: string;
  points: number;
  cancelled?: true;
  /** Nobody else found it, so its points are doubled. */
  unique?: true;
}

export interface Tally {
  words: ScoredWord[];
  points: number;
}

/** `findersOf` counts those whose finds matter to this seat, itself included. */
export function tally(
  words: string[],
  { cancelDuplicates, uniqueBonus }: Partial<Options> = {},
  findersOf: (word: string) => number = () => 1,
): Tally {
  const scored = words.map((word): ScoredWord => {
    const [points, isShared] = [pointsForLength(word.length), findersOf(word) > 1];
    if (isShared && cancelDuplicates) return { word, points: 0, cancelled: true };
    return !isShared && uniqueBonus ? { word, points: 2 * points, unique: true } : { word, points };
  });
  return { words: scored, points: scored.reduce((sum, { points }) => sum + points, 0) };
}

function countFinders(lists: string[][]): Map<string, number> {
  const finders = new Map<string, number>();
  for (const word of lists.flat()) finders.set(word, (finders.get(word) ?? 0) + 1);
  return finders;
}

/** By seat, the words of each finished round, those since struck out included. */
function finds(state: State): (string[] | null)[] {
  const { seats, rounds, begunAt } = state;
  return seats.map((info, seat) => {
    if (info.kind !== "bot") return rounds[seat]?.ended ? rounds[seat].words : null;
    return begunAt === null ? null : botFinds(state, seat, info.level).map(({ word }) => word);
  });
}

/** By seat, among those who have finished. A round still in play cancels nothing yet, so it gives nothing away. */
export function tallies(state: State): (Tally | null)[] {
  const { seats, rounds, options, removed } = state;
  const found = finds(state);
  const byPeople = [
    ...rounds.map((round) => (round?.ended ? round.words : [])),
    ...removed.map(({ words }) => words),
  ];
  const byBots = found.map((words, seat) => (seats[seat]?.kind === "bot" && words) || []);
  const people = countFinders(byPeople);
  const everyone = countFinders([...byPeople, ...byBots]);
  return found.map((words, seat) => {
    const finders = seats[seat]?.kind === "bot" ? everyone : people;
    return words && tally(standingWords(options, words), options, (word) => finders.get(word)!);
  });
}

export interface AlsoFound {
  /** Null for those whom the host removed. */
  seat: Seat | null;
  words: string[];
}

/** Finds that are in no tally and yet cancel a word in one: they were struck out, or their finder was removed. */
export function alsoFound(state: State, shown: (Tally | null)[]): AlsoFound[] {
  const cancelled = new Set(
    shown.flatMap((own) => own?.words ?? []).flatMap(({ word, cancelled }) => (cancelled ? word : [])),
  );
  if (cancelled.size === 0) return [];
  const unlisted = [
    ...finds(state).map((words, seat) => ({ seat, words: struckOut(state.options, words ?? []) })),
    { seat: null, words: [...new Set(state.removed.flatMap(({ words }) => words))] },
  ];
  return unlisted
    .map(({ seat, words }) => ({ seat, words: words.filter((word) => cancelled.has(word)) }))
    .filter(({ words }) => words.length > 0);
}

export function outcome(state: State): Outcome | null {
  if (state.finishedAt === null) return null;
  const entrants = tallies(state).map((own, seat) => {
    const resigned = hasResigned(state.seats[seat]);
    return own || resigned ? { points: own?.points ?? 0, resigned: Number(resigned) } : null;
  });
  return {
    places: placeSeats(entrants, (a, b) => a.resigned - b.resigned || b.points - a.points),
    scores: entrants.map((entrant) => entrant?.points ?? null),
  };
}

/** A leaderboard takes the points before cancelling, which depend on nobody else. */
export function scores({ rounds, options }: State): Score[] {
  const board = leaderboardIdIn(options.daily ? DAILY_BOARD : leaderboardOf(options), options.language);
  return rounds.flatMap((round, seat): Score[] => {
    if (!round?.ended) return [];
    if (round.unranked) return [{ seat, reason: round.unranked }];
    return [{ seat, board, value: pointsFor(standingWords(options, round.words)), tiebreak: 0 }];
  });
}

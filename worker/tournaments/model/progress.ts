// How a tournament moves on. These change the state that they are given, which is a copy until it is stored.
import type { Instant } from "#games/contract/game.ts";
import type { MatchReport } from "../../table/model/context.ts";
import type { Decision } from "../schemas.ts";
import { knockoutRounds, leagueRounds, type Pair } from "./pairing.ts";
import {
  type Game,
  isOver,
  type Match,
  playersOf,
  type Round,
  roundEnds,
  roundLength,
  type State,
  seatsIn,
} from "./state.ts";

function pairedRounds(pairs: Pair[][]): Round[] {
  const toMatch = ([one, other]: Pair): Match => ({
    players: [one, other],
    games: [],
    ...(one !== null && other === null && { result: { winner: one, by: "bye" } }),
  });
  return pairs.map((round) => ({ endsAt: null, matches: round.map(toMatch) }));
}

/** Seeds the entrants, the highest rating first and otherwise as they entered, and draws the rounds. */
export function draw(state: State, ratingOf: (playerId: string | null) => number): void {
  const { format, rounds } = state.settings;
  state.entrants.sort((a, b) => ratingOf(b.id) - ratingOf(a.id));
  state.startsAt = null;
  state.rounds =
    format === "series"
      ? Array.from({ length: rounds ?? 1 }, () => ({ endsAt: null, matches: [] }))
      : pairedRounds((format === "league" ? leagueRounds : knockoutRounds)(state.entrants.length));
}

/** Gives a match whose players are known its first game, unless any of them has gone. */
function open(state: State, match: Match): void {
  if (match.result || match.players.includes(null)) return;
  const players = playersOf(match);
  const [staying] = players.filter((seed) => !state.entrants[seed]?.out);
  if (players.some((seed) => state.entrants[seed]?.out)) {
    // A knockout needs someone to go through, if only to forfeit again.
    const fallback = state.settings.format === "knockout" ? Math.min(...players) : null;
    match.result = { winner: staying ?? fallback, by: "forfeit" };
  } else if (match.games.length === 0) match.games.push({});
}

/** Whoever has the higher seed starts. */
function bringWinners(before: Round, { matches }: Round): void {
  for (const [slot, match] of matches.entries()) {
    const winners = [2 * slot, 2 * slot + 1].map((from) => before.matches[from]?.result?.winner ?? null);
    match.players = winners.includes(null) ? winners : winners.sort((a, b) => Number(a) - Number(b));
  }
}

/** Does all that follows from the entrants and the results. Doing it again changes nothing. */
export function advance(state: State, now: Instant): void {
  const { rounds, entrants, settings } = state;
  if (rounds.length === 0 || state.finishedAt !== null) return;
  for (const [i, round] of rounds.entries()) {
    const before = rounds[i - 1];
    if (round.endsAt === null && (!before || isOver(before))) {
      round.endsAt = now + roundLength(state);
      if (settings.format === "series")
        round.matches = entrants.map((_, seed) => ({ players: [seed], games: [] }));
    }
    if (before && settings.format === "knockout") bringWinners(before, round);
    if (round.endsAt !== null || settings.format === "knockout")
      for (const match of round.matches) open(state, match);
  }
  if (rounds.every(isOver)) state.finishedAt = now;
}

export interface Fixture {
  round: number;
  slot: number;
  match: Match;
  /** 0 for a match's first game. */
  number: number;
  game: Game;
}

/** Every game so far, with where it belongs. */
export const fixturesOf = ({ rounds }: State): Fixture[] =>
  rounds.flatMap(({ matches }, round) =>
    matches.flatMap((match, slot) =>
      match.games.map((game, number) => ({ round, slot, match, number, game })),
    ),
  );

export const findFixture = (state: State, tableId: string): Fixture | undefined =>
  fixturesOf(state).find(({ game }) => game.tableId === tableId);

function decisionIn(report: MatchReport | null): Decision {
  const reason = report?.ending.reason;
  if (reason === "late") return "time";
  if (reason === "resigned") return "resignation";
  return reason === "forfeit" || reason === "banned" || reason === "deleted" ? "forfeit" : "play";
}

/**
 * Takes a game's report, or with null the news that its table has gone, which counts as a draw. A report that has been
 * taken before, or that comes after its match was decided in another way, changes no result.
 */
export function recordGame(state: State, fixture: Fixture, report: MatchReport | null, now: Instant): void {
  const { round, match, number, game } = fixture;
  if (game.over && report) return;
  game.over = report ? "reported" : "gone";
  if (match.result || state.cancelled || game !== match.games.at(-1)) return;
  const [seats, by] = [seatsIn(match, number), decisionIn(report)];
  const { places = [], scores: bySeat = [] } = report?.result ?? {};
  const scores = playersOf(match).map((seed) => bySeat[seats.indexOf(seed)] ?? null);
  const [winner, joint] = seats.filter((_, seat) => places[seat] === 1);
  if (state.settings.format === "series")
    match.result = { winner: null, by, ...(report?.moved.length && by !== "forfeit" ? { scores } : {}) };
  else if (winner !== undefined && joint === undefined) match.result = { winner, by, scores };
  else if (state.settings.format === "league") match.result = { winner: null, by, scores };
  else if (number === 0 && now < (roundEnds(state)[round] ?? 0)) match.games.push({});
  else match.result = { winner: Math.min(...seats), by: "seed", scores };
}

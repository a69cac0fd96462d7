import type { Format } from "#games/contract/formats.ts";
import type { Instant } from "#games/contract/game.ts";
import { HOUR } from "#lib/time.ts";
import type { MatchTerms } from "../../table/model/context.ts";
import type { Decision, Departure, Ruling } from "../schemas.ts";
import type { Seed } from "./pairing.ts";

/** The layout of what is stored. */
export const STATE_FORMAT = 1;

/** What the organiser chose. It never changes. */
export interface Settings {
  name: string;
  game: string;
  format: Format;
  options: unknown;
  /** For a series. Any other format has as many rounds as its entrants need. */
  rounds: number | null;
  roundHours: number;
  club: string | null;
}

export interface Person {
  /** Null, with no name, once they have deleted themselves. */
  id: string | null;
  name: string;
  out?: Departure;
}

/** One table. A match has a second only when a knockout's first is drawn. */
export interface Game {
  /** It is stored before the table is made, so that no report can come from a table that is not known. */
  tableId?: string;
  /** What the table was last told. Until it has been told anything, it may not exist. */
  told?: MatchTerms;
  /** Its report is in; or the table has gone, and there will be none. */
  over?: "reported" | "gone";
}

interface MatchResult {
  /** Null for a draw, for a league's match that both have left, and in a series. */
  winner: Seed | null;
  by: Decision | "bye";
  /** In the order of the match's players. In a series, only an attempt that was made has one. */
  scores?: (number | null)[];
}

/** Two players, one with a bye, or one's attempt in a series. Null is nobody, or nobody yet. */
export interface Match {
  players: (Seed | null)[];
  games: Game[];
  result?: MatchResult;
}

export interface Round {
  /** Null until the round before is over. */
  endsAt: Instant | null;
  matches: Match[];
}

/** All that a tournament stores. */
export interface State {
  format: number;
  id: string;
  /** Its tables' ids and its deals follow from this. */
  secret: string;
  settings: Settings;
  createdAt: Instant;
  organiser: Person | null;
  /** In the order that they entered, and from the start in the order of their seeds. */
  entrants: Person[];
  /** Those who were removed before the start, and may not enter again. */
  barred: Person[];
  startsAt: Instant | null;
  /** Empty until the start. */
  rounds: Round[];
  finishedAt: Instant | null;
  cancelled: boolean;
  log: Ruling[];
  /** The tournament that runs this one again. */
  next: string | null;
  revision: number;
  /** The revision that last changed what D1 lists, until D1 has it. */
  unlistedAt: number | null;
  /** Players whose accounts may have changed before D1 knew that they were here. */
  unchecked: string[];
  /** Steps in a row that could not finish their work. */
  failures: number;
  /** When it came back from a backup, until it has learnt that the whole restore is over. */
  heldSince: Instant | null;
}

export function statusOf({ rounds, finishedAt }: State): "open" | "playing" | "finished" {
  if (finishedAt !== null) return "finished";
  return rounds.length > 0 ? "playing" : "open";
}

export const isOver = ({ endsAt, matches }: Round): boolean =>
  endsAt !== null && matches.every(({ result }) => result);

/** The first round that is not over, or -1. */
export const currentRound = ({ rounds }: State): number => rounds.findIndex((round) => !isOver(round));

export const roundLength = ({ settings }: State): number => Math.round(settings.roundHours * HOUR);

/** When each round ends. For one that has not begun, that is if every round before it runs its full time. */
export function roundEnds(state: State): Instant[] {
  let last = 0;
  return state.rounds.map(({ endsAt }) => {
    last = endsAt ?? last + roundLength(state);
    return last;
  });
}

export const playersOf = ({ players }: Match): Seed[] => players.filter((seed) => seed !== null);

/** Who sits where in a match's first or second game. */
export const seatsIn = (match: Match, game: number): Seed[] =>
  game === 0 ? playersOf(match) : playersOf(match).reverse();

export const seedOf = ({ entrants }: State, playerId: string | null): Seed =>
  playerId === null ? -1 : entrants.findIndex(({ id }) => id === playerId);

/** Everyone whose name it holds. The organiser may be there twice. */
export const peopleIn = ({ organiser, entrants, barred }: State): Person[] => [
  ...(organiser ? [organiser] : []),
  ...entrants,
  ...barred,
];

export const idsIn = (state: State): string[] => [...new Set(peopleIn(state).flatMap(({ id }) => id ?? []))];

/** Whether they run it or have played in it. */
export const isInsider = (state: State, playerId: string | null): boolean =>
  playerId !== null && (state.organiser?.id === playerId || seedOf(state, playerId) >= 0);

import type { Instant } from "#games/contract/game.ts";
import type { Holder, Seat, SeatInfo } from "#games/contract/seats.ts";
import type { MessageIdIn } from "#messages/message.ts";
import type { Board, Path } from "./board.ts";
import type { Solution } from "./dictionary/dictionary.ts";
import type { Options } from "./options.ts";

/** Why a score does not count for a leaderboard. */
export type Unranked = MessageIdIn<"words.unranked">;

export type Move =
  { type: "start" } | { type: "word"; path: Path } | { type: "hint" } | { type: "stop" } | { type: "close" };

/** One line of an earlier table's result. */
interface PastResult {
  /** Null once the seat has changed hands. */
  seat: Seat | null;
  points: number;
  /** The words that scored, and those that a rival also found. */
  words: string[];
  cancelled: string[];
}

export interface PastRound {
  /** Counted from 1. */
  number: number;
  board: Board;
  results: PastResult[];
}

/** How far a party has got. */
export interface Party {
  /** Counted from 1. */
  round: number;
  /** By seat, the points of its earlier rounds. */
  totals: number[];
}

export interface Setup {
  options: Options;
  board: Board;
  solution: Solution;
  /** How its words are written, where that is not just as the dice spell them. */
  spellings?: string[] | undefined;
  /** The bots' finds follow from this. */
  botSeed: string;
  dayEndsAt: Instant | null;
  /** The rounds before this one, which rematches carry along. */
  log: PastRound[];
  party?: Party | undefined;
}

/** One seat's time at the board. */
export interface Round {
  startedAt: Instant;
  /** Null when untimed. */
  endsAt: Instant | null;
  /** Null while it is being played. */
  ended: "time" | "early" | null;
  /** In the order found, those since struck out included. */
  words: string[];
  unranked: Unranked | null;
  /** The last word hinted at, and how many of its letters are shown. */
  hint?: { word: string; shown: number } | undefined;
  /** How many were asked for. */
  hints?: number;
}

export interface State extends Omit<Setup, "log"> {
  /** How many rounds the setup's log has. */
  pastRounds: number;
  /** Seats that have been open, so that their results in that log are not their present player's. */
  vacated: Seat[];
  seats: SeatInfo[];
  /** By seat. A bot never has one. */
  rounds: (Round | null)[];
  /** When the first round began. At a live table, that is the clock for all, and in a party it follows a countdown. */
  begunAt: Instant | null;
  /** Those whom the host removed after they had seen the board. Their words still cancel. */
  removed: { holder: Holder; words: string[] }[];
  closed: boolean;
  activeAt: Instant | null;
  finishedAt: Instant | null;
}

import type { Instant } from "#games/contract/game.ts";
import type { Seat, SeatInfo } from "#games/contract/seats.ts";
import type { MessageIdIn } from "#messages/message.ts";
import type { Board, Effect, Position, Rotation, Scoring, Square } from "./board.ts";

/** Why a score does not count for a leaderboard. */
export type Unranked = MessageIdIn<"spheres.unranked">;

export interface Options {
  /** For each colour. */
  turns: number;
  rotation: Rotation;
  /** A colour. */
  first: number;
  scoring: Scoring;
  duel?: boolean | undefined;
  daily?: boolean | undefined;
}

export const DEFAULTS: Options = { turns: 15, rotation: "reverse", first: 0, scoring: "own" };

/** A daily challenge. The player is Red, and the rules themselves answer for the other colours. */
export interface Puzzle {
  board: Board;
  /** Decides between answers that score alike. */
  salt: number;
  /** Red's squares in the best line that is known. */
  best: Square[];
  dayEndsAt: Instant | null;
}

export interface Setup extends Options {
  puzzle?: Puzzle | undefined;
}

export type Move = { square: Square } | { type: "flip" | "end" | "undo" | "hint" };

/** Sent with each square chosen: enough to show the move, or to take it back. */
export interface Detail extends Effect {
  was: Seat | null;
}

/** A square that was chosen. */
export interface Choice {
  seat: Seat;
  square: Square;
  was: Seat | null;
  points: number;
}

/** A position, and how the game stands in it. */
export interface Progress extends Position {
  /** By seat, as `turnsLeft` is. In a daily challenge, by colour. */
  scores: number[];
  turnsLeft: number[];
  /** Null once the game is over. */
  turn: Seat | null;
  /** The square chosen last. */
  last: Square | null;
  /** The latest choices, oldest first. A state that was stored by release 0.1.0 has none. */
  recent?: Choice[] | undefined;
}

/** All that a search needs of a game. */
export interface Contest extends Progress {
  /** The seats that can no longer win, in the order that they resigned. */
  resigned: Seat[];
}

interface Shared extends Progress {
  /** Why the score will not count for a leaderboard, or null if it will. */
  unrankedReason: Unranked | null;
  /** Whether a hint has been shown, a move taken back or the rotation flipped. */
  assisted?: boolean | undefined;
}

/** A way through a daily challenge: its first board, and every colour's squares in turn. */
export interface Line {
  points: number;
  board: Board;
  squares: Square[];
}

interface DailyView {
  dayEndsAt: Instant | null;
  /** Whether the board is kept from this viewer, who may have yet to play it. */
  hidden: boolean;
  /** The best that is known, once the attempt is over. */
  best: Line | null;
}

export interface View extends Shared {
  daily?: DailyView | undefined;
}

export interface State extends Shared, Contest {
  seats: SeatInfo[];
  puzzle?: Puzzle;
  /** When a daily challenge that is left unfinished closes. */
  closesAt?: Instant;
}

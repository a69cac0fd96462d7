import type { Instant } from "#games/contract/game.ts";
import type { Seed } from "#games/contract/random.ts";
import type { Seat, SeatInfo } from "#games/contract/seats.ts";
import type { MessageId } from "#messages/message.ts";
import type { Ball, VARIANTS, Variant } from "./balls.ts";
import type { Frame } from "./frame.ts";
import type { Shot } from "./shot.ts";

export const MODES = ["match", "practice", "speed", "break"] as const;
type Mode = (typeof MODES)[number];

export interface Options {
  mode: Mode;
  frames: number;
  first: 0 | 1 | "random";
  /** These are left out unless they are asked for, since release 0.1.0's verifier refuses an option that it does not know. */
  daily?: boolean | undefined;
  variant?: (typeof VARIANTS)[number] | undefined;
}

export const DEFAULTS: Options = { mode: "match", frames: 1, first: "random" };

/** A day's layout. */
export interface Challenge {
  balls: Ball[];
  par: number;
  dayEndsAt: Instant;
}

export interface Setup {
  mode: Mode;
  frames: number;
  first: Seat;
  /** For the gaps in each rack. */
  seed: Seed;
  /** In place of the seed, in a replay of a game with racks still to come: the gaps in each rack so far. */
  gaps?: number[][] | undefined;
  daily?: Challenge | undefined;
  variant?: Variant;
}

/** A move that acts on the balls or the frame. */
export type TableMove =
  | Shot
  | { type: "nominate"; colour: "red" | "yellow" }
  | { type: "pass" }
  | { type: "rerack" }
  | { type: "finish" }
  | { type: "arrange"; balls: Ball[] };

export type Move = TableMove | { type: "hint" } | { type: "undo" };

interface Baize {
  variant?: Variant;
  /** Those on the table. The cue ball always is, at a free place if it was potted. */
  balls: Ball[];
  /** How many racks have been set up. */
  racks: number;
  over: boolean;
}

export interface Match extends Baize, Frame {
  mode: "match";
  /** Won so far, by seat. */
  frames: number[];
  bestOf: number;
  /** Who broke first in the first frame. */
  first: Seat;
  /** Of the frame just ended, until the next is broken, or of the match. */
  winner: Seat | null;
  /** Against the computer: whether a shot can be taken back, and whether there has been any help. Not in a `detail`. */
  help?: { mayUndo: boolean; used: boolean } | undefined;
}

interface Solo extends Baize {
  inHand: boolean;
  turn: 0;
  call: null;
  colours: null[];
  frames: number[];
}

export interface Practice extends Solo {
  mode: "practice";
}

export interface Speed extends Solo {
  mode: "speed";
  /** When the first shot was taken. */
  startedAt: Instant | null;
  /** When the last shot comes to rest. The next counts as taken no earlier. */
  restsAt: Instant;
  /** Milliseconds from the first shot to the last drop, once the table is clear. */
  time: number | null;
  timeUp: boolean;
}

export interface Break extends Solo {
  mode: "break";
  current: number;
  /** Of the breaks that have ended. */
  best: number;
  /** Whether the next shot splits a fresh pack. */
  splitting: boolean;
  touchedAt: Instant;
}

export interface Daily extends Solo, Omit<Challenge, "balls"> {
  mode: "daily";
  /** So far, with one more for each in-off. */
  shots: number;
  inOffs: number;
  /** How many balls are still to be potted. */
  left: number;
  unrankedReason: MessageId | null;
}

/** Each log entry's `detail` is the view before its move. */
export type View = Match | Practice | Speed | Break | Daily;

export interface State {
  seats: SeatInfo[];
  seed: Seed | number[][];
  view: View;
  /** When the last move was made, or else the table. */
  movedAt: Instant;
  /** Where shots may be taken back: the table before the player's last one. */
  earlier?: View;
  /** The seats that have had a hint or taken a shot back. */
  helped?: Seat[];
}

import type { Message, MessageIdIn } from "#messages/message.ts";
import type { Seating, SeatRequest } from "./seats.ts";

/** One of a game's plain choices, such as "Play a friend". */
export interface Preset {
  id: string;
  label: MessageIdIn<"preset">;
  /** Left out, the game's usual seats. */
  seats?: SeatRequest[];
  /** Laid over the defaults. */
  options?: Record<string, unknown>;
  /** Nothing is left to choose, as in a daily challenge. */
  fixed?: true;
  /** Its bots are the ladder: they are set to the lowest level that the player has yet to beat. */
  ladder?: true;
  /** It makes no table, and is played on the device, at the game's page of this name. */
  page?: string;
}

export interface GameLeaderboard {
  id: string;
  title: Message;
  /** The versions of the rules whose scores it takes. */
  rules: number[];
  unit: "points" | "milliseconds" | "balls" | "shots";
  best: "highest" | "lowest";
  /** If equal values are split by a time: how long one unit of a score's `tiebreak` is. */
  tiebreakMs?: number;
  /** The leaderboard of a daily challenge. */
  daily?: true;
  /** Where nearly all values fall. It sets how fine "top 12%" is, and limits nothing. */
  usual: [low: number, high: number];
  /** A table whose score counts for this leaderboard. */
  play: { options: Record<string, unknown>; seats: SeatRequest[] };
}

/**
 * All that the table and the shell know of a game without its rules. It is on the first screen, so it imports
 * neither the rules nor zod.
 */
export interface Descriptor<Options = unknown> {
  id: string;
  title: MessageIdIn<"title">;
  defaults: Options;
  /** It takes the option `language`, and is in English without it. Each other language has its own first leaderboard and daily. */
  hasLanguages?: true;
  seating(options: Options): Seating;
  /**
   * Whether each move answers the position that the last one left. If so, a move chosen for an earlier
   * version is refused, and a screen shows the moves that it missed one by one.
   */
  sequential: boolean;
  /** Whether seats take turns against each other. Only then can a seat be late, or a game rated. */
  takesTurns(options: Options): boolean;
  /** The move that ends the game as it stands, for when nobody is left to wait for. */
  closingMove?: unknown;
  /** Whether this move starts other people's clocks, which it may not do for anyone who has yet to come. */
  startsEveryClock?(options: Options, move: unknown): boolean;
  /** Whether others learn nothing from this move but a count, so that a crowd can be told a little later. */
  changesOnlyCounts?(move: unknown): boolean;
  /** Whether the host can show the table on a screen that takes no seat. */
  hasBigScreen?(options: Options): boolean;
  /** The first is the main one. */
  presets: Preset[];
  leaderboards: GameLeaderboard[];
  /** For a game with a daily challenge, of which each player gets one table. */
  daily?: { isAskedFor(options: Options): boolean };
  /** For a game whose matches between people are rated: the versions of the rules that count. */
  rating?: { rules: number[] };
  /** How it is played in tournaments, each way with the options that an organiser cannot choose. */
  tournaments?: {
    /** Two seats, of which the first starts. It allows a knockout and a league. */
    match?: Partial<Options>;
    /** One seat, dealt from the table's seed, and the highest score is the best. It allows a series. */
    attempt?: Partial<Options>;
  };
}

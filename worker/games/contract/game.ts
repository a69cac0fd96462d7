import type { Refusal, Result } from "#lib/result.ts";
import type { MessageId } from "#messages/message.ts";
import type { Random, Seed } from "./random.ts";
import type { Seat, SeatEvent, SeatInfo } from "./seats.ts";

/** Milliseconds since 1970, by the server's clock. */
export type Instant = number;

export type TableEvent =
  | SeatEvent
  /** The time given by `timer` has come. */
  | { type: "timer" }
  /** A rematch that `rematch` allowed was asked for before the end. The game must end now. */
  | { type: "rematch"; by?: Seat | undefined };

/** `detail` is added on the way out of a table. */
export type MoveEntry<Move = unknown> = { at: Instant; seat: Seat; move: Move; detail?: unknown };
type EventEntry = { at: Instant; event: TableEvent };
export type Entry<Move = unknown> = MoveEntry<Move> | EventEntry;

/** A log entry with its position in the log, counted from 1. */
export type Numbered<Move = unknown> = Entry<Move> & { n: number };

export interface Viewer {
  /** The seats whose secrets this viewer may see. A watcher has none. */
  seats: Seat[];
  /** Whether this is a screen that the host has let show what all the players can see. */
  bigScreen?: boolean;
  now: Instant;
}

/** What a seat earned for a leaderboard. The lower tiebreak wins. */
export type RankedScore = { seat: Seat; board: string; value: number; tiebreak: number };

/** What a seat earned, or why it earned nothing. */
export type Score = RankedScore | { seat: Seat; reason: MessageId };

/** By seat. Ties share a place, and unused seats have nulls. */
export interface Outcome {
  places: (number | null)[];
  scores: (number | null)[];
}

/** Large things that only `prepare` sees. A game declares its own here, and its listing says that it `needs` them. */
// biome-ignore lint/suspicious/noEmptyInterface: games add to it.
export interface Resources {}

/** What a table is made from, besides its options. */
export interface Preparation {
  seed: Seed;
  /** What `rematch` handed on from the table before, or null. */
  carried: unknown;
  /** For a daily challenge, when its day ends. Everyone has the same seed until then. */
  dayEndsAt: Instant | null;
  resources: Resources;
}

/** Every state says who sits where, and is the only record of it. */
export interface Seated {
  seats: SeatInfo[];
}

/**
 * A game's rules, as pure functions over plain JSON. A game is a function of its setup and its log, so
 * the same code plays on the server, predicts in the browser and checks a replay.
 */
export interface Game<
  Options = unknown,
  Setup = unknown,
  State extends Seated = Seated,
  Move = unknown,
  View = unknown,
> {
  id: string;
  /** Stored with each table. Once released, whatever changes an outcome needs a new number. */
  rules: number;

  /** Runs once, when the table is made. The setup is stored, and shown only in the replay. */
  prepare(options: Options, preparation: Preparation): Setup;
  /** What a setup shows of the options that it was made from. A replay's options must agree. */
  optionsIn(setup: Setup, recorded: Options): Partial<Options>;
  start(setup: Setup, seats: SeatInfo[], at: Instant): State;
  /** Alone decides who may move. The table has checked only that the mover holds the seat. */
  play(state: State, seat: Seat, move: Move, at: Instant): Result<State>;
  apply(state: State, event: TableEvent, at: Instant): State;

  /** Drives inboxes, deadlines and bots. */
  waitingOn(state: State): Seat[];
  /** When the table must next apply a `timer` event, which must then clear this time or move it on. */
  timer(state: State): Instant | null;
  /** Built by listing what may be shown, never by deleting what may not. */
  view(state: State, viewer: Viewer): View;
  /** A few hundred bytes that anyone may see, from which the inbox draws a picture. */
  glimpse(state: State): unknown;
  /** For the seats that have finished, which may be before the table has. */
  scores(state: State): Score[];
  outcome(state: State): Outcome | null;
  /** Whether this move or timer cuts the game short, as closing a table does and running out of time does not. */
  closes(before: State, entry: Entry<Move>): boolean;

  /** Moves for a bot's seat in `waitingOn`. Yields after about each 20 ms worth of counted steps. */
  bot?(state: State, seat: Seat, random: Random): Generator<void, Move>;
  /** Whether this seat has had a hint or taken a move back. Its win then does not count for the ladder, nor the game for a rating. */
  assisted?(state: State, seat: Seat): boolean;
  /** A reason against a change of seats that the table would allow. By default there is none. */
  veto?(state: State, event: SeatEvent): Refusal | null;
  /** Sent beside a move, given the state before it, so that a screen can show the move alone. Never stored. */
  detail?(before: State, seat: Seat, move: Move): unknown;

  /** Fields of the view that tell of earlier tables. They are large, so a brief view leaves them out. */
  history?(setup: Setup, state: State): object;
  /** By default, all of the options. */
  visibleOptions?(options: Options, state: State, viewer: Viewer): Partial<Options>;
  /** By default, every entry. */
  showsEntry?(state: State, entry: Entry<Move>, viewer: Viewer): boolean;
  /** From when anyone may see the setup and the whole log; null until that is known. By default, always. */
  replayOpensAt?(state: State): Instant | null;
  /**
   * What the next table starts from; null if it is too early. By default, the same options once finished.
   * One that `continues` is the next of a set number of rounds: the host begins it, and nobody need accept.
   */
  rematch?(
    state: State,
    options: Options,
    setup: Setup,
  ): { options: Options; carried?: unknown; continues?: boolean } | null;
}

/** Places from 1, where `compare` is negative if its first seat did better. Unused seats are null. */
export function placeSeats<T>(seats: (T | null)[], compare: (a: T, b: T) => number): (number | null)[] {
  return seats.map((own) =>
    own === null ? null : 1 + seats.filter((other) => other !== null && compare(other, own) < 0).length,
  );
}

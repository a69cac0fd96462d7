import type { ReadonlySignal, Signal } from "@preact/signals";
import type { MoveRequest, Numbered, TableView } from "#api";
import type { Descriptor } from "#games/contract/descriptor.ts";
import type { Game } from "#games/contract/game.ts";
import type { Refusal } from "#lib/result.ts";

/** One version of a game's rules. Each game adds the functions that its screens predict and explain with. */
export interface Rules {
  game: Game;
}

/** All that a table on the server needs of them. The rest is for its screen to choose. */
export interface Versioned {
  game: Pick<Game, "rules">;
}

export type PendingMove<Move> = Omit<MoveRequest, "move"> & { move: Move };

/** A screen's live view of one table, and its way of moving there. The table may be on the server or on the device. */
export interface Session<
  View = unknown,
  Move = unknown,
  Options = object,
  GameRules extends Versioned = Rules,
> {
  readonly descriptor: Descriptor<Options>;
  /** The version that the table began with. */
  readonly rules: GameRules;
  /** The newest that the table has sent. */
  readonly table: ReadonlySignal<TableView<View, Options>>;
  /**
   * In a sequential game: entries already in `table` that the screen has yet to show. It calls `shown` for each.
   * Moves sent from this page are left out, since the screen showed them as they were made.
   */
  readonly backlog: ReadonlySignal<Numbered<Move>[]>;
  /** Sent, or waiting to be, and not yet answered. */
  readonly pending: ReadonlySignal<PendingMove<Move>[]>;
  readonly link: ReadonlySignal<"connecting" | "live" | "lost" | "gone">;
  /** Set by a screen to replace the status line. */
  readonly headline: Signal<string | null>;
  /** Set by a screen while the page's own buttons should wait, as when balls are still rolling. */
  readonly busy: Signal<boolean>;

  /** The table's clock. */
  now(): number;
  /** Resolves when the table answers, however long that takes: null if it took the move, or else why not. */
  send(move: Move, seat?: number): Promise<Refusal | null>;
  /** Takes the backlog up to and including entry `n`, or all of it, as shown. */
  shown(n?: number): void;
  /** The log entries after the first `after` that the viewer may see. */
  log(after?: number): Promise<Numbered<Move>[]>;
  /** The game's view with its history, which `table` leaves out. */
  fullView(): Promise<View>;
  close(): void;
}

import type { Instant, Outcome } from "#games/contract/game.ts";
import type { Seat } from "#games/contract/seats.ts";
import type { Ending } from "#games/contract/snapshot.ts";

/** A Durable Object, by the name of its binding in wrangler.toml and its own name. */
export interface ObjectAddress {
  binding: string;
  name: string;
}

/** What a table is part of. An ordinary table has no context, and nor does any rematch. */
export type Context =
  /** With no `day`, it ends at midnight in UTC. An earlier day's has ended before the table is made. */
  | { kind: "daily"; endsAt: Instant; day?: number }
  /** One game of a tournament, which made the table and is told how it ended. `title` is the tournament's name. */
  | { kind: "match"; organiser: ObjectAddress; title: string };

/** What an organiser may change while its match is played. */
export interface MatchTerms {
  /** When the organiser will stop it. Null once the organiser has no more use for it. */
  endsAt: Instant | null;
  /** Whether it is shut to all but its players, because others have still to play the same deal. */
  sealed: boolean;
}

/** An organiser's order to end a match now: its time is up, or this seat forfeits. */
export type MatchStop = "time" | { forfeit: Seat };

/** What a match adds to its table's record. */
export interface MatchRecord extends MatchTerms {
  /** By seat: the milliseconds for which it has been waited on, up to `countedTo`. */
  waited: number[];
  countedTo: Instant;
  reminded: boolean;
}

/** What an organiser is told. It named the player for each seat, so the result goes by seat. */
export interface MatchReport {
  tableId: string;
  finishedAt: Instant;
  ending: Ending;
  result: Outcome;
  moved: Seat[];
}

export interface Organiser {
  /** Called until it has once succeeded, and perhaps again after that, always with the same report. */
  takeReport(report: MatchReport): void;
}

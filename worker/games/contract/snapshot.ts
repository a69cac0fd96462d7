import { ok, type Result } from "#lib/result.ts";
import type { Entry, Game, Instant, Seated } from "./game.ts";
import { holderOf, type Seat, type SeatEvent, type SeatInfo } from "./seats.ts";

export const ENDINGS = [
  "played",
  "closed",
  "resigned",
  "late",
  "deleted",
  "banned",
  "removed",
  "forfeit",
] as const;

/** How a game ended. `seat` is whose act it was, or whose absence. */
export interface Ending {
  reason: (typeof ENDINGS)[number];
  seat?: Seat | undefined;
}

export const DEPARTURES = [
  "resigned",
  "late",
  "deleted",
  "banned",
  "removed",
  "handed-over",
  "declined",
  "absent",
  "forfeit",
] as const;

/** Why the person who had a seat is not playing it. */
export type Departure = (typeof DEPARTURES)[number];

/** A game after some number of log entries: the rules' own state, and the facts that all games share. */
export interface Snapshot<State extends Seated = Seated> {
  state: State;
  /** Null during play. */
  ending: Ending | null;
  /** By seat. */
  departures: (Departure | null)[];
  /** Set once the game has been cut short, which may be before those still playing have finished. */
  closing: Ending | null;
}

type Rules<State extends Seated, Move> = Game<unknown, unknown, State, Move>;

export function firstSnapshot<State extends Seated, Move>(
  game: Rules<State, Move>,
  { setup, seats, at }: { setup: unknown; seats: SeatInfo[]; at: Instant },
): Snapshot<State> {
  return {
    state: game.start(setup, seats, at),
    ending: null,
    departures: seats.map(() => null),
    closing: null,
  };
}

/** The rules' state after one more entry. */
export function step<State extends Seated, Move>(
  game: Rules<State, Move>,
  state: State,
  entry: Entry<Move>,
): Result<State> {
  return "event" in entry
    ? ok(game.apply(state, entry.event, entry.at))
    : game.play(state, entry.seat, entry.move, entry.at);
}

function departureAfter(event: SeatEvent, { state, departures }: Snapshot): Departure | null {
  const was = state.seats[event.seat];
  if (event.type === "joined" || holderOf(was) === undefined) return null;
  if (event.type === "opened") return event.cause ?? "removed";
  if (event.type === "resigned") return event.cause ?? "resigned";
  // A change of level does not change why the computer is playing.
  return was?.kind === "bot" ? (departures[event.seat] ?? null) : (event.cause ?? "handed-over");
}

function closingBy<State extends Seated, Move>(
  game: Rules<State, Move>,
  before: State,
  entry: Entry<Move>,
): Ending | null {
  if ("move" in entry) return game.closes(before, entry) ? { reason: "closed", seat: entry.seat } : null;
  if (entry.event.type === "rematch") return { reason: "closed", seat: entry.event.by };
  return game.closes(before, entry) ? { reason: "closed" } : null;
}

/** The game after one more entry. A table, a game played on the device and a replay all move on by this. */
export function advance<State extends Seated, Move>(
  game: Rules<State, Move>,
  before: Snapshot<State>,
  entry: Entry<Move>,
): Result<Snapshot<State>> {
  const next = step(game, before.state, entry);
  if (!next.ok) return next;
  const event = "event" in entry && "seat" in entry.event ? entry.event : null;
  const departure = event && departureAfter(event, before);
  const departures = event ? before.departures.with(event.seat, departure) : before.departures;
  const closing = before.closing ?? closingBy(game, before.state, entry);
  const reason = ENDINGS.find((one) => one === departure);
  const left = event && reason ? { reason, seat: event.seat } : null;
  const ending =
    before.ending ?? (game.outcome(next.value) && (left ?? closing ?? { reason: "played" as const }));
  return ok({ state: next.value, ending, departures, closing });
}

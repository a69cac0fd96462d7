import assert from "node:assert/strict";
import type { Entry, Instant, Preparation, Seated, TableEvent } from "#games/contract/game.ts";
import type { Listing } from "#games/contract/listing.ts";
import { createRandom, pick } from "#games/contract/random.ts";
import { HOST, hasResigned, type SeatInfo, seatsWhere } from "#games/contract/seats.ts";
import { step } from "#games/contract/snapshot.ts";
import { finish } from "../finish.ts";
import { resourcesFor } from "../resources.ts";
import type { Driver, Sample } from "./driver.ts";
import { seatEvents } from "./seat-events.ts";

const STARTED_AT = Date.UTC(2027, 0, 1);
const MOST_STEPS = 5000;
/** Plays take these in turn, so that some run their whole course and some are much disturbed. */
const EVENT_CHANCES = [0, 0.03, 0.2];

/** One table, played to its end. */
export interface Play {
  options: unknown;
  preparation: Preparation;
  setup: unknown;
  seats: SeatInfo[];
  startedAt: Instant;
  log: Entry[];
  /** At the start and after each entry. */
  states: Seated[];
}

/** Everything handed to a game is frozen, so that a write to it throws. */
function freeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) freeze(part);
  return Object.freeze(value);
}

/** Stands in for the table: people and bots move, seats change, time passes and timers fire. */
export function playAtRandom(listing: Listing, driver: Driver, sample: Sample, number: number): Play {
  const { game } = listing;
  const random = createRandom(`${sample.name} ${number}`);
  const eventChance = EVENT_CHANCES[number % EVENT_CHANCES.length] ?? 0;
  const options = freeze(listing.schemas.options.parse(sample.options));
  const seed = Array.from({ length: 64 }, () => random.below(16).toString(16)).join("");
  const preparation = freeze({
    seed,
    carried: null,
    dayEndsAt: null,
    resources: resourcesFor(options.language),
  });
  const setup = freeze(game.prepare(options, preparation));
  const seats = freeze(
    sample.seats.map((seat): SeatInfo => (seat.kind === "me" ? { kind: "player", holder: HOST } : seat)),
  );

  let now = STARTED_AT;
  let state = freeze(game.start(setup, seats, now));
  const log: Entry[] = [];
  const states = [state];

  function append(entry: Entry): void {
    const next = step(game, state, freeze(entry));
    if (!next.ok) assert.fail(`A legal move is refused: ${JSON.stringify({ entry, ...next.error })}`);
    state = freeze(next.value);
    log.push(entry);
    states.push(state);
  }

  function fireTimer(due: Instant): void {
    now = Math.max(now, due);
    append({ at: now, event: { type: "timer" } });
    const next = game.timer(state);
    assert(next === null || next > due, `The timer for ${due} is followed by one for ${next}.`);
  }

  function moveOf(seat: number): unknown {
    const info = state.seats[seat];
    if (info?.kind === "player" && !hasResigned(info)) return driver.move(state, seat, random, now);
    const botsTurn = info?.kind === "bot" && game.waitingOn(state).includes(seat);
    return botsTurn && game.bot ? finish(game.bot(state, seat, random)) : null;
  }

  function someoneMoves(): boolean {
    const untried = seatsWhere(state.seats, () => true);
    while (untried.length > 0) {
      const [seat = 0] = untried.splice(random.below(untried.length), 1);
      const move = freeze(moveOf(seat));
      if (move === null) continue;
      const detail = game.detail?.(state, seat, move);
      append({ at: now, seat, move, ...(detail === undefined ? {} : { detail }) });
      return true;
    }
    return false;
  }

  function somethingHappens(wanted: (event: TableEvent) => boolean): void {
    const moved = new Set(log.flatMap((entry) => ("seat" in entry ? [entry.seat] : [])));
    const changes = seatEvents(state.seats, listing.descriptor.seating(options), moved, random);
    const events: TableEvent[] = changes.filter((event) => !game.veto?.(state, freeze(event)));
    if (game.rematch?.(state, options, setup)) events.push({ type: "rematch" });
    const choices = events.filter(wanted);
    if (choices.length === 0) return;
    const event = pick(random, choices);
    append({ at: now, event });
    if (event.type === "rematch") assert(game.outcome(state), "An early rematch does not end the game.");
  }

  for (let steps = 0; game.outcome(state) === null; steps++) {
    assert(steps < MOST_STEPS, `The game does not end in ${MOST_STEPS} steps.`);
    const due = game.timer(state);
    const later = now + driver.pause(state, random);
    if (due !== null && due <= later) {
      fireTimer(due);
      continue;
    }
    now = later;
    if (random.next() < eventChance) somethingHappens(() => true);
    else if (someoneMoves()) continue;
    else if (due !== null) fireTimer(due);
    else somethingHappens((event) => event.type === "joined");
  }
  return { options, preparation, setup, seats, startedAt: STARTED_AT, log, states };
}

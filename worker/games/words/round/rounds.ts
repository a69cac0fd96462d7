import {
  type AsyncTable,
  awaitedSeats,
  closesAt,
  isOver,
  type Progress,
} from "#games/contract/async-table.ts";
import type { Instant } from "#games/contract/game.ts";
import { HOST, hasResigned, holderOf, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { whyUnranked } from "../ranking.ts";
import type { Round, State, Unranked } from "../state.ts";
import { COUNTDOWN_MS } from "./party.ts";

// Whose clock is running, and when the table ends.

/** After the clock shows zero, a word on its way has this long to arrive. */
const GRACE_MS = 1000;
/** So that a table can end although someone walked away. */
const LONGEST_UNTIMED_MS = 7 * 24 * 3_600_000;

export const isLive = ({ options }: State): boolean => options.pace === "live";

export function progressOf({ seats, rounds }: State, seat: Seat): Progress {
  const round = rounds[seat];
  if (seats[seat]?.kind === "bot" || round?.ended) return "done";
  return round ? "playing" : "waiting";
}

export const asTable = (state: State): AsyncTable => ({
  seats: state.seats,
  progress: state.seats.map((_, seat) => progressOf(state, seat)),
  closed: state.closed,
  activeAt: state.activeAt,
});

export const seatsInPlay = (state: State): Seat[] =>
  seatsWhere(state.seats, (_, seat) => progressOf(state, seat) === "playing");

/** The seats held by the same person as this one, itself included. */
export const seatsWith = ({ seats }: State, seat: Seat): Seat[] =>
  seatsWhere(seats, (info) => info.kind === "player" && info.holder === holderOf(seats[seat]));

/** The host starts a live round, or anyone once the host has left. */
export const startsForAll = ({ seats }: State, seat: Seat): boolean =>
  holderOf(seats[seat]) === HOST || seats.every((info) => holderOf(info) !== HOST || hasResigned(info));

/** One seat for each person who could play now: the one in play, or else their next. */
export function waitingOn(state: State): Seat[] {
  if (state.finishedAt !== null) return [];
  const inPlay = seatsInPlay(state);
  const awaited = awaitedSeats(asTable(state));
  return awaited.filter((seat) => {
    const own = seatsWith(state, seat).filter((one) => awaited.includes(one));
    const isNext = seat === (own.find((one) => inPlay.includes(one)) ?? own[0]);
    return isNext && (!isLive(state) || state.begunAt !== null || startsForAll(state, seat));
  });
}

/** Why a round begun then in this seat would count for no leaderboard, or null. */
export function whyUnrankedAt(state: State, seat: Seat, at: Instant): Unranked | null {
  if (state.dayEndsAt !== null && at > state.dayEndsAt) return "words.unranked.day-over";
  if (seatsWith(state, seat).length > 1 && !state.party) return "words.unranked.shared-device";
  return (
    whyUnranked(state.options) ??
    (!isLive(state) && state.begunAt !== null ? "words.unranked.not-first" : null)
  );
}

export function beginRound(state: State, seat: Seat, at: Instant): State {
  const begunAt = state.begunAt ?? at + (state.party ? COUNTDOWN_MS : 0);
  const startedAt = isLive(state) ? begunAt : at;
  const endsAt = state.options.seconds > 0 ? startedAt + state.options.seconds * 1000 : null;
  const round = { startedAt, endsAt, ended: null, words: [], unranked: whyUnrankedAt(state, seat, at) };
  return { ...state, begunAt, rounds: state.rounds.with(seat, round) };
}

export const cutOff = ({ startedAt, endsAt }: Round): Instant =>
  endsAt === null ? startedAt + LONGEST_UNTIMED_MS : endsAt + GRACE_MS;

/** What can cost a round its ranking after it has begun. */
function lapse(state: State, seat: Seat, endedAt: Instant): Unranked | null {
  if (hasResigned(state.seats[seat])) return "words.unranked.resigned";
  if (seatsWith(state, seat).length > 1) return "words.unranked.shared-device";
  return state.dayEndsAt !== null && endedAt > state.dayEndsAt ? "words.unranked.day-over" : null;
}

/** Ends the rounds of those of `seats` that are playing. */
export function endRounds(state: State, seats: Seat[], at: Instant): State {
  const rounds = state.rounds.map((round, seat): Round | null => {
    if (!round || round.ended || !seats.includes(seat)) return round;
    const endedAt = Math.min(at, round.endsAt ?? at);
    const ended = endedAt === round.endsAt ? "time" : "early";
    return { ...round, ended, unranked: round.unranked ?? lapse(state, seat, endedAt) };
  });
  return { ...state, rounds, activeAt: at };
}

/** Nobody else may start. Only rounds on clocks of their own are left to run out. */
export function close(state: State, at: Instant): State {
  const runOut = !isLive(state) && state.options.seconds > 0;
  return { ...endRounds(state, runOut ? [] : seatsInPlay(state), at), closed: true };
}

export function timer(state: State): Instant | null {
  if (state.finishedAt !== null) return null;
  const cutOffs = seatsInPlay(state).map((seat) => cutOff(state.rounds[seat]!));
  return cutOffs.length > 0 ? Math.min(...cutOffs) : closesAt(asTable(state));
}

export function runClock(state: State, at: Instant): State {
  if (at < (timer(state) ?? Number.POSITIVE_INFINITY)) return state;
  const late = seatsInPlay(state).filter((seat) => cutOff(state.rounds[seat]!) <= at);
  return late.length > 0 ? endRounds(state, late, at) : close(state, at);
}

export function finishIfOver(state: State, at: Instant): State {
  const raceRun = isLive(state) && state.begunAt !== null && seatsInPlay(state).length === 0;
  return raceRun || isOver(asTable(state)) ? { ...state, finishedAt: at } : state;
}

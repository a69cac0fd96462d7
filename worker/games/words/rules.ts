import { awaitedSeats, everyoneSeatedHasPlayed, refuseClosing } from "#games/contract/async-table.ts";
import type { Game, Instant, TableEvent } from "#games/contract/game.ts";
import {
  holderOf,
  reseat,
  type Seat,
  type SeatEvent,
  type SeatInfo,
  seatsWhere,
} from "#games/contract/seats.ts";
import { ok, type Refusal, type Result, refuse } from "#lib/result.ts";
import type { Path } from "./board.ts";
import type { Options } from "./options.ts";
import { prepare } from "./prepare.ts";
import { whyNotComparable } from "./ranking.ts";
import { withHint } from "./round/goals.ts";
import { readPath, refuseWord, shout } from "./round/judge.ts";
import { type Carried, totalsWith } from "./round/party.ts";
import { logAfter, pastRounds } from "./round/past-rounds.ts";
import {
  asTable,
  beginRound,
  close,
  cutOff,
  endRounds,
  finishIfOver,
  isLive,
  runClock,
  seatsInPlay,
  seatsWith,
  startsForAll,
  timer,
  waitingOn,
} from "./round/rounds.ts";
import { outcome, scores, tallies } from "./scoring.ts";
import type { Move, Round, Setup, State } from "./state.ts";
import { glimpse, replayOpensAt, showsEntry, type View, view, visibleOptions } from "./view.ts";

/** Where words are not looked up, a board has millions. */
export const MOST_UNCHECKED_WORDS = 1000;

const FINISHED = refuse("finished", "game.finished");

const start = ({ log, ...setup }: Setup, seats: SeatInfo[], at: Instant): State => ({
  ...setup,
  pastRounds: log.length,
  vacated: seatsWhere(seats, ({ kind }) => kind === "open"),
  seats,
  rounds: seats.map(() => null),
  begunAt: null,
  removed: [],
  closed: false,
  // A rematch seats people with no event to say so.
  activeAt: log.length > 0 ? at : null,
  finishedAt: null,
});

function startClock(state: State, seat: Seat, at: Instant): Result<State> {
  if (state.rounds[seat]) return refuse("already-started", "words.already-started");
  if (state.closed) return refuse("closed", "words.closed");
  const awaited = awaitedSeats(asTable(state));
  if (!awaited.includes(seat)) return refuse("not-allowed", "words.no-round");
  if (isLive(state)) {
    if (!startsForAll(state, seat)) return refuse("not-allowed", "words.host-starts");
    return ok(awaited.reduce((next, one) => beginRound(next, one, at), state));
  }
  return seatsWith(state, seat).some((one) => seatsInPlay(state).includes(one))
    ? refuse("not-your-turn", "words.device-busy")
    : ok(beginRound(state, seat, at));
}

function addWord(state: State, seat: Seat, round: Round, path: Path): Result<State> {
  const { options, solution, board } = state;
  const read = readPath(board, path);
  if (!read.ok) return read;
  const word = read.value;
  const refused = refuseWord(options, round.words, word);
  if (refused) return refused;
  if (options.lookUp && !Object.values(solution).some((words) => words.includes(word))) {
    const reason = options.removeWords.includes(word) ? "words.removed-word" : "words.not-a-word";
    return refuse("not-a-word", reason, { word: shout(word) });
  }
  if (!options.lookUp && round.words.length >= MOST_UNCHECKED_WORDS) {
    return refuse("too-many-words", "words.too-many-words", { most: MOST_UNCHECKED_WORDS });
  }
  return ok({ ...state, rounds: state.rounds.with(seat, { ...round, words: [...round.words, word] }) });
}

function move(state: State, seat: Seat, move: Move, at: Instant): Result<State> {
  const round = state.rounds[seat];
  if (move.type === "word" && round && (round.ended ? round.ended === "time" : at >= cutOff(round))) {
    return refuse("time-up", "words.time-up");
  }
  if (state.finishedAt !== null) return FINISHED;
  if (move.type === "start") return startClock(state, seat, at);
  if (move.type === "close") return refuseClosing(asTable(state), seat) ?? ok(close(state, at));
  if (!round) return refuse("not-started", "words.not-started");
  if (round.ended) return refuse("time-up", "words.round-over");
  if (move.type === "stop") return ok(endRounds(state, [seat], at));
  if (at < round.startedAt) return refuse("not-started", "words.not-started");
  if (move.type === "word") return addWord(state, seat, round, move.path);
  const hinted = withHint(state, round);
  return hinted.ok ? ok({ ...state, rounds: state.rounds.with(seat, hinted.value) }) : hinted;
}

function play(state: State, seat: Seat, chosen: Move, at: Instant): Result<State> {
  const next = move(state, seat, chosen, at);
  return next.ok ? ok(finishIfOver(next.value, at)) : next;
}

function changeSeats(state: State, event: SeatEvent, at: Instant): State {
  const { seat } = event;
  const next = { ...state, seats: reseat(state.seats, event) };
  if (event.type === "resigned") return endRounds(next, [seat], at);
  if (event.type === "joined") {
    return { ...(isLive(state) && state.begunAt !== null ? beginRound(next, seat, at) : next), activeAt: at };
  }
  const round = state.rounds[seat];
  const holder = holderOf(state.seats[seat]);
  return {
    ...next,
    vacated: event.type === "opened" ? [...new Set([...state.vacated, seat])] : state.vacated,
    rounds: state.rounds.with(seat, null),
    removed:
      round && holder !== undefined ? [...state.removed, { holder, words: round.words }] : state.removed,
    activeAt: at,
  };
}

function apply(state: State, event: TableEvent, at: Instant): State {
  if (state.finishedAt !== null) return state;
  if (event.type === "timer") return finishIfOver(runClock(state, at), at);
  return finishIfOver(event.type === "rematch" ? close(state, at) : changeSeats(state, event, at), at);
}

function veto(state: State, event: SeatEvent): Refusal | null {
  if (event.type === "bot" && holderOf(state.seats[event.seat]) !== undefined) {
    return { code: "not-allowed", reason: "words.no-stand-in" };
  }
  if (event.type !== "joined") return null;
  if (state.closed) return { code: "table-full", reason: "words.closed-to-players" };
  return state.removed.some(({ holder }) => holder === event.holder)
    ? { code: "not-allowed", reason: "words.removed-player" }
    : null;
}

function rematch(state: State, { board: _, ...options }: Options, setup: Setup) {
  if (state.finishedAt === null && !everyoneSeatedHasPlayed(asTable(state))) return null;
  if (state.party) {
    const round = state.party.round + 1;
    if (round > options.rounds) return { options, carried: [] };
    const carried: Carried = {
      log: logAfter(setup, state),
      party: { round, totals: totalsWith(state, tallies(state)) },
    };
    return { options, carried, continues: true };
  }
  // Anyone may watch the next table, and the day's words are still secret.
  return { options: { ...options, daily: false }, carried: options.daily ? [] : logAfter(setup, state) };
}

export const words: Game<Options, Setup, State, Move, View> = {
  id: "words",
  rules: 1,
  prepare,
  optionsIn: ({ options }) => ({ language: "en", ...options }),
  start,
  play,
  apply,
  veto,
  waitingOn,
  timer,
  view,
  glimpse,
  scores,
  outcome,
  closes: (before, entry) =>
    "move" in entry
      ? entry.move.type === "close"
      : entry.event.type === "timer" && seatsInPlay(before).length === 0,
  // More time, known dice or words of one's own would make any bot easy.
  assisted: ({ options, rounds }, seat) => whyNotComparable(options) !== null || Boolean(rounds[seat]?.hints),
  history: (setup, state) => ({ log: pastRounds(setup, state) }),
  visibleOptions,
  showsEntry,
  replayOpensAt,
  rematch,
};

import {
  type Game,
  type Instant,
  type Outcome,
  placeSeats,
  type Score,
  type TableEvent,
  type Viewer,
} from "#games/contract/game.ts";
import { hasResigned, holderOf, holders, reseat, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { COLOURS, effectOf } from "./board.ts";
import { isHidden, playDaily, startDaily, viewDaily } from "./daily.ts";
import { DAILY_BOARD, SOLO_BOARD } from "./descriptor.ts";
import { choose, flip, opening, takeBack } from "./moves.ts";
import { makePuzzle } from "./puzzle.ts";
import { voided, whyUnranked } from "./ranking.ts";
import type { Detail, Move, Options, Setup, State, View } from "./state.ts";

/** The level of the bot that plays on for someone who resigns. */
const STAND_IN_LEVEL = 2;
/** The choices that a view shows, and the most that can be taken back, which is all of a standard game. */
const SHOWN = COLOURS.length;
const UNDOABLE = 60;

/** The last person left need not play on against computers. Those who resigned are placed last whenever it ends. */
function isAlone({ seats }: State, seat: Seat, toDo: "flip" | "end"): boolean {
  if (holders(seats).length <= 1) return true;
  const staying = holders(seats.filter((info) => !hasResigned(info)));
  return toDo === "end" && staying.every((holder) => holder === holderOf(seats[seat]));
}

const mayHaveHelp = ({ seats }: State) =>
  holders(seats).length === 1 && seats.every(({ kind }) => kind !== "open");

function help(state: State, type: "hint" | "undo"): Result<State> {
  if (!mayHaveHelp(state)) return refuse("not-alone", "spheres.help-is-for-one");
  const helped = voided({ ...state, assisted: true }, "spheres.unranked.assisted");
  if (type === "hint") return ok(helped);
  const { recent = [], seats } = state;
  const from = recent.findLastIndex(({ seat }) => seats[seat]?.kind === "player");
  if (from < 0) return refuse("not-allowed", "spheres.nothing-to-undo");
  return ok(recent.slice(from).reduceRight(takeBack, helped));
}

function play(state: State, seat: Seat, move: Move, at: Instant): Result<State> {
  const { turn, puzzle } = state;
  if (turn === null) return refuse("finished", "game.finished");
  if ("square" in move) {
    if (seat !== turn) return refuse("not-your-turn", "spheres.whose-turn", { seat: state.colour ?? turn });
    if (puzzle) return ok(playDaily(state, puzzle, move.square, at));
    const next = choose(state, seat, move.square);
    return ok({ ...next, recent: next.recent?.slice(mayHaveHelp(state) ? -UNDOABLE : -SHOWN) });
  }
  if (puzzle && move.type !== "end") return refuse("not-allowed", "spheres.not-in-daily");
  if (move.type === "hint" || move.type === "undo") return help(state, move.type);
  if (!isAlone(state, seat, move.type)) return refuse("not-alone", "spheres.not-alone");
  if (move.type === "end") return ok(voided({ ...state, turn: null }, "spheres.unranked.ended-early"));
  return ok(voided({ ...flip(state), assisted: true }, "spheres.unranked.flipped"));
}

function apply(state: State, event: TableEvent): State {
  if (state.turn === null) return state;
  if (event.type === "timer" && state.puzzle)
    return voided({ ...state, turn: null }, "spheres.unranked.late");
  if (!("seat" in event)) return state;
  const seats = reseat(state.seats, event);
  if (event.type !== "resigned") return voided({ ...state, seats }, "spheres.unranked.seats-changed");
  const left = { ...voided(state, "spheres.unranked.resigned"), resigned: [...state.resigned, event.seat] };
  // With fewer than four seats, nobody is left to play on against.
  if (seats.length < COLOURS.length) return { ...left, seats, turn: null };
  const someoneLeft = seats.some((seat) => holderOf(seat) !== undefined && !hasResigned(seat));
  return {
    ...left,
    seats: reseat(seats, { type: "bot", seat: event.seat, level: STAND_IN_LEVEL }),
    turn: someoneLeft ? state.turn : null,
  };
}

function view(state: State, viewer: Viewer): View {
  const { board, scores, turnsLeft, turn, colour, last, rotation, scoring, unrankedReason } = state;
  const { recent = [], assisted = false, puzzle } = state;
  const shown = {
    board,
    scores,
    turnsLeft,
    turn,
    ...(colour !== undefined && { colour }),
    last,
    recent: recent.slice(-SHOWN),
    rotation,
    scoring,
    assisted,
    unrankedReason,
  };
  return puzzle ? viewDaily(shown, puzzle, viewer) : shown;
}

function scores({ turn, seats, scores, puzzle, unrankedReason: reason }: State): Score[] {
  const board = puzzle ? DAILY_BOARD : SOLO_BOARD;
  return seatsWhere(seats, (info) => turn === null && holderOf(info) !== undefined).map((seat) =>
    reason ? { seat, reason } : { seat, board, value: scores[seat] ?? 0, tiebreak: 0 },
  );
}

function outcome({ turn, seats, scores, resigned }: State): Outcome | null {
  if (turn !== null) return null;
  const points = seats.map(({ kind }, seat) => (kind === "open" ? null : (scores[seat] ?? 0)));
  // Below every score, and the first to resign lowest.
  const standings = points.map((own, seat) =>
    own !== null && resigned.includes(seat) ? resigned.indexOf(seat) - COLOURS.length : own,
  );
  return { places: placeSeats(standings, (a, b) => b - a), scores: points };
}

export const spheres = {
  id: "spheres",
  rules: 1,
  prepare: (options, { seed, dayEndsAt }): Setup =>
    options.daily ? { ...options, puzzle: { ...makePuzzle(seed), dayEndsAt } } : options,
  optionsIn: ({ puzzle, ...options }) => ({ ...options, duel: options.duel ?? false, daily: !!puzzle }),
  start: (setup, seats, at): State => ({
    seats,
    resigned: [],
    ...(setup.puzzle
      ? startDaily(setup.puzzle, at)
      : { ...opening(setup), unrankedReason: whyUnranked(setup, seats) }),
  }),
  play,
  apply,
  waitingOn: ({ turn }) => (turn === null ? [] : [turn]),
  timer: ({ turn, closesAt = null }) => (turn === null ? null : closesAt),
  view,
  glimpse: ({ board, puzzle }) => (puzzle ? null : board),
  scores,
  outcome,
  closes: (_, entry) =>
    "move" in entry ? "type" in entry.move && entry.move.type === "end" : entry.event.type === "timer",
  assisted: ({ assisted = false, seats }, seat) => assisted && holderOf(seats[seat]) !== undefined,
  detail: (before, seat, move): Detail | undefined =>
    "square" in move
      ? { was: before.board[move.square] ?? null, ...effectOf(before, seat, move.square) }
      : undefined,
  showsEntry: ({ puzzle }, entry, viewer) => !(puzzle && "move" in entry && isHidden(puzzle, viewer)),
  replayOpensAt: ({ puzzle, turn }) => (puzzle && turn !== null ? null : (puzzle?.dayEndsAt ?? 0)),
  rematch: ({ turn }, { daily: _, ...options }) =>
    turn === null ? { options: { ...options, first: (options.first + 1) % COLOURS.length } } : null,
} satisfies Game<Options, Setup, State, Move, View>;

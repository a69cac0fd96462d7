import { type Game, type Outcome, placeSeats, type TableEvent } from "#games/contract/game.ts";
import { hasResigned, holderOf, holders, reseat, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { COLOURS, effectOf, SQUARES, type Square } from "./board.ts";
import { SOLO_BOARD } from "./descriptor.ts";
import { whyUnranked } from "./ranking.ts";
import type { Detail, Move, Options, State, Unranked, View } from "./state.ts";

/** The level of the bot that plays on for someone who resigns. */
const STAND_IN_LEVEL = 2;

const add = (values: number[], seat: Seat, amount: number) => values.with(seat, (values[seat] ?? 0) + amount);

/** The view after `seat` chooses `square`. It is always allowed on that seat's turn. */
export function choose<T extends View>(view: T, seat: Seat, square: Square): T {
  const { colour, points } = effectOf(view, seat, square);
  const turnsLeft = add(view.turnsLeft, seat, -1);
  const next = (seat + 1) % COLOURS.length;
  return {
    ...view,
    board: view.board.with(square, colour),
    scores: add(view.scores, seat, points),
    turnsLeft,
    turn: turnsLeft[next] ? next : null,
    last: square,
  };
}

export const flip = <T extends View>(view: T): T => ({
  ...view,
  rotation: view.rotation === "forward" ? "reverse" : "forward",
});

/** The last person left need not play on against computers. Those who resigned are placed last whenever it ends. */
function isAlone({ seats }: State, seat: Seat, toDo: "flip" | "end"): boolean {
  if (holders(seats).length <= 1) return true;
  const staying = holders(seats.filter((info) => !hasResigned(info)));
  return toDo === "end" && staying.every((holder) => holder === holderOf(seats[seat]));
}

const voided = (state: State, reason: Unranked): State => ({
  ...state,
  unrankedReason: state.unrankedReason ?? reason,
});

function play(state: State, seat: Seat, move: Move): Result<State> {
  if (state.turn === null) return refuse("finished", "game.finished");
  if ("square" in move) {
    if (seat !== state.turn) return refuse("not-your-turn", "spheres.whose-turn", { seat: state.turn });
    return ok(choose(state, seat, move.square));
  }
  if (!isAlone(state, seat, move.type)) return refuse("not-alone", "spheres.not-alone");
  if (move.type === "end") return ok(voided({ ...state, turn: null }, "spheres.unranked.ended-early"));
  return ok(voided(flip(state), "spheres.unranked.flipped"));
}

function apply(state: State, event: TableEvent): State {
  if (state.turn === null || !("seat" in event)) return state;
  const seats = reseat(state.seats, event);
  if (event.type !== "resigned") return voided({ ...state, seats }, "spheres.unranked.seats-changed");
  const someoneLeft = seats.some((seat) => holderOf(seat) !== undefined && !hasResigned(seat));
  return {
    ...voided(state, "spheres.unranked.resigned"),
    seats: reseat(seats, { type: "bot", seat: event.seat, level: STAND_IN_LEVEL }),
    resigned: [...state.resigned, event.seat],
    turn: someoneLeft ? state.turn : null,
  };
}

function outcome({ turn, seats, scores, resigned }: State): Outcome | null {
  if (turn !== null) return null;
  const standings = scores.map((score, seat) => {
    if (seats[seat]?.kind === "open") return null;
    // Below every score, and the first to resign lowest.
    return resigned.includes(seat) ? resigned.indexOf(seat) - COLOURS.length : score;
  });
  return {
    places: placeSeats(standings, (a, b) => b - a),
    scores: scores.map((score, seat) => (standings[seat] === null ? null : score)),
  };
}

export const spheres = {
  id: "spheres",
  rules: 1,
  prepare: (options) => options,
  optionsIn: (setup) => setup,
  start: (options, seats) => ({
    seats,
    board: Array<Seat | null>(SQUARES).fill(null),
    scores: COLOURS.map(() => 0),
    turnsLeft: COLOURS.map(() => options.turns),
    turn: options.first,
    last: null,
    rotation: options.rotation,
    scoring: options.scoring,
    resigned: [],
    unrankedReason: whyUnranked(options, seats),
  }),
  play,
  apply,
  waitingOn: ({ turn }) => (turn === null ? [] : [turn]),
  timer: () => null,
  view: ({ board, scores, turnsLeft, turn, last, rotation, scoring, unrankedReason }) => ({
    board,
    scores,
    turnsLeft,
    turn,
    last,
    rotation,
    scoring,
    unrankedReason,
  }),
  glimpse: ({ board }) => board,
  scores: ({ turn, seats, scores, unrankedReason: reason }) =>
    seatsWhere(seats, (info) => turn === null && holderOf(info) !== undefined).map((seat) =>
      reason ? { seat, reason } : { seat, board: SOLO_BOARD, value: scores[seat] ?? 0, tiebreak: 0 },
    ),
  outcome,
  closes: (_, entry) => "move" in entry && "type" in entry.move && entry.move.type === "end",
  detail: (before, seat, move): Detail | undefined =>
    "square" in move
      ? { was: before.board[move.square] ?? null, ...effectOf(before, seat, move.square) }
      : undefined,
  rematch: ({ turn }, options) =>
    turn === null ? { options: { ...options, first: (options.first + 1) % COLOURS.length } } : null,
} satisfies Game<Options, Options, State, Move, View>;

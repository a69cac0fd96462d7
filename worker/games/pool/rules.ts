import type { Game, Instant, Outcome, Score, TableEvent } from "#games/contract/game.ts";
import { createRandom } from "#games/contract/random.ts";
import { reseat, type Seat } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { MessageIdIn } from "#messages/message.ts";
import { COLOURS, type Variant } from "./balls.ts";
import { BREAK_BOARD, SPEED_BOARD } from "./descriptor.ts";
import { newFrame, opponentOf } from "./frame.ts";
import { dailyScores, isSecretFrom, viewDaily, withLateness } from "./modes/daily.ts";
import { dailyLayout } from "./modes/daily-layout.ts";
import { assisted, takeHelp, withHelpOnOffer, withView } from "./modes/help.ts";
import { afterMatchShot, decideInMatch, type Racker, winMatch } from "./modes/match.ts";
import { afterSoloShot, close, closesAt, decideAlone, finish, type SoloView } from "./modes/solo.ts";
import { rack } from "./rack.ts";
import { refuseDeclared } from "./referee/ruling.ts";
import { address, shoot } from "./shot.ts";
import type { Move, Options, Setup, State, TableMove, View } from "./state.ts";

export const rackSeed = (seed: string, racks: number): string => `${seed} ${racks}`;

const racker =
  (seed: State["seed"], racks: number, variant: Variant): Racker =>
  () => ({
    balls: rack(typeof seed === "string" ? rackSeed(seed, racks) : seed[racks]!, variant),
    racks: racks + 1,
    inHand: true,
  });

export function firstView({ mode, frames, first, seed, gaps, daily, variant }: Setup, at: Instant): View {
  const baize = { ...racker(gaps ?? seed, 0, variant)(), over: false, ...(variant && { variant }) };
  const solo = { ...baize, turn: 0 as const, call: null, colours: [null], frames: [0] };
  if (daily) {
    const counts = { shots: 0, inOffs: 0, left: daily.balls.length - 1 };
    return withLateness({ mode: "daily", ...solo, ...daily, ...counts, unrankedReason: null }, at);
  }
  if (mode === "match") {
    return {
      mode,
      ...newFrame(first, variant),
      ...baize,
      frames: [0, 0],
      bestOf: frames,
      first,
      winner: null,
    };
  }
  if (mode === "speed") return { mode, ...solo, startedAt: null, restsAt: at, time: null, timeUp: false };
  if (mode === "break") return { mode, ...solo, current: 0, best: 0, splitting: true, touchedAt: at };
  return { mode, ...solo };
}

/** The view after a move by whoever's turn it is. The seed matters only to the gaps in a new rack. */
export function nextView(view: View, move: TableMove, at: Instant, seed: State["seed"]): Result<View> {
  const nextRack = racker(seed, view.racks, view.variant);
  if (move.type !== "shot") {
    return view.mode === "match" ? decideInMatch(view, move, nextRack) : decideAlone(view, move, nextRack);
  }
  if (view.call === "nominate") return refuse("nominate-first", "pool.nominate-first");
  if (move.from && !view.inHand && view.mode !== "practice") {
    return refuse("not-in-hand", "pool.not-in-hand");
  }
  const addressed = refuseDeclared(view, move) ?? address(view.balls, move, view);
  if (!addressed.ok) return addressed;
  const shot = shoot(addressed.value);
  return ok(
    view.mode === "match"
      ? afterMatchShot(view, shot, move, nextRack)
      : afterSoloShot(view, shot, at, nextRack),
  );
}

function play(state: State, seat: Seat, move: Move, at: Instant): Result<State> {
  const { view } = state;
  if (view.mode === "speed" && view.timeUp) return refuse("time-up", "pool.time-up");
  if (view.over) return refuse("finished", "game.finished");
  if (seat !== view.turn) return refuse("not-your-turn", "pool.opponents-turn");
  if (move.type === "hint" || move.type === "undo")
    return takeHelp({ ...state, movedAt: at }, seat, move.type);
  const next = nextView(view, move, at, state.seed);
  return next.ok ? ok({ ...withView(state, seat, move, next.value), movedAt: at }) : next;
}

function apply(state: State, event: TableEvent): State {
  const { view } = state;
  if (view.over || event.type === "rematch") return state;
  if (event.type === "timer") return view.mode === "match" ? state : { ...state, view: close(view) };
  const seats = reseat(state.seats, event);
  if (event.type !== "resigned") return { ...state, seats };
  const ended =
    view.mode === "match" ? winMatch({ ...view, foul: null }, opponentOf(event.seat)) : finish(view);
  return { ...state, seats, view: ended };
}

function scores({ view }: State): Score[] {
  const ranked = (board: string, value: number) => [{ seat: 0, board, value, tiebreak: 0 }];
  const unranked = (reason: MessageIdIn<"pool.unranked">) => (view.over ? [{ seat: 0, reason }] : []);
  if (view.mode === "daily") return dailyScores(view);
  if (view.mode === "break")
    return view.best > 0 ? ranked(BREAK_BOARD, view.best) : unranked("pool.unranked.no-pot");
  if (view.mode !== "speed") return [];
  if (view.time !== null) return ranked(SPEED_BOARD, view.time);
  return unranked(view.timeUp ? "pool.unranked.time-up" : "pool.unranked.not-cleared");
}

function soloScore(view: SoloView): number | null {
  if (view.mode === "daily") return view.left === 0 ? view.shots : null;
  return view.mode === "break" ? view.best : view.mode === "speed" ? view.time : null;
}

function outcome({ view, seats }: State): Outcome | null {
  if (!view.over) return null;
  if (view.mode !== "match") return { places: [1], scores: [soloScore(view)] };
  const ifTaken = (value: number, seat: Seat) => (seats[seat]?.kind === "open" ? null : value);
  return { places: (view.winner === 0 ? [1, 2] : [2, 1]).map(ifTaken), scores: view.frames.map(ifTaken) };
}

/** Each ball as the index of its colour and its place to the millimetre. In the American games, its number or 0 follows. */
export type Glimpse = [colour: number, x: number, y: number, number?: number][];

/** A glimpse is stored once, when a day's layout is still secret. */
function glimpse({ view: { mode, balls, variant } }: State): Glimpse | null {
  if (mode === "daily") return null;
  return balls.map(({ colour, x, y, number = 0 }) => {
    const plain = [COLOURS.indexOf(colour), Math.round(x), Math.round(y)] as const;
    return variant ? [...plain, number] : [...plain];
  });
}

export const pool = {
  id: "pool",
  rules: 1,
  prepare: ({ mode, frames, first, daily, variant }, { seed, dayEndsAt }) => ({
    mode,
    frames,
    first: first === "random" ? createRandom(`${seed} toss`).below(2) : first,
    seed,
    ...(variant && variant !== "english" && { variant }),
    ...(daily && { daily: { ...dailyLayout(seed), dayEndsAt: dayEndsAt ?? 0 } }),
  }),
  optionsIn: ({ mode, frames, first, daily, variant }, recorded) => ({
    variant: variant ?? "english",
    mode,
    frames,
    daily: daily !== undefined,
    ...(recorded.first !== "random" && { first: first === 0 ? 0 : 1 }),
  }),
  start: (setup, seats, at) => ({
    seats,
    seed: setup.gaps ?? setup.seed,
    view: firstView(setup, at),
    movedAt: at,
  }),
  play,
  apply,
  waitingOn: ({ view }) => (view.over ? [] : [view.turn]),
  timer: ({ view, movedAt }) => (view.over || view.mode === "match" ? null : closesAt(view, movedAt)),
  view: (state, viewer) =>
    state.view.mode === "daily" ? viewDaily(state.view, viewer) : withHelpOnOffer(state),
  glimpse,
  assisted,
  scores,
  outcome,
  closes: ({ view }, entry) =>
    "move" in entry ? entry.move.type === "finish" : entry.event.type === "timer" && view.mode !== "speed",
  detail: ({ view }) => view,
  showsEntry: ({ view }, _, viewer) => view.mode !== "daily" || !isSecretFrom(view, viewer),
  replayOpensAt: ({ view }) => (view.mode === "daily" ? view.dayEndsAt : 0),
  rematch({ view }, { daily, ...options }) {
    if (!view.over) return null;
    if (daily) return { options: { ...options, mode: "speed" } };
    return { options: view.mode === "match" ? { ...options, first: view.first === 0 ? 1 : 0 } : options };
  },
} satisfies Game<Options, Setup, State, Move, View>;

import {
  type AsyncTable,
  awaitedSeats,
  closesAt,
  everyoneSeatedHasPlayed,
  isOver,
  refuseClosing,
} from "#games/contract/async-table.ts";
import {
  type Game,
  type Instant,
  type Outcome,
  placeSeats,
  type Score,
  type TableEvent,
  type Viewer,
} from "#games/contract/game.ts";
import { hasResigned, holderOf, reseat, type Seat } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { boardFor } from "./descriptor.ts";
import { STAGES } from "./engine/stages.ts";
import { ALLOWANCE_MS, whyUnranked } from "./ranking.ts";
import { compareRuns, endRun, firstStage, playInputs, seedOf, startStage, summaryOf } from "./run.ts";
import type { Glimpse, Move, Options, Run, Setup, State, View } from "./state.ts";

/** A run that nobody has touched for this long is closed with what it has. */
const DAY = 24 * 3_600_000;
const SEED_DIGITS = 10;

const isLive = (run: Run | null | undefined): run is Run => run?.ending === null;

const tableOf = ({ seats, runs, closed, activeAt }: State): AsyncTable => ({
  seats,
  progress: runs.map((run) => (run ? (run.ending ? "done" : "playing") : "waiting")),
  closed,
  activeAt,
});

const settled = (state: State, at: Instant): State =>
  isOver(tableOf(state)) ? { ...state, finishedAt: at } : state;

function withRun(state: State, seat: Seat, run: Run, at: Instant): State {
  const next = { ...state, runs: state.runs.with(seat, run) };
  return run.ending ? settled({ ...next, activeAt: at }, at) : next;
}

function playRun(state: State, seat: Seat, move: Exclude<Move, { type: "close" }>, at: Instant): Result<Run> {
  const run = state.runs[seat] ?? null;
  if (run?.ending) return refuse("run-over", "hopper.run-over");
  if (run && move.type === "inputs") return playInputs(state, run, move, at);
  if (run && move.type === "quit") return ok(endRun(state, run, "quit", at));
  if (move.type !== "start") return refuse("not-started", "hopper.not-started");
  if (run) return startStage(state, run, at);
  if (state.closed) return refuse("closed", "hopper.closed");
  const holder = holderOf(state.seats[seat]);
  if (state.runs.some((other, i) => isLive(other) && holderOf(state.seats[i]) === holder)) {
    return refuse("not-your-turn", "hopper.device-busy");
  }
  return startStage(state, null, at);
}

function play(state: State, seat: Seat, move: Move, at: Instant): Result<State> {
  if (state.finishedAt !== null) return refuse("finished", "game.finished");
  if (state.seats[seat]?.kind !== "player" || hasResigned(state.seats[seat])) {
    return refuse("not-allowed", "hopper.empty-seat");
  }
  if (move.type === "close") {
    return refuseClosing(tableOf(state), seat) ?? ok(settled({ ...state, closed: true }, at));
  }
  const run = playRun(state, seat, move, at);
  return run.ok ? ok(withRun(state, seat, run.value, at)) : run;
}

function timer(state: State): Instant | null {
  const live = state.runs.filter(isLive);
  return live.length > 0 ? Math.min(...live.map((run) => run.movedAt)) + DAY : closesAt(tableOf(state));
}

function apply(state: State, event: TableEvent, at: Instant): State {
  if (state.finishedAt !== null) return state;
  if ("seat" in event) {
    const next = { ...state, seats: reseat(state.seats, event), activeAt: at };
    const run = state.runs[event.seat];
    return event.type === "resigned" && isLive(run)
      ? withRun(next, event.seat, endRun(state, run, "resigned", at), at)
      : settled(next, at);
  }
  if (!state.runs.some(isLive)) return settled({ ...state, closed: true }, at);
  return state.runs.reduce(
    (next, run, seat) =>
      isLive(run) && run.movedAt + DAY <= at ? withRun(next, seat, endRun(next, run, "left", at), at) : next,
    state,
  );
}

function view(state: State, { seats, now }: Viewer): View {
  const awaited = awaitedSeats(tableOf(state));
  const seat =
    seats.find((own) => isLive(state.runs[own])) ??
    seats.find((own) => awaited.includes(own)) ??
    seats.findLast((own) => state.runs[own]) ??
    seats.at(-1);
  const run = state.runs[seat ?? -1] ?? null;
  const unranked = whyUnranked(state, run, now);
  const rankedSeat = state.runs.findIndex((one) => isLive(one) && !whyUnranked(state, one, now));
  return {
    ...summaryOf(run),
    seat: seat ?? null,
    seed: run && seedOf(state, run.scene.stage),
    tick: run?.scene.tick ?? 0,
    scene: run?.scene ?? null,
    stageStartedAt: run?.stageStartedAt ?? null,
    allowanceMs: Math.max(0, ALLOWANCE_MS - (run?.earlierLagMs ?? 0)),
    ranked: unranked === null,
    unrankedReason: unranked,
    rankedSeat: rankedSeat < 0 ? null : rankedSeat,
    dayEndsAt: state.dayEndsAt,
    closed: state.closed,
    standings: state.runs.map(summaryOf),
  };
}

function scores({ runs, dayEndsAt, mode }: State): Score[] {
  const board = boardFor({ daily: dayEndsAt !== null, mode });
  return runs.flatMap((run, seat): Score[] => {
    if (!run?.ending) return [];
    const { score, ticks } = summaryOf(run);
    return [run.unranked ? { seat, reason: run.unranked } : { seat, board, value: score, tiebreak: ticks }];
  });
}

function outcome({ runs, seats, finishedAt }: State): Outcome | null {
  if (finishedAt === null) return null;
  const played = runs.map((run, seat) =>
    run || hasResigned(seats[seat])
      ? { ...summaryOf(run), resigned: !run || run.ending === "resigned" }
      : null,
  );
  return {
    places: placeSeats(played, (a, b) => Number(a.resigned) - Number(b.resigned) || compareRuns(a, b)),
    scores: played.map((standing) => standing?.score ?? null),
  };
}

const replayOpensAt = ({ finishedAt, dayEndsAt }: State) =>
  finishedAt === null ? null : Math.max(finishedAt, dayEndsAt ?? 0);

export const hopper = {
  id: "hopper",
  rules: 1,
  prepare: ({ speed, mode, stage }, { seed, dayEndsAt }) => ({
    speed,
    seeds: STAGES.map((_, i) => seed.slice(i * SEED_DIGITS, (i + 1) * SEED_DIGITS)),
    dayEndsAt,
    ...(mode === "endless" && { mode }),
    ...(mode === "practice" && { mode, stage: firstStage({ stage }) }),
  }),
  optionsIn: (setup) => ({ speed: setup.speed, mode: setup.mode ?? "classic", stage: firstStage(setup) }),
  start: (setup, seats) => ({
    ...setup,
    seats,
    runs: seats.map(() => null),
    closed: false,
    activeAt: null,
    finishedAt: null,
  }),
  play,
  apply,
  waitingOn: (state) => awaitedSeats(tableOf(state)),
  timer,
  view,
  glimpse: ({ runs }): Glimpse => ({ stage: Math.max(1, ...runs.map((run) => run?.scene.stage ?? 0)) }),
  scores,
  outcome,
  closes: ({ runs }, entry) =>
    "move" in entry ? entry.move.type === "close" : entry.event.type === "timer" && !runs.some(isLive),
  veto: ({ closed }, { type }) =>
    closed && type === "joined" ? { code: "closed", reason: "hopper.closed" } : null,
  // A friend's keys make their ghost, so they are shown to the others at the table once that run is over.
  showsEntry(state, entry, { seats, now }) {
    if (!("move" in entry) || entry.move.type !== "inputs" || seats.includes(entry.seat)) return true;
    return (seats.length > 0 && !isLive(state.runs[entry.seat])) || now >= (replayOpensAt(state) ?? Infinity);
  },
  replayOpensAt,
  rematch: (state, options) =>
    state.finishedAt !== null || everyoneSeatedHasPlayed(tableOf(state))
      ? { options: { ...options, daily: false } }
      : null,
} satisfies Game<Options, Setup, State, Move, View>;

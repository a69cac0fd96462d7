import {
  awaitedSeats,
  closesAt,
  everyoneSeatedHasPlayed,
  type Progress,
} from "#games/contract/async-table.ts";
import type { Entry, Instant, Viewer } from "#games/contract/game.ts";
import type { Seat } from "#games/contract/seats.ts";
import { faceOf, pointsFor, spell } from "./board.ts";
import { fold } from "./languages/spelling.ts";
import type { Options } from "./options.ts";
import { botFinds } from "./round/bots.ts";
import { allowsHints, type Goals, goalsFor, standingHint } from "./round/goals.ts";
import { standingWords, struckOut } from "./round/judge.ts";
import { totalsWith } from "./round/party.ts";
import { asTable, isLive, progressOf, seatsInPlay, whyUnrankedAt } from "./round/rounds.ts";
import { type AlsoFound, alsoFound, type ScoredWord, type Tally, tallies, tally } from "./scoring.ts";
import type { Move, PastRound, Round, State, Unranked } from "./state.ts";

interface PlayerView {
  progress: Progress;
  /** How many words. */
  count: number;
  /** Null while hidden. */
  points: number | null;
  words: ScoredWord[] | null;
  /** For a bot, during the viewer's round: when its count will next rise, and each time after that. */
  findsAt?: Instant[];
  /** How many hints they have had, if any. */
  hints?: number | undefined;
}

interface Review {
  /** What the board holds. */
  total: { words: number; points: number };
  /** Every word on it. Null if the table does not show them. */
  all: { common: string[]; rare: string[] } | null;
  alsoFound: AlsoFound[];
  /** How the words that are shown are written, where that is not just as the dice spell them. */
  spellings?: string[] | undefined;
}

export interface View {
  /** `ready` is before the viewer's own clock starts, and `closed` is for anyone who may not play or look. */
  phase: "ready" | "playing" | "review" | "closed";
  /** Which of the viewer's seats is playing, is next, or played last. */
  seat: Seat | null;
  board: string[] | null;
  startedAt: Instant | null;
  endsAt: Instant | null;
  words: ScoredWord[];
  /** The viewer's words that a longer one of theirs contains. */
  struck: string[];
  /** Of the viewer's round; afterwards of all their rounds or, for a watcher, of everyone's. */
  goals: Goals | null;
  /** Null unless the viewer's round is running and allows hints. `letters` is 0 while none stands. */
  hint: { start: string; letters: number } | null;
  unrankedReason: Unranked | null;
  /** By seat; null for an open one. */
  players: (PlayerView | null)[];
  review: Review | null;
  /** `totals` are by seat, with this round in them once the table has finished. */
  party: { round: number; totals: number[] } | null;
  everyonePlayed: boolean;
  closed: boolean;
  closesAt: Instant | null;
  dayEndsAt: Instant | null;
  pastRounds: number;
  /** The past rounds themselves. A brief view leaves them out. */
  log?: PastRound[] | undefined;
}

/** From when the board and every word are anyone's to see. */
export const replayOpensAt = ({ finishedAt, dayEndsAt }: State): Instant | null =>
  finishedAt === null ? null : Math.max(finishedAt, dayEndsAt ?? 0);

const isPublic = (state: State, now: Instant) => (replayOpensAt(state) ?? Number.POSITIVE_INFINITY) <= now;

/** Everything that a viewer may see follows from this. */
function standpoint(state: State, { seats, now, bigScreen }: Viewer): Pick<View, "phase" | "seat"> {
  if (bigScreen && isLive(state) && seatsInPlay(state).length > 0) return { phase: "playing", seat: null };
  const ownOf = (some: Seat[]) => some.find((seat) => seats.includes(seat));
  const playing = ownOf(seatsInPlay(state));
  if (playing !== undefined) return { phase: "playing", seat: playing };
  const next = state.finishedAt === null ? ownOf(awaitedSeats(asTable(state))) : undefined;
  if (next !== undefined) return { phase: "ready", seat: next };
  const played = seats.findLast((seat) => state.rounds[seat]) ?? null;
  return { phase: played !== null || isPublic(state, now) ? "review" : "closed", seat: played };
}

const seesBoard = (phase: View["phase"]) => phase === "playing" || phase === "review";

function spellingsShown(
  { spellings, solution, options }: State,
  shown: (Tally | null)[],
): string[] | undefined {
  const found = shown.flatMap((own) => own?.words.map(({ word }) => word) ?? []);
  const listed = new Set(options.showWords ? [...found, ...solution.common, ...solution.rare] : found);
  return spellings?.filter((spelling) => listed.has(fold(spelling, options.language ?? "en")));
}

function review(state: State, shown: (Tally | null)[]): Review {
  const { common, rare } = state.solution;
  return {
    total: { words: common.length + rare.length, points: pointsFor(common) + pointsFor(rare) },
    all: state.options.showWords ? { common, rare } : null,
    alsoFound: alsoFound(state, shown),
    ...(state.spellings && { spellings: spellingsShown(state, shown) }),
  };
}

/** A seat whose words are hidden. A bot keeps pace with the viewer's own clock, if that is running. */
function hiddenPlayer(state: State, seat: Seat, clock: Instant | null, now: Instant): PlayerView {
  const info = state.seats[seat];
  const hidden = { points: null, words: null };
  if (info?.kind !== "bot") {
    const count = standingWords(state.options, state.rounds[seat]?.words ?? []).length;
    return { progress: progressOf(state, seat), count, ...hidden };
  }
  if (clock === null) return { progress: "waiting", count: 0, ...hidden };
  const times = botFinds(state, seat, info.level).map(({ after }) => clock + after);
  const findsAt = times.filter((time) => time > now);
  return { progress: "playing", count: times.length - findsAt.length, findsAt, ...hidden };
}

function viewGoals(
  state: State,
  viewer: Viewer,
  { phase, seat }: Pick<View, "phase" | "seat">,
): Goals | null {
  if (!seesBoard(phase) || (phase === "playing" && seat === null)) return null;
  const counts = (one: Seat) =>
    seat === null || (phase === "playing" ? one === seat : viewer.seats.includes(one));
  return goalsFor(
    state.solution,
    state.rounds.flatMap((round, one) => (round && counts(one) ? round.words : [])),
  );
}

function viewHint(state: State, round: Round): View["hint"] {
  const { word = "", shown = 0 } = standingHint(state, round) ?? {};
  return allowsHints(state, round) ? { start: word.slice(0, shown), letters: word.length } : null;
}

export function view(state: State, viewer: Viewer): View {
  const { phase, seat } = standpoint(state, viewer);
  const round = seat === null ? null : state.rounds[seat];
  const shown: (Tally | null)[] = phase === "review" ? tallies(state) : state.seats.map(() => null);
  if (round && phase === "playing") shown[seat!] = tally(standingWords(state.options, round.words));
  // A big screen has no round of its own, and shows the one clock that all share.
  const timed = round ?? (phase === "playing" ? state.rounds[seatsInPlay(state)[0]!] : null);
  const clock = phase === "playing" ? timed!.startedAt : null;
  const table = asTable(state);
  return {
    phase,
    seat,
    board: seesBoard(phase) ? [...state.board].map(faceOf) : null,
    startedAt: timed?.startedAt ?? null,
    endsAt: timed?.endsAt ?? null,
    words: (seat !== null && shown[seat]?.words) || [],
    struck: struckOut(state.options, round?.words ?? []),
    goals: viewGoals(state, viewer, { phase, seat }),
    hint: round && phase === "playing" ? viewHint(state, round) : null,
    unrankedReason: round ? round.unranked : whyUnrankedAt(state, seat ?? -1, viewer.now),
    players: state.seats.map((info, i) => {
      const own = shown[i];
      const hints = state.rounds[i]?.hints;
      if (own)
        return { progress: progressOf(state, i), count: own.words.length, ...own, ...(hints && { hints }) };
      return info.kind === "open" ? null : hiddenPlayer(state, i, clock, viewer.now);
    }),
    review: phase === "review" ? review(state, shown) : null,
    party: state.party
      ? { round: state.party.round, totals: totalsWith(state, state.finishedAt === null ? [] : shown) }
      : null,
    everyonePlayed: everyoneSeatedHasPlayed(table),
    closed: state.closed,
    closesAt: state.finishedAt === null ? closesAt(table) : null,
    dayEndsAt: state.dayEndsAt,
    pastRounds: state.pastRounds,
  };
}

export function visibleOptions(options: Options, state: State, viewer: Viewer): Partial<Options> {
  if (seesBoard(standpoint(state, viewer).phase)) return options;
  const { board: _, ...rest } = options;
  return rest;
}

export function showsEntry(state: State, entry: Entry<Move>, viewer: Viewer): boolean {
  if ("event" in entry || entry.move.type !== "word" || isPublic(state, viewer.now)) return true;
  const { phase, seat } = standpoint(state, viewer);
  const round = state.rounds[entry.seat];
  // A seat's entries include those of anyone who was removed from it.
  if (!round || entry.at < round.startedAt || !round.words.includes(spell(state.board, entry.move.path)))
    return false;
  return phase === "review" ? round.ended !== null : entry.seat === seat;
}

export interface Glimpse {
  size: number;
  board: string | null;
}

/** A glimpse is stored once, when a daily's board, or one chosen from another table, may still be secret. */
export const glimpse = ({ options, board, finishedAt }: State): Glimpse => ({
  size: options.size,
  board: finishedAt === null || options.daily || options.board !== undefined ? null : board,
});

// How a daily challenge differs from an ordinary game: when it counts, and who may see it.
import type { Instant, Viewer } from "#games/contract/game.ts";
import type { Square } from "./board.ts";
import { emptyBoard } from "./moves.ts";
import { playRound, puzzleOpening } from "./puzzle.ts";
import { voided } from "./ranking.ts";
import type { Line, Puzzle, State, View } from "./state.ts";

/** How long an attempt may be left unfinished once it can no longer count. */
const GRACE_MS = 24 * 3_600_000;

const isPast = ({ dayEndsAt }: Puzzle, now: Instant) => dayEndsAt !== null && now >= dayEndsAt;

export const startDaily = (puzzle: Puzzle, at: Instant): Omit<State, "seats" | "resigned"> => ({
  ...puzzleOpening(puzzle.board),
  puzzle,
  closesAt: Math.max(at, puzzle.dayEndsAt ?? at) + GRACE_MS,
  unrankedReason: isPast(puzzle, at) ? "spheres.unranked.earlier-day" : null,
});

export function playDaily(state: State, puzzle: Puzzle, square: Square, at: Instant): State {
  const next = playRound(state, puzzle.salt, square);
  return isPast(puzzle, at) ? voided(next, "spheres.unranked.late") : next;
}

export const isHidden = (puzzle: Puzzle, { seats, now }: Viewer): boolean =>
  seats.length === 0 && !isPast(puzzle, now);

function bestLine({ board, salt, best }: Puzzle): Line {
  const end = best.reduce((progress, square) => playRound(progress, salt, square), puzzleOpening(board));
  return { points: end.scores[0] ?? 0, board, squares: end.recent?.map(({ square }) => square) ?? [] };
}

export function viewDaily(view: View, puzzle: Puzzle, viewer: Viewer): View {
  const { turn, turnsLeft, rotation, scoring, scores } = view;
  const [{ dayEndsAt }, isOver] = [puzzle, turn === null];
  const isLate = !isOver && isPast(puzzle, viewer.now);
  const unrankedReason = view.unrankedReason ?? (isLate ? "spheres.unranked.late" : null);
  if (!isHidden(puzzle, viewer))
    return {
      ...view,
      unrankedReason,
      daily: { dayEndsAt, hidden: false, best: isOver ? bestLine(puzzle) : null },
    };
  return {
    board: emptyBoard(),
    // The final score is on the leaderboard. The steps to it would hint at the moves.
    scores: scores.map((score, colour) => (isOver && colour === 0 ? score : 0)),
    turnsLeft,
    turn,
    last: null,
    recent: [],
    rotation,
    scoring,
    assisted: false,
    unrankedReason,
    daily: { dayEndsAt, hidden: true, best: null },
  };
}

import type { Entry } from "#games/contract/game.ts";
import type { Square } from "#games/spheres/board.ts";
import type { Detail, Move, View } from "#games/spheres/state.ts";
import { playTone } from "../../ui/sound.ts";

/** A square chosen, with what it did. */
export interface Played extends Detail {
  seat: number;
  square: Square;
}

export function toPlayed(entry: Entry<Move> | undefined): Played | null {
  if (!entry || !("move" in entry) || !("square" in entry.move)) return null;
  return { ...(entry.detail as Detail), seat: entry.seat, square: entry.move.square };
}

export const isFlip = (entry: Entry<Move>): boolean =>
  "move" in entry && "type" in entry.move && entry.move.type === "flip";

/** The view before a move. */
export function undo(view: View, { seat, square, was, points }: Played): View {
  return {
    ...view,
    board: view.board.with(square, was),
    scores: view.scores.with(seat, (view.scores[seat] ?? 0) - points),
    turnsLeft: view.turnsLeft.with(seat, (view.turnsLeft[seat] ?? 0) + 1),
    turn: seat,
    last: null,
  };
}

/** C, E, G, C, E. */
const CHIME_HZ = [523, 659, 784, 1047, 1319];

/** A knock, then a note for each sphere in the longest line. */
export function sound({ was, lines }: Played): void {
  playTone({
    hz: was === null ? 330 : 240,
    toHz: was === null ? 140 : 480,
    seconds: 0.09,
    volume: 0.25,
    wave: "triangle",
  });
  const longest = Math.max(0, ...lines.map((line) => line.length));
  CHIME_HZ.slice(0, longest).forEach((hz, i) => {
    playTone({ hz, seconds: 0.45, volume: 0.07, delay: 0.08 + 0.07 * i });
  });
}

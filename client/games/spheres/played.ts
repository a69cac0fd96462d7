import type { Entry } from "#games/contract/game.ts";
import type { Square } from "#games/spheres/board.ts";
import type { Choice, Detail, Move, Options, Progress, View } from "#games/spheres/state.ts";
import type { Session } from "../../table/session/session.ts";
import { playTone } from "../../ui/sound.ts";
import type { SpheresRules } from "./rules.ts";

export type SpheresSession = Session<View, Move, Options, SpheresRules>;

/** A square chosen, with what it did. */
export interface Played extends Choice, Detail {}

/** The colour that is to be played, or that would be if the game were not over. */
export const colourToPlay = ({ colour, turn }: Progress): number => colour ?? turn ?? 0;

/** What choosing this square would do, for whoever is on turn. */
export function playedAt(rules: SpheresRules, before: Progress, square: Square): Played {
  const seat = before.turn ?? 0;
  return { seat, square, was: before.board[square] ?? null, ...rules.effectOf(before, seat, square) };
}

export function toPlayed(entry: Entry<Move> | undefined): Played | null {
  if (!entry || !("move" in entry) || !("square" in entry.move)) return null;
  return { ...(entry.detail as Detail), seat: entry.seat, square: entry.move.square };
}

export const isMoveOf = (type: "flip" | "undo", entry: Entry<Move>): boolean =>
  "move" in entry && "type" in entry.move && entry.move.type === type;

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

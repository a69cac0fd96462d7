import type { Replay } from "#games/contract/replay.ts";
import type { Snapshot } from "#games/contract/snapshot.ts";
import type { Square } from "#games/spheres/board.ts";
import type { Move, Progress, State } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import { colourToPlay, isMoveOf, type Played, playedAt } from "../played.ts";
import type { SpheresRules } from "../rules.ts";
import { colourName, describeMove } from "../text.ts";

export interface Step<T extends Progress> {
  before: T;
  after: T;
  /** Null for a flip or an undo. */
  played: Played | null;
  said: string;
}

export const stepLabels = () => ({ slider: t`move`, previous: t`Previous move`, next: t`Next move` });

export function stepsThrough<T extends Progress>(
  rules: SpheresRules,
  first: T,
  squares: Square[],
): Step<T>[] {
  let after = first;
  return squares.map((square) => {
    const before = after;
    const played = playedAt(rules, before, square);
    after = rules.choose(before, played.seat, square);
    return { before, after, played, said: describeMove(played, colourName(colourToPlay(before))) };
  });
}

/** A step for each square chosen, which in a daily challenge includes the computers' answers. */
export function stepsOf(
  rules: SpheresRules,
  { moves }: Replay<unknown, unknown, Move>,
  snapshots: Snapshot<State>[],
): Step<State>[] {
  return moves.flatMap((entry, i) => {
    const [before, after] = [snapshots[i]?.state, snapshots[i + 1]?.state];
    if (!before || !after) return [];
    if (isMoveOf("flip", entry)) return [{ before, after, played: null, said: t`The rotation was flipped.` }];
    if (isMoveOf("undo", entry)) return [{ before, after, played: null, said: t`The move was taken back.` }];
    const count = rules.movesLeft(before) - rules.movesLeft(after);
    const squares = count > 0 ? (after.recent ?? []).slice(-count).map(({ square }) => square) : [];
    return stepsThrough(rules, before, squares);
  });
}

// Whatever decides an outcome is imported only here. Screens are handed the version that their table began with.
import { effectOf } from "#games/spheres/board.ts";
import { choose, flip, movesLeft, takeBack } from "#games/spheres/moves.ts";
import { puzzleOpening } from "#games/spheres/puzzle.ts";
import { whyUnranked } from "#games/spheres/ranking.ts";
import { spheres } from "#games/spheres/rules.ts";

const first = { game: spheres, choose, takeBack, flip, effectOf, movesLeft, puzzleOpening, whyUnranked };

export type SpheresRules = typeof first;

/** The newest first. */
export const versions: [SpheresRules, ...SpheresRules[]] = [first];

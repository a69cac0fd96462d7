// Whatever decides an outcome is imported only here. Screens are handed the version that their table began with.
import { effectOf } from "#games/spheres/board.ts";
import { whyUnranked } from "#games/spheres/ranking.ts";
import { choose, flip, spheres } from "#games/spheres/rules.ts";

const first = { game: spheres, choose, flip, effectOf, whyUnranked };

export type SpheresRules = typeof first;

/** The newest first. */
export const versions: [SpheresRules, ...SpheresRules[]] = [first];

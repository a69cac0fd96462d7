import { leaderboardOf } from "./descriptor.ts";
import { DEFAULTS, type Options } from "./options.ts";
import type { Unranked } from "./state.ts";

const LONGEST_RANKED_SECONDS = 180;

/** In English every variant has a leaderboard, and in other languages only the standard one. */
const isRankedVariant = (options: Options) =>
  (options.language ?? "en") === "en" || leaderboardOf(options) === leaderboardOf(DEFAULTS);

/** Why no round with these options can count for a leaderboard, or null. */
export const whyUnranked = (options: Options): Unranked | null =>
  whyNotComparable(options) ?? (isRankedVariant(options) ? null : "words.unranked.not-standard");

/** Why a score with these options cannot be compared with another table's, or null. */
export function whyNotComparable(options: Options): Unranked | null {
  if (options.rounds > 0) return "words.unranked.party";
  if (!options.lookUp) return "words.unranked.not-looked-up";
  if (options.seconds === 0) return "words.unranked.untimed";
  if (options.seconds > LONGEST_RANKED_SECONDS) return "words.unranked.too-long";
  if (options.board !== undefined) return "words.unranked.chosen-board";
  if (options.minPoints > 0) return "words.unranked.minimum-points";
  if (options.addWords.length + options.removeWords.length > 0) return "words.unranked.house-words";
  return null;
}

import type { Options } from "./options.ts";
import type { Unranked } from "./state.ts";

const LONGEST_RANKED_SECONDS = 180;

/** Why no round with these options can count for a leaderboard, or null. */
export function whyUnranked(options: Options): Unranked | null {
  if (options.rounds > 0) return "words.unranked.party";
  if (!options.lookUp) return "words.unranked.not-looked-up";
  if (options.seconds === 0) return "words.unranked.untimed";
  if (options.seconds > LONGEST_RANKED_SECONDS) return "words.unranked.too-long";
  if (options.board !== undefined) return "words.unranked.chosen-board";
  if (options.minPoints > 0) return "words.unranked.minimum-points";
  if (options.addWords.length + options.removeWords.length > 0) return "words.unranked.house-words";
  return null;
}

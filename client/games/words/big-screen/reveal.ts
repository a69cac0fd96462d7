// The order in which a finished round is shown to the room.
import type { View } from "#games/words/view.ts";

export interface Find {
  word: string;
  /** Each finder's seat, and what it scored for them. */
  finders: { seat: number; points: number }[];
  unique: boolean;
}

const BATCH = { least: 3, most: 12 };
const BATCHES = 8;

const longestFirst = (a: string, b: string) => b.length - a.length;

/** The least surprising words come first. Marked words score, and are kept off the screen. */
export function revealOf({ players, review }: Pick<View, "players" | "review">) {
  const finds = new Map<string, Find>();
  players.forEach((player, seat) => {
    for (const { word, points, unique = false } of player?.words ?? [])
      finds.set(word, { word, unique, finders: [...(finds.get(word)?.finders ?? []), { seat, points }] });
  });
  const listed = review?.all && new Set([...review.all.common, ...review.all.rare]);
  const shown = [...finds.values()]
    .filter(({ word }) => listed?.has(word) ?? true)
    .sort((a, b) => a.word.length - b.word.length || b.finders.length - a.finders.length);
  const size = Math.min(BATCH.most, Math.max(BATCH.least, Math.ceil(shown.length / BATCHES)));
  const missed = (words: string[] = []) => words.filter((word) => !finds.has(word)).sort(longestFirst)[0];
  return {
    batches: Array.from({ length: Math.ceil(shown.length / size) }, (_, i) =>
      shown.slice(i * size, (i + 1) * size),
    ),
    longest: shown.at(-1),
    missed: missed(review?.all?.common) ?? missed(review?.all?.rare),
  };
}

import type { Descriptor, GameLeaderboard } from "./descriptor.ts";
import { LANGUAGES, type Language } from "./languages.ts";

export type Leaderboard = Omit<GameLeaderboard, "unit"> & {
  game: string;
  /** In a game that has languages, the one whose scores it takes. */
  language?: Language;
  unit: GameLeaderboard["unit"] | "rating";
};

/** Keeps the leaderboards that are in this language, or in none. */
export const inLanguage =
  (language: Language) =>
  (board: Pick<Leaderboard, "language">): boolean =>
    (board.language ?? language) === language;

export const ratingLeaderboardId = (game: string): string => `${game}-rating`;

/** The id of an English leaderboard's counterpart. */
export const leaderboardIdIn = (id: string, language: Language = "en"): string =>
  language === "en" ? id : `${id}-${language}`;

/** English has them all. Each other language has the first, and the daily. */
function inEachLanguage(boards: Leaderboard[]): Leaderboard[] {
  return LANGUAGES.flatMap((language): Leaderboard[] =>
    language === "en"
      ? boards.map((board) => ({ ...board, language }))
      : boards
          .filter(({ daily }, i) => daily || i === 0)
          .map(({ id, play, ...board }) => ({
            ...board,
            id: leaderboardIdIn(id, language),
            language,
            play: { ...play, options: { ...play.options, language } },
          })),
  );
}

/** A game's own leaderboards, and then its rating if it has one. */
export function leaderboardsOf<Options>(descriptor: Descriptor<Options>): Leaderboard[] {
  const { id: game, leaderboards, rating, seating, defaults } = descriptor;
  const listed = leaderboards.map((leaderboard) => ({ ...leaderboard, game }));
  const own = descriptor.hasLanguages ? inEachLanguage(listed) : listed;
  if (!rating) return own;
  return [
    ...own,
    {
      id: ratingLeaderboardId(game),
      game,
      title: { reason: "leaderboard.rating" },
      rules: rating.rules,
      unit: "rating",
      best: "highest",
      usual: [1000, 2200],
      play: { options: {}, seats: seating(defaults).usual },
    },
  ];
}

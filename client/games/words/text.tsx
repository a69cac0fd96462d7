import type { Options } from "#games/words/options.ts";
import type { Unranked } from "#games/words/state.ts";
import type { View } from "#games/words/view.ts";
import { say } from "#i18n/i18n.ts";
import { msg, Plural, plural, Trans, t } from "#i18n/macro.ts";
import { ownLanguage } from "../../table/language.tsx";
import type { WordsTable } from "./table.ts";

export const countPoints = (count: number): string => plural(count, { one: "# point", other: "# points" });

export const countWords = (count: number): string => plural(count, { one: "# word", other: "# words" });

/** A score, with its number picked out. */
export const Points = ({ points }: { points: number }) => (
  <Trans>
    <strong>{points}</strong> <Plural value={points} one="point" other="points" />
  </Trans>
);

/** M:SS */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function timeLimit(seconds: number): string {
  if (seconds === 0) return t`No time limit`;
  const minutes = seconds / 60;
  return Number.isInteger(minutes)
    ? plural(minutes, { one: "# minute", other: "# minutes" })
    : plural(seconds, { one: "# second", other: "# seconds" });
}

/** Where each starts in their own time, only the first to see the dice is ranked. */
export function rankingLine(reason: Unranked | null, othersMayStart: boolean): string {
  if (!reason && othersMayStart) return t`Only the first to start plays for the leaderboard.`;
  const why = reason && say(reason);
  return why ? t`Unranked. ${why}` : t`Your score will count for the leaderboard.`;
}

/** The table's reason, or the one that it will find if a daily's day has ended meanwhile. */
export const unrankedAt = ({ unrankedReason, dayEndsAt }: View, now: number): Unranked | null =>
  unrankedReason ?? (dayEndsAt !== null && now > dayEndsAt ? "words.unranked.day-over" : null);

const LANGUAGE_RULES = {
  en: msg`English words`,
  es: msg`Spanish words`,
  fr: msg`French words`,
  de: msg`German words`,
};

export const languageRule = ({ language = "en" }: Options): string => say(LANGUAGE_RULES[language]);

/** How the language's words are put on dice. Null for English, where nothing needs saying. */
export function spellingRule({ language }: Options): string | null {
  if (language === "es")
    return t`Accents are left out, and Ñ is a letter of its own. With no Ñ key, type a semicolon.`;
  if (language === "fr") return t`Accents are left out, and Q is a die of its own.`;
  return language === "de" ? t`Ä, Ö, Ü and ß are spelt AE, OE, UE and SS.` : null;
}

/** What a player must know to choose words. */
export function rulesInForce(options: Options, hasRivals: boolean): string[] {
  const { minLength } = options;
  return [
    (options.language ?? "en") !== ownLanguage() && languageRule(options),
    t`${minLength}+ letters`,
    options.cancelDuplicates && hasRivals && t`Shared words cancel`,
    options.uniqueBonus && t`A word only you find counts double`,
    !options.containedWords && t`No word inside another`,
    !options.lookUp && t`No dictionary`,
  ].filter((rule) => typeof rule === "string");
}

/** For a seat that has left the game, or that can no longer begin its round. Null for any other. */
export function describeAbsence({ departures, state, result }: WordsTable, seat: number): string | null {
  const departure = departures[seat];
  if (departure) return departure === "resigned" ? t`resigned` : t`no longer playing`;
  return state.players[seat]?.progress === "waiting" && (result || state.closed) ? t`did not play` : null;
}

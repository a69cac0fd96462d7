import { formatDay, span } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { ownLanguage } from "../../table/language.tsx";
import { useNow, type WordsSession, type WordsTable } from "./table.ts";
import { languageRule } from "./text.tsx";

type Props = { session: WordsSession };

/** It names no word and no letter, so friends who have yet to play can read it. */
export function dailyResult({
  state: { words, players, seat },
  context,
  options,
}: WordsTable): string | null {
  if (seat === null || !context?.date) return null;
  const [day, points, count] = [formatDay(context.date), players[seat]?.points ?? 0, words.length];
  const result = t`Words, ${day}: ${plural(points, { one: "# point", other: "# points" })} from ${plural(count, { one: "# word", other: "# words" })}.`;
  // Whoever reads it may play in another language.
  const isAllEnglish = (options.language ?? "en") === "en" && ownLanguage() === "en";
  const score = isAllEnglish ? result : `${result} ${languageRule(options)}.`;
  const longest = Math.max(0, ...words.map(({ word }) => word.length));
  return longest > 0
    ? `${score} ${t`My longest had ${plural(longest, { one: "# letter", other: "# letters" })}.`}`
    : score;
}

/** How long the day has left. A round that outlasts it is unranked, so one that might is warned. */
export function DayNote({ session }: Props) {
  const { state, options } = session.table.value;
  const left = (state.dayEndsAt ?? 0) - useNow(session);
  if (left <= 0) return null;
  const time = span(left);
  return state.phase === "ready" && left < (options.seconds + 60) * 1000 ? (
    <p class="problem">{t`The day ends in ${time}. Finish before then, or your score will not count.`}</p>
  ) : (
    <p class="soft">{t`The next board is in ${time}.`}</p>
  );
}

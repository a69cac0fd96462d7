import type { Options } from "#games/words/options.ts";
import { plural, t } from "#i18n/macro.ts";
import { languageRule } from "./text.tsx";

export default function optionPhrases(options: Options): string[] {
  const { size, minLength, seconds, minPoints, board, rounds } = options;
  const [allowed, forbidden] = [options.addWords.length, options.removeWords.length];
  return [
    languageRule(options),
    board ? t`A board that you chose` : t`Shaken dice`,
    `${size}×${size}`,
    t`At least ${minLength} letters`,
    options.pace === "live" ? t`Live` : t`In our own time`,
    plural(seconds, { 0: "No clock", one: "# second", other: "# seconds" }),
    options.cancelDuplicates ? t`Shared words cancel` : t`Shared words score`,
    options.uniqueBonus ? t`Unique words count double` : t`No bonus for unique words`,
    plural(rounds, { 0: "No party", one: "# round", other: "# rounds" }),
    options.containedWords ? t`Contained words count` : t`No contained words`,
    options.lookUp ? t`Words are looked up` : t`No dictionary`,
    options.showWords ? t`Every word shown afterwards` : t`Missed words not shown`,
    t`At least ${minPoints} points on the board`,
    plural(allowed, { one: "# house word", other: "# house words" }),
    plural(forbidden, { one: "# forbidden word", other: "# forbidden words" }),
  ];
}

import type { TableView } from "#api";
import type { Options, View } from "#games/hopper/state.ts";
import { formatDay, span } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import type { HopperRules } from "./rules.ts";
import { describeProgress } from "./text.ts";

/** A line to share. It says how far the run got, and nothing about its stages. */
export function dailyResult(
  { state, context, options }: TableView<View, Options>,
  rules: HopperRules,
): string | null {
  if (state.status !== "over" || !context?.date) return null;
  const [date, progress, { score }] = [
    formatDay(context.date),
    describeProgress(rules, options, state),
    state,
  ];
  return t`Hopper’s daily challenge, ${date}: ${plural(score, { one: "# point", other: "# points" })} · ${progress}`;
}

export function NextChallenge({ inMs }: { inMs: number }) {
  const time = span(inMs);
  return <p class="soft">{t`The replay and the next challenge open in ${time}.`}</p>;
}

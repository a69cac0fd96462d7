import type { Challenge, Challenges } from "#api";
import { formatDay, formatValue, ordinal } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { findCard, gameTitle } from "../../games/list.ts";
import { siteName } from "../../ui/site.ts";

/** With its unit, such as "7 shots". */
export function describeValue(game: string, value: number): string {
  const unit: string = findCard(game)?.descriptor.leaderboards.find(({ daily }) => daily)?.unit ?? "";
  if (unit === "points") return plural(value, { one: "# point", other: "# points" });
  return unit === "shots" ? plural(value, { one: "# shot", other: "# shots" }) : formatValue(value, unit);
}

export const describeStreak = (days: number): string =>
  plural(days, { one: "# day in a row", other: "# days in a row" });

function describeResult({ game, value, rank, streak }: Challenge): string[] {
  if (value === null) return [];
  const facts = [
    describeValue(game, value),
    rank && ordinal(rank),
    streak && streak > 1 && describeStreak(streak),
  ];
  return [`${gameTitle(game)}: ${facts.filter(Boolean).join(" · ")}`];
}

/** It gives scores and places, and nothing of any puzzle. */
export function describeDay({ date, challenges }: Challenges): string {
  const [site, day] = [siteName.value, formatDay(date)];
  return [t`${site}, ${day}`, ...challenges.flatMap(describeResult), ""].join("\n");
}

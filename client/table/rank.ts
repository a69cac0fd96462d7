import type { OwnRank } from "#api";
import { selectOrdinal, t } from "#i18n/macro.ts";

export function describePlace({ rank, topPercent }: OwnRank): string {
  if (rank === null) return t`in the top ${topPercent}%`;
  return t({
    message: selectOrdinal(rank, { one: "#st", two: "#nd", few: "#rd", other: "#th" }),
    context: "as in “You are 3rd today”",
  });
}

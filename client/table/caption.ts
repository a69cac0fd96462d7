import type { TableView } from "#api";
import { formatDay, span } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { characterName } from "./characters.ts";
import { otherPeople } from "./seats.ts";

/** Own wins first, as in "2–1". */
function tally(table: TableView): string {
  const wins = (seats: number[]) => Math.max(...seats.map((seat) => table.series.wins[seat] ?? 0));
  const others = otherPeople(table);
  return table.you.length > 0 && others.length > 0 ? ` (${wins(table.you)}–${wins(others)})` : "";
}

/** The small line above the status: the game, the tally across rematches, and the time left for this turn. */
export function caption(title: string, table: TableView, now: number, hasTally: boolean): string {
  const number = table.series.games + (table.result ? 0 : 1);
  const left = table.deadline === null ? null : table.deadline - now;
  const time = left !== null && left > 0 ? span(left) : null;
  return [
    title,
    ...(table.context?.date ? [formatDay(table.context.date)] : []),
    ...(table.ladder ? [characterName(table.ladder.level)] : []),
    ...(hasTally && number > 1 ? [t`game ${number}` + tally(table)] : []),
    ...(left === null ? [] : [time ? t`${time} left` : t`overdue`]),
  ].join(" · ");
}

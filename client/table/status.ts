import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { openSeats, seatToMove } from "./seats.ts";
import type { Session } from "./session/session.ts";
import { situation, standing } from "./situation.ts";

/** Whether the screen is still showing something that the table has moved on from. */
export const isShowing = ({ busy, backlog }: Session): boolean => busy.value || backlog.value.length > 0;

/** The one line that always says what happens next. */
export function statusLine(session: Session): string {
  const table = session.table.value;
  if (session.link.value === "lost") {
    return session.pending.value.length > 0 ? t`Reconnecting. Your move is kept.` : t`Reconnecting`;
  }
  const line = isShowing(session)
    ? (session.headline.value ?? standing(table))
    : (standing(table) ?? session.headline.value);
  if (line) return line;
  const open = table.result || (table.barred && table.you.length === 0) ? [] : openSeats(table);
  const host = isolate(table.host.name);
  if (table.you.length === 0 && open.length > 0) return t`${host} invites you to play`;
  const onlyOpenAwaited =
    seatToMove(table) === undefined && table.waitingOn.every((seat) => open.includes(seat));
  const isDeclined = table.departures.includes("declined");
  return open.length > 0 && onlyOpenAwaited && !isDeclined ? t`Send this link to a friend` : situation(table);
}

import type { TableView } from "#api";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { me } from "../player/me.ts";
import { freeSeats, heldSeats, openSeats, seatToMove } from "./seats.ts";
import type { Session } from "./session/session.ts";
import { describeOffers, situation, standing } from "./situation.ts";

/** Whether the screen is still showing something that the table has moved on from. */
export const isShowing = ({ busy, backlog }: Session): boolean => busy.value || backlog.value.length > 0;

export const isHeldForMe = (table: TableView): boolean =>
  !!me.value && heldSeats(table, me.value.id).length > 0;

/** Whether the viewer has no seat, and could take one. */
export const canJoin = (table: TableView): boolean =>
  table.you.length === 0 &&
  !table.result &&
  !table.barred &&
  (freeSeats(table).length > 0 || isHeldForMe(table));

/** The one line that always says what happens next. */
export function statusLine(session: Session): string {
  const table = session.table.value;
  if (session.link.value === "lost" && !table.result) {
    // In a timed round, what is kept may arrive too late.
    const isKept = session.pending.value.length > 0 && session.descriptor.sequential;
    return isKept ? t`Reconnecting. Your move is kept.` : t`Reconnecting`;
  }
  const line = isShowing(session)
    ? (session.headline.value ?? standing(table))
    : (standing(table) ?? session.headline.value);
  if (line) return line;
  const host = isolate(table.host.name);
  if (canJoin(table)) return t`${host} invites you to play`;
  const open = table.result || table.you.length === 0 ? [] : openSeats(table);
  const onlyOpenAwaited =
    seatToMove(table) === undefined && table.waitingOn.every((seat) => open.includes(seat));
  if (open.length === 0 || !onlyOpenAwaited) return situation(table);
  return describeOffers(table) ?? t`Send this link to a friend`;
}

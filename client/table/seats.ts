import type { SeatView, TableView } from "#api";
import type { SeatRequest } from "#games/contract/seats.ts";
import { listNames } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";

export function nameOf(seat: SeatView | undefined): string {
  if (!seat || seat.kind === "open") return seat?.invited?.name ?? t`Open seat`;
  if (seat.playerId === undefined) return t`Computer`;
  return seat.playerId === null ? t`Former player` : seat.name;
}

/** Someone with several seats is named once, and two people with one name are both named. */
export function namesOf({ seats }: Pick<TableView, "seats">, which: number[]): string {
  const named = which.map((i) => [`${playerIdOf(seats[i])} ${nameOf(seats[i])}`, nameOf(seats[i])] as const);
  return listNames([...new Map(named).values()]);
}

export const seatsWhere = (
  { seats }: Pick<TableView, "seats">,
  test: (seat: SeatView, i: number) => boolean,
): number[] => seats.flatMap((seat, i) => (test(seat, i) ? [i] : []));

export const openSeats = (table: Pick<TableView, "seats">): number[] =>
  seatsWhere(table, ({ kind }) => kind === "open");

/** The open seats that are held for someone, or for this player. */
export const heldSeats = (table: Pick<TableView, "seats">, playerId?: string): number[] =>
  seatsWhere(
    table,
    (seat) => seat.kind === "open" && !!seat.invited && (!playerId || seat.invited.id === playerId),
  );

/** The open seats that anyone with the link may take. */
export const freeSeats = (table: Pick<TableView, "seats">): number[] =>
  seatsWhere(table, (seat) => seat.kind === "open" && !seat.invited);

/** Seats that belong to people other than the viewer. */
export const otherPeople = (table: Pick<TableView, "seats" | "you">): number[] =>
  seatsWhere(
    table,
    (seat, i) => seat.kind !== "open" && seat.playerId !== undefined && !table.you.includes(i),
  );

/** The viewer's seats that they are still playing themselves. */
export const activeSeats = (table: Pick<TableView, "seats" | "you">): number[] =>
  seatsWhere(table, (seat, i) => table.you.includes(i) && seat.kind === "player" && !seat.resigned);

/** The viewer's seat that is waited on, if one is. */
export const seatToMove = (table: Pick<TableView, "seats" | "you" | "waitingOn">): number | undefined =>
  activeSeats(table).find((seat) => table.waitingOn.includes(seat));

/** Whether the viewer has seats, and is playing none of them. */
export const hasLeft = (table: Pick<TableView, "seats" | "you">): boolean =>
  table.you.length > 0 && activeSeats(table).length === 0;

export const playerIdOf = (seat: SeatView | undefined): string | undefined =>
  seat?.kind === "open" ? undefined : (seat?.playerId ?? undefined);

/** Whether nobody else is at the table, or can come to it. */
export const isSolo = (table: Pick<TableView, "seats" | "you">): boolean =>
  openSeats(table).length === 0 &&
  otherPeople(table).every((seat) => "resigned" in (table.seats[seat] ?? {}));

/** The same seats, for a new table. */
export const seatRequests = ({ seats }: Pick<TableView, "seats">): SeatRequest[] =>
  seats.map((seat) =>
    seat.kind === "bot"
      ? { kind: "bot", level: seat.level }
      : { kind: seat.kind === "player" ? "me" : "open" },
  );

/** Whether it is played on this device, with no table on the server. */
export const isLocal = ({ id }: Pick<TableView, "id">): boolean => id.startsWith("local-");

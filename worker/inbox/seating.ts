import type { SeatView } from "./schemas.ts";

export const playerIdOf = (seat: SeatView | undefined): string | null =>
  seat?.kind === "open" ? null : (seat?.playerId ?? null);

export const playerIds = (seats: SeatView[]): string[] => [
  ...new Set(seats.flatMap((seat) => playerIdOf(seat) ?? [])),
];

export const isSolo = (seats: SeatView[]): boolean =>
  playerIds(seats.filter((seat) => !("resigned" in seat))).length <= 1 &&
  seats.every((seat) => seat.kind !== "open");

/** Those for whom an open seat is held. */
export const reservedIds = (seats: SeatView[]): string[] =>
  seats.flatMap((seat) => (seat.kind === "open" && seat.invited?.id) || []);

// The bots' levels as characters. A level has the same name and face in every game.
import type { TableView } from "#api";
import type { SeatRequest } from "#games/contract/seats.ts";
import { isLocal } from "./seats.ts";

const NAMES = ["Pip", "Dot", "Bramble", "Tabitha", "Rufus", "Bruno", "Sable", "Minerva"];

export const characterName = (level: number): string => NAMES[level - 1] ?? "";

/**
 * Who is in this seat, on the ladder or on the device. Elsewhere a friend could take the name for a person's, and
 * several bots of one level could not be told apart by it.
 */
export function characterAt(
  table: Pick<TableView, "id" | "seats" | "ladder">,
  seat: number,
): string | undefined {
  const info = table.seats[seat];
  if (info?.kind !== "bot" || info.playerId !== undefined || !(table.ladder || isLocal(table)))
    return undefined;
  const alike = table.seats.filter((other) => other.kind === "bot" && other.level === info.level);
  return alike.length === 1 ? characterName(info.level) : undefined;
}

export const faceOf = (level: number): string => `/faces/${level}.svg`;

export const withBotsAt = (level: number, seats: SeatRequest[]): SeatRequest[] =>
  seats.map((seat) => (seat.kind === "bot" ? { kind: "bot", level } : seat));

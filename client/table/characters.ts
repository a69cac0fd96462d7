// The bots' levels as characters. A level has the same name and face in every game.
import type { SeatRequest } from "#games/contract/seats.ts";

const NAMES = ["Pip", "Dot", "Bramble", "Tabitha", "Rufus", "Bruno", "Sable", "Minerva"];

export const characterName = (level: number): string => NAMES[level - 1] ?? "";

export const faceOf = (level: number): string => `/faces/${level}.svg`;

export const withBotsAt = (level: number, seats: SeatRequest[]): SeatRequest[] =>
  seats.map((seat) => (seat.kind === "bot" ? { kind: "bot", level } : seat));

import type { Descriptor } from "./descriptor.ts";
import type { Seat } from "./seats.ts";

type Sitter = { kind: "bot"; level: number } | { kind: "player" | "open" };

/** For one person against bots alone, in a game that has a ladder. The weakest of the bots gives the level. */
export function findRung(
  { presets }: Pick<Descriptor, "presets">,
  seats: Sitter[],
): { seat: Seat; level: number } | null {
  const levels = seats.flatMap((seat) => (seat.kind === "bot" ? seat.level : []));
  const seat = seats.findIndex(({ kind }) => kind === "player");
  const isAgainstBots = seat >= 0 && levels.length > 0 && levels.length === seats.length - 1;
  return isAgainstBots && presets.some(({ ladder }) => ladder) ? { seat, level: Math.min(...levels) } : null;
}

/** A shared first place is no win. */
export const isOutrightWin = (places: (number | null)[] | undefined, seat: Seat): boolean =>
  places?.every((place, i) => (place === 1) === (i === seat)) ?? false;

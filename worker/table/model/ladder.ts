import { type SeatInfo, seatsWhere } from "#games/contract/seats.ts";
import type { TableView } from "../protocol.ts";
import { descriptorOf, gameOf, type Stored } from "./record.ts";

const levelsOf = (seats: SeatInfo[]) => seats.flatMap((seat) => (seat.kind === "bot" ? seat.level : []));

/** For one person against bots alone, in a game that has a ladder. The weakest of the bots gives the level. */
export function rungOf(table: Stored): TableView["ladder"] {
  const { origin, record } = table;
  const levels = levelsOf(origin.seats);
  const [seat] = seatsWhere(origin.seats, ({ kind }) => kind === "player");
  const isAgainstBots = levels.length > 0 && levels.length === origin.seats.length - 1;
  if (seat === undefined || !isAgainstBots || origin.context) return null;
  if (!descriptorOf(table).presets.some(({ ladder }) => ladder)) return null;
  const game = gameOf(table);
  const counts = !record.seatsChanged && record.reseated.length === 0 && !game.assisted?.(record.state, seat);
  const places = record.ending?.reason === "played" ? game.outcome(record.state)?.places : undefined;
  const won = places?.every((place, i) => (place === 1) === (i === seat)) ?? false;
  return { level: Math.min(...levels), counts, won };
}

import { findRung, isOutrightWin } from "#games/contract/ladder.ts";
import type { TableView } from "../../protocol.ts";
import { descriptorOf, gameOf, type Stored } from "../record.ts";

export function rungOf(table: Stored): TableView["ladder"] {
  const { origin, record } = table;
  const rung = origin.context ? null : findRung(descriptorOf(table), origin.seats);
  if (!rung) return null;
  const { seat, level } = rung;
  const game = gameOf(table);
  const counts = !record.seatsChanged && record.reseated.length === 0 && !game.assisted?.(record.state, seat);
  const places = record.ending?.reason === "played" ? game.outcome(record.state)?.places : undefined;
  return { level, counts, won: isOutrightWin(places, seat) };
}

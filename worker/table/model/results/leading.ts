import { holderOf, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { descriptorOf, gameOf, type Stored, waitingOn } from "../record.ts";

/**
 * Where each seat plays once and only open seats keep the table from ending: the seats that would win if it closed
 * now. Empty until two or more people are seated and all of them have finished.
 */
export function leadingSeats(table: Stored): Seat[] {
  const { state, finishedAt, changedAt } = table.record;
  const people = seatsWhere(state.seats, (info) => holderOf(info) !== undefined);
  if (finishedAt !== null || people.length < 2 || descriptorOf(table).takesTurns(table.origin.options))
    return [];
  if (waitingOn(table).length > 0) return [];
  const game = gameOf(table);
  // Every game that can end early does so for a rematch.
  const places = game.outcome(game.apply(state, { type: "rematch" }, changedAt))?.places ?? [];
  return seatsWhere(state.seats, (_, seat) => places[seat] === 1);
}

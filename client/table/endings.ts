// How a game ended and what became of each seat, in the same words for every game, live and in a replay.
import type { SeatView, TableView } from "#api";
import type { Departure } from "#games/contract/snapshot.ts";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { nameOf } from "./seats.ts";

type Facts = Pick<TableView, "ending" | "departures" | "seats" | "you"> & { barred?: boolean };

const isStoodInFor = (seat: SeatView | undefined) => seat?.kind === "bot" && !seat.resigned;

function describeOwnDeparture(departure: Departure, seat: SeatView | undefined): string {
  if (departure === "resigned") return t`You resigned.`;
  if (departure === "handed-over") return t`You handed your seat to the computer.`;
  if (departure !== "late") return describeDeparture(departure, seat);
  return isStoodInFor(seat) ? t`You ran out of time, and the computer took over.` : t`You ran out of time.`;
}

function describeDeparture(departure: Departure, seat: SeatView | undefined): string {
  const name = isolate(nameOf(seat));
  switch (departure) {
    case "resigned":
      return t`${name} resigned.`;
    case "late":
      return isStoodInFor(seat)
        ? t`${name} ran out of time, and the computer took over.`
        : t`${name} ran out of time.`;
    case "handed-over":
      return t`${name} handed their seat to the computer.`;
    case "banned":
      return t`${name} was removed by the operator.`;
    case "forfeit":
      return t`${name} forfeited the game.`;
    case "deleted":
      return t`A player deleted their account.`;
    case "removed":
      return t`The host removed a player.`;
    case "declined":
      return t`The rematch was declined.`;
    case "absent":
      return t`The host went on without a player who had not come.`;
  }
}

/** A sentence for each thing that cut the game short or took someone out of it. Empty if it was simply played out. */
export function describeEnding({ ending, departures, seats, you, barred }: Facts): string {
  // With several seats on one device, "you" would not say whose it was.
  const isYou = (seat: number) => you.length === 1 && you[0] === seat;
  const lines = departures.flatMap((departure, seat) => {
    if (!departure || (barred && departure === "removed")) return [];
    return (isYou(seat) ? describeOwnDeparture : describeDeparture)(departure, seats[seat]);
  });
  if (barred) lines.unshift(t`The host removed you from this table.`);
  if (ending?.reason === "closed") {
    const { seat } = ending;
    const name = isolate(nameOf(seats[seat ?? -1]));
    if (seat === undefined) lines.push(t`The table closed by itself.`);
    else lines.push(isYou(seat) ? t`You closed the table.` : t`${name} closed the table.`);
  }
  return [...new Set(lines)].join(" ");
}

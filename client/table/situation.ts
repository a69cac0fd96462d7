// One line about a table, as far as can be said without knowing its game. Home and the table's page share it.
import type { TableView } from "#api";
import { ordinal } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import {
  activeSeats,
  hasLeft,
  heldSeats,
  namesOf,
  openSeats,
  otherPeople,
  playerIdOf,
  seatsWhere,
  seatToMove,
} from "./seats.ts";

type Facts = Pick<
  TableView,
  "seats" | "you" | "waitingOn" | "result" | "departures" | "leading" | "invited" | "listed" | "unaccepted"
>;

/** Such as "You won" or "Ann and Bo tied". */
export function verdict(table: Pick<Facts, "seats" | "you" | "result">): string {
  const places = table.result?.places ?? [];
  const winners = seatsWhere(table, (_, seat) => places[seat] === 1);
  const placed = table.seats.filter((_, seat) => typeof places[seat] === "number");
  const allResigned = placed.every((seat) => "resigned" in seat);
  if (placed.length < 2 || winners.length === 0 || allResigned) return t`Game over`;
  const [only] = table.you.length === 1 ? table.you : [];
  const youWon = only !== undefined && winners.includes(only);
  const own = places[only ?? -1];
  const botsWon = winners.every(
    (seat) => playerIdOf(table.seats[seat]) === undefined && table.seats[seat]?.kind === "bot",
  );
  const [place, names] = [own && ordinal(own), namesOf(table, winners)];
  if (botsWon) return place && places.length > 2 ? t`You came ${place}` : t`The computer won`;
  if (winners.length > 1) return youWon ? t`You tied for first` : t`A tie for ${names}`;
  return youWon ? t`You won` : t`${names} won`;
}

function describeLead(table: Facts, leading: number[]): string {
  const isOwn = table.you.length === 1 && leading.some((seat) => table.you.includes(seat));
  const name = namesOf(table, leading);
  if (leading.length > 1) return isOwn ? t`Level so far` : t`${name} are level`;
  return isOwn ? t`You are winning` : t`${name} is winning`;
}

function describeLeaving({ seats, you, departures }: Facts): string {
  if (you.some((seat) => !("resigned" in (seats[seat] ?? {})))) return t`The computer is playing for you`;
  return you.some((seat) => departures[seat] === "late") ? t`You ran out of time` : t`You resigned`;
}

/** What matters more than anything that the game has to say, if there is such a thing. */
export function standing(table: Facts): string | null {
  const { result, leading = [], invited = [], you } = table;
  if (result) return null;
  if (hasLeft(table)) return describeLeaving(table);
  if (leading.length > 0 && you.length > 0) return describeLead(table, leading);
  if (!invited.some((seat) => you.includes(seat))) return null;
  const name = namesOf(
    table,
    otherPeople(table)
      .filter((seat) => !invited.includes(seat))
      .slice(0, 1),
  );
  return t`${name} wants a rematch`;
}

/** What has become of the seats that were offered, if there is more to say than that they are open. */
export function describeOffers(table: Facts): string | null {
  const [held, [unaccepted] = []] = [heldSeats(table), table.unaccepted];
  const names = namesOf(table, held);
  if (held.length > 0) return t`Waiting for ${names} to accept`;
  if (table.listed) return table.listed === "club" ? t`Waiting for a club member` : t`Waiting in the lobby`;
  if (table.departures.includes("declined")) return t`The rematch was declined`;
  if (!unaccepted) return null;
  return unaccepted.because === "declined" ? t`The invitation was declined` : t`The invitation has lapsed`;
}

function describeWait(table: Facts): string {
  const taken = table.waitingOn.filter((seat) => table.seats[seat]?.kind !== "open");
  if (taken.length === 0)
    return (
      describeOffers(table) ?? (openSeats(table).length > 0 ? t`Waiting for a friend to join` : t`In play`)
    );
  if (taken.every((seat) => table.seats[seat]?.kind === "bot")) return t`The computer is thinking`;
  const [count, names] = [taken.length, namesOf(table, taken)];
  if (count > 2) return plural(count, { one: "Waiting for # player", other: "Waiting for # players" });
  return taken.every((seat) => table.invited?.includes(seat))
    ? t`Waiting for ${names} to accept`
    : t`Waiting for ${names}`;
}

/** What happens next, or how it ended. */
export function situation(table: Facts): string {
  if (table.result) return verdict(table);
  const own = seatToMove(table);
  const name = namesOf(table, [own ?? -1]);
  const turn = activeSeats(table).length > 1 ? t`${name}’s turn` : t`Your turn`;
  return standing(table) ?? (own === undefined ? describeWait(table) : turn);
}

// The tally across rematches. It is kept by seat, and belongs to whoever sits there.
import { holderOf, holders, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { gameOf, type Series, type Stored, uncredited } from "../record.ts";

/** A win stays only with the person, or the bot, that earned it. Against newcomers alone, the tally starts again. */
function inherited({ origin, record: { state } }: Stored): Series {
  // A rematch from release 0.1.0 keeps the tally that it showed.
  if (!origin.previous) return origin.series;
  const [first, now] = [holders(origin.seats), holders(state.seats)];
  const stayers = now.filter((holder) => first.includes(holder));
  if (stayers.length < 2 && now.length > stayers.length) return { games: 0, wins: state.seats.map(() => 0) };
  const isKept = (seat: Seat) =>
    state.seats[seat]?.kind !== "open" && holderOf(state.seats[seat]) === holderOf(origin.seats[seat]);
  return { ...origin.series, wins: origin.series.wins.map((won, seat) => (isKept(seat) ? won : 0)) };
}

/** Between people, the best of them wins, wherever the bots came. A win goes to each of that person's seats. */
function winningSeats(
  { record: { state, labels, creditsReseated } }: Stored,
  places: (number | null)[],
): Seat[] {
  if (creditsReseated) return seatsWhere(state.seats, (_, seat) => places[seat] === 1);
  const placed = seatsWhere(state.seats, (_, seat) => places[seat] != null);
  const people = placed.filter((seat) => holderOf(state.seats[seat]) !== undefined);
  const rivals = people.length > 1 ? people : placed;
  const best = Math.min(...rivals.map((seat) => places[seat] ?? Number.POSITIVE_INFINITY));
  const winners = rivals.filter((seat) => places[seat] === best);
  // A device that is passed round has a different person in each seat.
  if (holders(state.seats).length < 2) return winners;
  const isSamePerson = (a: Seat, b: Seat) =>
    holderOf(state.seats[a]) === holderOf(state.seats[b]) && labels[a] === labels[b];
  return rivals.filter((seat) => winners.some((winner) => isSamePerson(seat, winner)));
}

/** With this game in it once it is over, unless a seat changed hands. */
export function seriesOf(table: Stored): Series {
  const { games, wins } = inherited(table);
  const places = gameOf(table).outcome(table.record.state)?.places;
  if (!places || uncredited(table).length > 0) return { games, wins };
  const winners = winningSeats(table, places);
  return { games: games + 1, wins: wins.map((won, seat) => won + Number(winners.includes(seat))) };
}

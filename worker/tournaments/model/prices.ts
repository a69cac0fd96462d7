// What a tournament takes from a player's allowance, in rows, for work that it will do with nobody there to pay.
import { PRICES } from "../../allowance/allowance.ts";
import { fixturesOf } from "./progress.ts";
import type { State } from "./state.ts";

/** An entrant's share of the tables that could be made in a day if nobody played at them. */
export function priceOfEntry({ settings: { format, rounds, roundHours }, entrants }: State): number {
  const roundsInDay = Math.ceil(24 / roundHours);
  const tables = {
    knockout: 1,
    league: Math.min(entrants.length, roundsInDay),
    series: Math.min(rounds ?? 1, roundsInDay),
  };
  return PRICES.tables * tables[format];
}

export const priceOfExtension = (state: State): number =>
  PRICES.extendingAtTable * fixturesOf(state).filter(({ game }) => !game.over).length;

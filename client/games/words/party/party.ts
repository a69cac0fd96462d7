// What the phones and the big screen both say of a party.
import { useEffect, useState } from "preact/hooks";
import { placeSeats } from "#games/contract/game.ts";
import { listNames } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { me } from "../../../player/me.ts";
import { playerName, type WordsSession, type WordsTable } from "../table.ts";

export const isHost = ({ host, you }: WordsTable): boolean =>
  you.length > 0 && host.playerId === me.value?.id;

export const hasMoreRounds = ({ state, options }: WordsTable): boolean =>
  !!state.party && state.party.round < options.rounds;

export function roundTitle({ state, options: { rounds } }: WordsTable): string | null {
  const round = state.party?.round;
  return round ? t`Round ${round} of ${rounds}` : null;
}

/** Everyone seated, the best first, by the party's total or else by this round. Whoever has left has no place. */
export function standings({ state, departures }: WordsTable) {
  const totals = state.players.map((player, seat) => state.party?.totals[seat] ?? player?.points ?? 0);
  const places = placeSeats(
    totals.map((total, seat) => (state.players[seat] && !departures[seat] ? total : null)),
    (a, b) => b - a,
  );
  return state.players
    .flatMap((player, seat) =>
      player ? { ...player, seat, total: totals[seat] ?? 0, place: places[seat] ?? null } : [],
    )
    .sort((a, b) => (a.place ?? places.length + 1) - (b.place ?? places.length + 1));
}

/** Who leads, or has won, once a round is over. */
export function partyVerdict(table: WordsTable): string {
  const leaders = standings(table).filter(({ place }) => place === 1);
  const names = listNames(leaders.map(({ seat }) => playerName(table, seat)));
  if (leaders.length === 0) return t`Game over`;
  if (leaders.length > 3) return t`It is level at the top`;
  if (hasMoreRounds(table)) return leaders.length > 1 ? t`${names} are level` : t`${names} leads`;
  return leaders.length > 1 ? t`A tie for ${names}` : t`${names} won`;
}

/** The whole seconds until a party's round begins, or 0. It wakes on each, so that every screen turns together. */
export function useCountdown(session: WordsSession): number {
  const { party, startedAt, phase } = session.table.value.state;
  const left = party && phase === "playing" ? Math.max(0, (startedAt ?? 0) - session.now()) : 0;
  const [, wake] = useState<object>();
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => wake({}), left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

import { placeSeats } from "#games/contract/game.ts";
import type { RunSummary } from "#games/hopper/state.ts";
import { formatNumber } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { nameOf } from "../../../table/seats.ts";
import { clockTime, describeDeparture, describeProgress, exactTime } from "../text.ts";
import type { HopperSession } from "./live-run.ts";

/** Everyone at the table, best first. A player who is alone there needs no list. */
export function Scores({ session }: { session: HopperSession }) {
  const table = session.table.value;
  const { standings, closed } = table.state;
  /** A run that had already ended stands, even if its player has since left. */
  const departureAt = (seat: number) =>
    (standings[seat]?.ending ?? "resigned") === "resigned" ? table.departures[seat] : null;
  const started = standings.map((run, seat) => (run.status === "waiting" || departureAt(seat) ? null : run));
  const places = table.result?.places ?? placeSeats(started, session.rules.compareRuns);

  function noteOn(run: RunSummary, seat: number): string {
    const departure = departureAt(seat);
    if (departure) return describeDeparture(departure);
    if (run.status === "waiting" && (closed || table.result)) return t`Did not play`;
    const isTied = started.some((other) => other && other !== run && other.score === run.score);
    return describeProgress(session.rules, table.options, run, isTied ? exactTime : clockTime);
  }

  const rows = standings
    .map((run, seat) => ({ run, seat, place: departureAt(seat) ? null : (places[seat] ?? null) }))
    .filter(({ seat }) => table.seats[seat]?.kind !== "open")
    .sort((a, b) => (a.place ?? 99) - (b.place ?? 99));
  if (rows.length === 1 && table.you.length === 1) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and keys must be able to scroll it.
    <ol class="hopper-scores" aria-label={t`Standings`} tabIndex={0}>
      {rows.map(({ run, seat, place }) => (
        <li key={seat} data-own={table.you.includes(seat)}>
          <span>{place}</span>
          <p>
            <bdi>{nameOf(table.seats[seat])}</bdi>
            <small>{noteOn(run, seat)}</small>
          </p>
          <strong>{run.status !== "waiting" && formatNumber(run.score)}</strong>
        </li>
      ))}
    </ol>
  );
}

import "./past-rounds.css";
import type { PastRound } from "#games/words/state.ts";
import { plural, t } from "#i18n/macro.ts";
import { useLoad } from "../../../../net/use-load.ts";
import { playerIdOf } from "../../../../table/seats.ts";
import { Pending } from "../../../../ui/states.tsx";
import { Tray } from "../../draw/tray.tsx";
import { inOrder } from "../../preferences.ts";
import { boardOf, playerName, type WordsSession, type WordsTable } from "../../table.ts";

/** The log, and this table's own round once the viewer may see it. */
function withThisRound({ table, rules }: WordsSession, log: PastRound[]): PastRound[] {
  const { state } = table.value;
  const tallies = state.players.map((player) =>
    player?.words ? { words: player.words, points: player.points ?? 0 } : null,
  );
  const results = state.review ? rules.resultsOf(tallies, state.review.alsoFound) : [];
  const number = (log.at(-1)?.number ?? 0) + 1;
  return results.length > 0 ? [...log, { number, board: boardOf(state), results }] : log;
}

/** The latest first, under each seat's total. */
function RoundList({ table, log }: { table: WordsTable; log: PastRound[] }) {
  const count = log.length;
  const scoreOf = (seat: number | null, points: number) => (
    <span class="words-score">
      <bdi>{seat === null ? t`Former player` : playerName(table, seat)}</bdi> <b>{points}</b>
    </span>
  );
  const totals = new Map<number, number>();
  for (const { seat, points } of log.flatMap(({ results }) => results)) {
    if (seat !== null) totals.set(seat, (totals.get(seat) ?? 0) + points);
  }
  return (
    <div class="words-past stack">
      <section>
        <h2>{plural(count, { one: "Totals of # round", other: "Totals of # rounds" })}</h2>
        {[...totals]
          .sort(([, a], [, b]) => b - a)
          .map(([seat, points]) => (
            <p key={seat}>{scoreOf(seat, points)}</p>
          ))}
      </section>
      {log.toReversed().map(({ number, board, results }) => (
        <section key={number}>
          <header>
            <Tray board={board} />
            <h2>{t`Round ${number}`}</h2>
          </header>
          {results
            .toSorted((a, b) => b.points - a.points)
            .map(({ seat, points, words, cancelled }, i) => (
              <p key={i}>
                {scoreOf(seat, points)}{" "}
                <span class="soft" translate={false}>
                  {inOrder([...words, ...cancelled].map((word) => ({ word }))).map(({ word }) => (
                    <span key={word}>{cancelled.includes(word) ? <s>{word}</s> : word} </span>
                  ))}
                </span>
              </p>
            ))}
        </section>
      ))}
    </div>
  );
}

/** The rounds that rematches carry along. A live view only counts them, so they are fetched when opened. */
export default function PastRounds({ session }: { session: WordsSession }) {
  const table = session.table.value;
  // A seat that changes hands loses its old results, so what was fetched before then would credit the wrong player.
  const holders = table.seats.map((seat) => playerIdOf(seat) ?? seat.kind).join();
  const load = useLoad(holders, () => session.fullView());
  return load.value ? (
    <RoundList table={table} log={withThisRound(session, load.value.log ?? [])} />
  ) : (
    <Pending load={load} />
  );
}

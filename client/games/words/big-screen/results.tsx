import { useEffect, useState } from "preact/hooks";
import { findPath } from "#games/words/board.ts";
import { listNames } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { Tray } from "../draw/tray.tsx";
import { partyVerdict, standings } from "../party/party.ts";
import { forCapitals, useWriting } from "../review/spellings.ts";
import { boardOf, playerName, type WordsTable } from "../table.ts";
import { type Find, revealOf } from "./reveal.ts";
import { ONE_COLUMN, Roster } from "./roster.tsx";

const STEP_MS = 3000;

function whoFound(table: WordsTable, { finders }: Find): string {
  const count = finders.length;
  return count > 2
    ? plural(count, { one: "# player", other: "# players" })
    : listNames(finders.map(({ seat }) => playerName(table, seat)));
}

/** Counts up to `last` by itself. A press of any key, such as a remote control's, hurries it. */
function useSteps(last: number): number {
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (step >= last) return;
    const next = () => setStep(step + 1);
    const [timer, listening] = [setTimeout(next, STEP_MS), new AbortController()];
    for (const press of ["keydown", "click"]) addEventListener(press, next, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [step, last]);
  return step;
}

function Word({ table, word }: { table: WordsTable; word: string }) {
  const { waysOf } = useWriting(table.options.language, table.state.review?.spellings);
  return (
    <b translate={false} style={{ "--letters": word.length }}>
      {forCapitals(waysOf(word)[0])}
    </b>
  );
}

function Batch({ table, finds }: { table: WordsTable; finds: Find[] }) {
  return (
    <ul class="tv-finds" aria-label={t`Words found`} data-many={finds.length > 4}>
      {finds.map((find, i) => (
        <li key={find.word} data-unique={find.unique} style={{ "--lag": i / finds.length }}>
          <Word table={table} word={find.word} />
          <span>{whoFound(table, find)}</span>
          <strong>{`+${find.finders[0]?.points}`}</strong>
        </li>
      ))}
    </ul>
  );
}

/** The words a few at a time as the scores climb, then the longest, the best that was missed, and the totals. */
export function Results({ table }: { table: WordsTable }) {
  const { batches, longest, missed } = revealOf(table.state);
  const highlights = [
    longest && { title: t`The longest`, word: longest.word, note: whoFound(table, longest) },
    missed && { title: t`Everyone missed`, word: missed, note: "" },
  ].flatMap((one) => one || []);
  const last = batches.length + highlights.length;
  const step = useSteps(last);
  const [board, batch, isOver] = [boardOf(table.state), batches[step], step >= last];
  const shown = highlights.slice(0, step - batches.length + 1);
  const scored = batches.slice(0, step + 1).flatMap((finds) => finds.flatMap(({ finders }) => finders));
  // In more than one column, the round's points would leave too little of each name.
  const hasRoom = table.state.players.filter(Boolean).length <= ONE_COLUMN;
  const lines = standings(table).map(({ seat, total, points, place }) => {
    const soFar = scored.reduce((sum, one) => sum + (one.seat === seat ? one.points : 0), 0);
    const note = isOver && hasRoom && table.state.party ? `+${points ?? 0}` : undefined;
    return {
      seat,
      note,
      value: isOver ? total : total - (points ?? 0) + soFar,
      isFirst: isOver && place === 1,
    };
  });
  return (
    <>
      {batch ? (
        <Batch table={table} finds={batch} />
      ) : (
        <div class="tv-highlights">
          <Tray board={board} path={findPath(board, shown.at(-1)?.word ?? "") ?? []} />
          <dl>
            {shown.map(({ title, word, note }) => (
              <div key={word}>
                <dt>{title}</dt>
                <dd>
                  <Word table={table} word={word} /> {note}
                </dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      <section>
        <h2>{isOver ? partyVerdict(table) : t`Adding up`}</h2>
        <Roster
          table={table}
          label={isOver ? t`Totals` : t`Standing so far`}
          lines={isOver ? lines : lines.sort((a, b) => b.value - a.value || a.seat - b.seat)}
        />
      </section>
    </>
  );
}

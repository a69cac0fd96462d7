import { Check } from "lucide-preact";
import { t } from "#i18n/macro.ts";
import { awaySeats, playerName, useNow, type WordsSession, type WordsTable } from "../table.ts";
import { countWords, describeAbsence } from "../text.tsx";

function describeWaiting(table: WordsTable, seat: number): string {
  if (table.options.pace === "live") return awaySeats(table).includes(seat) ? t`away` : t`here`;
  return table.invited?.includes(seat) ? t`invited` : t`to play`;
}

/** The other seats: how many words each has, and never which, or for how many points. */
export function Rivals({ session }: { session: WordsSession }) {
  const table = session.table.value;
  const now = useNow(session);
  const rivals = table.state.players.flatMap((player, seat) =>
    player && seat !== table.state.seat ? [{ ...player, seat }] : [],
  );
  if (rivals.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ul class="words-rivals" aria-label={t`Other players`} tabIndex={0}>
      {rivals.map(({ seat, progress, count, findsAt = [] }) => {
        const isPerson = table.seats[seat]?.kind === "player";
        const absence = isPerson ? describeAbsence(table, seat) : null;
        return (
          <li key={seat}>
            {progress === "done" && !absence && <Check role="img" aria-label={t`Finished`} />}
            <bdi>{playerName(table, seat)}</bdi>
            {absence || progress === "waiting" ? (
              isPerson && <span>{absence ?? describeWaiting(table, seat)}</span>
            ) : (
              <>
                {awaySeats(table).includes(seat) && <span>{t`away`} ·</span>}
                <span>{countWords(count + findsAt.filter((at) => at <= now).length)}</span>
                <b title={t`Hidden until your round ends`}>?</b>
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

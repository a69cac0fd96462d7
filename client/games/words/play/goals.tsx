import "./goals.css";
import { Lightbulb } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { type Goals as Counts, LONG_WORD } from "#games/words/round/goals.ts";
import { plural, t } from "#i18n/macro.ts";
import { announce } from "../../../ui/messages.tsx";
import { progressOf } from "../ranks.ts";
import { command, type WordsSession } from "../table.ts";

function Length({ letters, found, of }: Counts["lengths"][number]) {
  const label =
    letters === LONG_WORD
      ? t`${letters} letters or more: ${found} of ${of}`
      : t`${letters} letters: ${found} of ${of}`;
  return (
    <li data-done={found === of} style={{ "--share": found / of }} title={label}>
      <span class="unseen">{label}</span>
      <b aria-hidden="true">{letters === LONG_WORD ? `${letters}+` : letters}</b>
      <span aria-hidden="true">{`${found}/${of}`}</span>
    </li>
  );
}

/** The rank reached, the next one, and the common words of each length. */
export function Goals({ goals }: { goals: Counts }) {
  const { found, total, rank, next } = progressOf(goals);
  const reached = useRef(rank);
  useEffect(() => {
    if (rank !== reached.current) announce(t`New rank: ${rank}.`);
    reached.current = rank;
  }, [rank]);
  if (total === 0) return null;
  const [more, name] = [(next?.needs ?? 0) - found, next?.name ?? ""];
  return (
    <section class="words-goals" aria-label={t`Common words`}>
      <p>
        <strong key={rank}>{rank}</strong>
        <span class="words-bar" style={{ "--share": found / (next?.needs ?? total) }} />
        <span class="soft">
          {next ? plural(more, { other: `# more for ${name}` }) : t`Every common word`}
        </span>
      </p>
      <ul>
        {goals.lengths.map((length) => (
          <Length key={length.letters} {...length} />
        ))}
      </ul>
    </section>
  );
}

/** Each press shows one more letter of a common word. */
export function Hint({ session }: { session: WordsSession }) {
  const { hint } = session.table.value.state;
  const { start = "", letters = 0 } = hint ?? {};
  const shouted = start.toUpperCase();
  const said = t`A word of ${letters} letters starts with ${shouted}.`;
  useEffect(() => {
    if (start) announce(said);
  }, [start]);
  if (!hint) return null;
  return (
    <button
      type="button"
      class="button quiet words-hint"
      aria-label={start ? t`${said} Show another letter` : t`Hint`}
      // The keyboard stays with the dice, so that the next Enter is for the word.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => command(session, "hint")}
    >
      <Lightbulb />
      <span translate={!start}>{start ? shouted.padEnd(letters, "·") : t`Hint`}</span>
    </button>
  );
}

import "./word-group.css";
import "./refused.css";
import { t } from "#i18n/macro.ts";
import { DisputeButton, refusedWords } from "../../disputes.tsx";
import type { WordsTable } from "../../table.ts";

/** With the clock stopped, there is time to dispute them. */
export function Refused({ table }: { table: WordsTable }) {
  const words = refusedWords(table);
  if (words.length === 0) return null;
  return (
    <section class="words-group">
      <header>
        <h2>{t`Not in the dictionary`}</h2>
        <span class="soft">{t`the operator can add a word for later tables`}</span>
      </header>
      <ul class="words-refused">
        {words.map((word) => (
          <li key={word}>
            <span translate={false}>{word.toUpperCase()}</span>
            <DisputeButton table={table} word={word} />
          </li>
        ))}
      </ul>
    </section>
  );
}

import "../review/lists/scores.css";
import { ordinal } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { playerName, type WordsTable } from "../table.ts";
import { describeAbsence } from "../text.tsx";
import { standings } from "./party.ts";

/** The party's running total, with what this round added. */
export const Totals = ({ table }: { table: WordsTable }) => (
  <ol class="words-scores" aria-label={t`Totals`}>
    {standings(table).map(({ seat, place, total, points }) => (
      <li key={seat}>
        <span class={place === 1 ? "tag" : "soft"}>{place && ordinal(place)}</span>
        <p>
          <bdi>{playerName(table, seat)}</bdi>
          <small>{describeAbsence(table, seat) ?? (points !== null && t`+${points} this round`)}</small>
        </p>
        <strong>{total}</strong>
      </li>
    ))}
  </ol>
);

import { playerName, type WordsTable } from "../table.ts";

export interface Line {
  seat: number;
  value?: number | undefined;
  note?: string | undefined;
  isFirst?: boolean;
}

/** The most lines that are shown in a single column. */
export const ONE_COLUMN = 8;

/** Names, large enough for the far side of a room however many there are. */
export function Roster({ table, label, lines }: { table: WordsTable; label: string; lines: Line[] }) {
  const columns = lines.length > 20 ? 3 : lines.length > ONE_COLUMN ? 2 : 1;
  return (
    <ol
      class="tv-roster"
      aria-label={label}
      style={{ "--columns": columns, "--rows": Math.max(6, Math.ceil(lines.length / columns)) }}
    >
      {lines.map(({ seat, value, note, isFirst }) => (
        <li key={seat} data-first={isFirst}>
          <bdi>{playerName(table, seat)}</bdi>
          {note && <small>{note}</small>}
          {value !== undefined && <strong key={value}>{value}</strong>}
        </li>
      ))}
    </ol>
  );
}

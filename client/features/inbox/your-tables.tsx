import { useState } from "preact/hooks";
import type { InboxTable } from "#api";
import { t } from "#i18n/macro.ts";
import { inbox, isCalling, refreshInbox } from "../../player/inbox.ts";
import { Pending } from "../../ui/states.tsx";
import { TableList } from "./table-list.tsx";

/** So that today's challenges are on a phone's first screen too. */
const atFirst = () => (innerWidth >= 700 ? 6 : innerHeight >= 700 ? 4 : 2);

export default function YourTables() {
  const [most, setMost] = useState(atFirst);
  const { tables, error } = inbox.value;
  if (!tables) return error ? <Pending load={{ error, reload: () => refreshInbox() }} /> : null;
  const count = tables.length;
  if (count === 0) return null;
  // What waits on the player, then what ended while they were away, then the rest.
  const rank = (table: InboxTable) => (isCalling(table) ? 0 : table.result ? 1 : 2);
  return (
    <section class="stack" aria-labelledby="your-tables">
      <header class="section-heading">
        <h2 id="your-tables">{t`Your tables`}</h2>
        {count > most && (
          <button type="button" class="button quiet" onClick={() => setMost(Number.POSITIVE_INFINITY)}>
            {t`Show all ${count}`}
          </button>
        )}
      </header>
      <TableList tables={[...tables].sort((a, b) => rank(a) - rank(b)).slice(0, most)} />
    </section>
  );
}

import { useState } from "preact/hooks";
import type { Challenge, InboxTable } from "#api";
import { t } from "#i18n/macro.ts";
import { inbox, isCalling, refreshInbox } from "../../player/inbox.ts";
import { Pending } from "../../ui/states.tsx";
import { TableList } from "./table-list.tsx";

/** So that today's challenges are on a phone's first screen too. */
const atFirst = () => (innerWidth >= 700 ? 6 : innerHeight >= 700 ? 4 : 2);

/** A table for one of `challenges` is left to its tile. */
export default function YourTables({ challenges = [] }: { challenges?: Challenge[] | undefined }) {
  const [most, setMost] = useState(atFirst);
  const { error } = inbox.value;
  const tables = inbox.value.tables?.filter(({ id }) => challenges.every(({ tableId }) => tableId !== id));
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

import { useEffect } from "preact/hooks";
import type { InboxTable } from "#api";
import { t } from "#i18n/macro.ts";
import { inbox, isCalling, refreshInbox, showInbox } from "../../player/inbox.ts";
import { Pending } from "../../ui/states.tsx";
import { TableList } from "./table-list.tsx";

export function YourTables() {
  useEffect(showInbox, []);
  const { tables, error } = inbox.value;
  if (!tables) return error ? <Pending load={{ error, reload: () => refreshInbox() }} /> : null;
  if (tables.length === 0) return null;
  // What waits on the player, then what ended while they were away, then the rest.
  const rank = (table: InboxTable) => (isCalling(table) ? 0 : table.result ? 1 : 2);
  return (
    <section class="stack" aria-labelledby="your-tables">
      <h2 id="your-tables">{t`Your tables`}</h2>
      <TableList tables={[...tables].sort((a, b) => rank(a) - rank(b))} />
    </section>
  );
}

import type { ListedTable } from "#api";
import { ago, isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { gameTitle } from "../../games/list.ts";
import { me } from "../../player/me.ts";
import { TableRow } from "../inbox/table-row.tsx";

function Listed({ id, game: gameId, host, since }: ListedTable) {
  const [game, name, when] = [gameTitle(gameId), isolate(host.name), ago(since)];
  const isOwn = host.id === me.value?.id;
  return (
    <TableRow
      href={`/t/${id}`}
      game={gameId}
      heading={isOwn ? t`Your table of ${game}` : t`${game} with ${name}`}
    >
      {t`Seat offered ${when}`}
    </TableRow>
  );
}

/** Each opens its table, where the seat is taken. */
export const ListedTables = ({ tables }: { tables: ListedTable[] }) => (
  <ul class="table-list">
    {tables.map((table) => (
      <Listed key={table.id} {...table} />
    ))}
  </ul>
);

import type { ListedTable } from "#api";
import { ago, isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { findCard, gameTitle } from "../../games/list.ts";
import { me } from "../../player/me.ts";
import { withLanguage } from "../../table/language.tsx";
import { TableRow } from "../inbox/table-row.tsx";

function Listed({ id, game: gameId, language, host, since }: ListedTable) {
  const [game, name, when] = [gameTitle(gameId), isolate(host.name), ago(since)];
  const playedIn = findCard(gameId)?.descriptor.hasLanguages && (language ?? "en");
  const isOwn = host.id === me.value?.id;
  return (
    <TableRow
      href={`/t/${id}`}
      game={gameId}
      heading={isOwn ? t`Your table of ${game}` : t`${game} with ${name}`}
    >
      {withLanguage(t`Seat offered ${when}`, playedIn)}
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

import type { InboxTable } from "#api";
import { ago, span } from "#i18n/format.ts";
import { say } from "#i18n/i18n.ts";
import { msg, plural, t } from "#i18n/macro.ts";
import { gameTitle } from "../../games/list.ts";
import { serverNow } from "../../net/clock.ts";
import { isCalling, keptMoves } from "../../player/inbox.ts";
import { describeEnding } from "../../table/endings.ts";
import { heldSeats, namesOf, otherPeople } from "../../table/seats.ts";
import { situation } from "../../table/situation.ts";
import { TableRow } from "./table-row.tsx";

function heading(table: InboxTable, game: string): string {
  const others = [...otherPeople(table), ...(table.you.length > 0 ? heldSeats(table) : [])];
  const names = namesOf(table, others);
  if (others.length > 0) return t`${game} with ${names}`;
  if (table.you.length > 1) return t`${game} on this device`;
  return table.solo && table.seats.some(({ kind }) => kind === "bot") ? t`${game} with the computer` : game;
}

function timing({ deadline, changedAt }: InboxTable): string {
  if (deadline === null) return ago(changedAt);
  const time = span(deadline - serverNow());
  return deadline > serverNow() ? t`${time} left` : t`overdue`;
}

const CLAIMS = { asked: msg`You have asked for a seat`, displaced: msg`Your seat was given away` };

function describe(row: InboxTable): string {
  if (row.claim) return say(CLAIMS[row.claim]);
  if (row.invited && row.you.length === 0) return t`You are invited`;
  if (row.status === "playing" && keptMoves.value.includes(row.id)) return t`Your move is waiting to be sent`;
  const line = situation({ ...row, invited: row.invitees });
  const ending = row.result && describeEnding(row);
  // The row goes on after it, so it has no full stop.
  return ending ? `${line}. ${ending.replace(/\.$/, "")}` : line;
}

function Row({ table, theirs }: { table: InboxTable; theirs: boolean }) {
  const line = describe(theirs ? { ...table, you: [] } : table);
  const calling = isCalling(table);
  const { unseen, unread } = table;
  return (
    <TableRow
      href={`/t/${table.id}`}
      game={table.game}
      glimpse={table.glimpse}
      heading={heading(table, table.tournament?.name ?? gameTitle(table.game))}
      calling={calling || unseen}
    >
      {unseen && <span class="tag">{t`Finished`}</span>}{" "}
      {calling && !table.invited ? <span class="tag">{t`Your turn`}</span> : `${line} ·`} {timing(table)}{" "}
      {table.nudged && <span class="tag">{t`Nudged`}</span>}{" "}
      {unread > 0 && (
        <span class="tag">{plural(unread, { one: "# new message", other: "# new messages" })}</span>
      )}
    </TableRow>
  );
}

export const TableList = ({ tables, theirs = false }: { tables: InboxTable[]; theirs?: boolean }) => (
  <ul class="table-list">
    {tables.map((table) => (
      <Row key={table.id} table={table} theirs={theirs} />
    ))}
  </ul>
);

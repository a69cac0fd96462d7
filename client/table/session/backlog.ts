import type { Numbered, OpenedTable, TableView } from "#api";
import { hasLeft } from "../seats.ts";
import type { Transport } from "./transport.ts";

/** Someone who has been away for longer is shown only the end of what they missed. */
const LONGEST = 60;

export async function readLog(transport: Transport, after: number): Promise<Numbered[]> {
  const { moves, next } = await transport.log(after);
  return next === null ? moves : [...moves, ...(await readLog(transport, next))];
}

/** The log's entries after `known` and up to this table. It is only for show, so a failure gives none. */
export async function entriesSince(
  transport: Transport,
  table: TableView,
  known: number,
): Promise<Numbered[]> {
  if (table.logged <= known) return [];
  const entries = await readLog(transport, Math.max(known, table.logged - LONGEST)).catch(() => []);
  return entries.filter(({ n }) => n <= table.logged);
}

/** Where the player last moved for themselves, or -1. Once they have left, the moves in their seat are a bot's. */
function lastOwnMove(entries: Numbered[], table: TableView): number {
  const isOwnMove = (entry: Numbered) => "move" in entry && table.you.includes(entry.seat);
  const changesOwnSeat = (entry: Numbered) =>
    "event" in entry && "seat" in entry.event && table.you.includes(entry.event.seat);
  const leftAt = hasLeft(table) ? entries.findLastIndex(changesOwnSeat) : entries.length;
  return entries.findLastIndex((entry, i) => i < leftAt && isOwnMove(entry));
}

/** What has happened since the entry that this device last showed, or since the player last moved if that is later. */
export async function missedEntries(
  transport: Transport,
  table: OpenedTable,
  seen: number | null,
): Promise<Numbered[]> {
  const endedWithoutThem = table.unseen && hasLeft(table);
  const isOldGame = seen === null && table.status === "finished" && !endedWithoutThem;
  if (table.you.length === 0 || isOldGame) return [];
  const entries =
    table.moves?.filter(({ n }) => n > (seen ?? 0)) ?? (await entriesSince(transport, table, seen ?? 0));
  return entries.slice(lastOwnMove(entries, table) + 1);
}

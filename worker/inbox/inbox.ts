import { and, desc, eq, gt, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { readCursor, writeCursor } from "#lib/cursor.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result } from "#lib/result.ts";
import type { Database } from "../db/database.ts";
import { seats, tables, UNSEEN } from "../db/schema.ts";
import type { Inbox, InboxTable, Summary } from "./schemas.ts";
import { isSolo, playerIdOf, reservedIds } from "./seating.ts";

const FINISHED_PAGE = 15;
/** How many older games the first page adds because they are unseen. Seeing those brings up the next. */
const MOST_UNSEEN = 15;

/** A row of `seats`: when the table finished, or 0, and its id. */
export type SeatKey = [finishedAt: number, tableId: string];
export const seatKey = z.tuple([z.int().min(0), z.string().max(10)]);
export const FIRST_KEY: SeatKey = [0, ""];

const before = ([finishedAt, tableId]: SeatKey) =>
  sql`(${seats.finishedAt}, ${seats.tableId}) < (${finishedAt}, ${tableId})`;

function page(db: Database, playerId: string, where: SQL | undefined, size: number) {
  return db
    .select({ finishedAt: seats.finishedAt, table: tables })
    .from(seats)
    .innerJoin(tables, eq(tables.id, seats.tableId))
    .where(and(eq(seats.playerId, playerId), where))
    .orderBy(desc(seats.finishedAt), desc(seats.tableId))
    .limit(size + 1);
}
type Row = Awaited<ReturnType<typeof page>>[number];

/** A row from release 0.1.0 has only the first fields until its table wakes and is upgraded. */
function readSummary(stored: unknown): Summary {
  const summary = stored as Omit<Summary, "ending" | "departures" | "invitees" | "unseenBy">;
  const departures = summary.seats.map((seat) => ("resigned" in seat ? ("resigned" as const) : null));
  return { ending: null, departures, leading: [], invitees: [], unseenBy: {}, ...summary };
}

const NOTHING_UNSEEN = { unseen: false, unread: 0 };

function toInboxTable({ table }: Row, playerId: string): InboxTable {
  const { claimants, unseenBy, nudged = [], opensAt: _, ...summary } = readSummary(table.summary);
  const you = summary.seats.flatMap((seat, i) => (playerIdOf(seat) === playerId ? [i] : []));
  const yourTurn = summary.waitingOn.some((i) => you.includes(i) && summary.seats[i]?.kind === "player");
  const claim = claimants[playerId] ?? null;
  const { id, game, changedAt } = table;
  const invited =
    summary.invitees.some((seat) => you.includes(seat)) || reservedIds(summary.seats).includes(playerId);
  const own = {
    you,
    yourTurn,
    claim,
    invited,
    nudged: nudged.includes(playerId),
    ...(unseenBy[playerId] ?? NOTHING_UNSEEN),
  };
  return { id, game, ...summary, ...own, solo: isSolo(summary.seats) && !summary.tournament, changedAt };
}

/** Your turn first, the nearest deadline at the top; then the most recently changed. */
function byUrgency(a: InboxTable, b: InboxTable): number {
  const due = ({ yourTurn, deadline }: InboxTable) => (yourTurn && deadline) || Number.MAX_SAFE_INTEGER;
  const alone = ({ yourTurn, solo }: InboxTable) => Number(yourTurn && solo);
  return (
    Number(b.yourTurn) - Number(a.yourTurn) ||
    alone(a) - alone(b) ||
    due(a) - due(b) ||
    b.changedAt - a.changedAt
  );
}

const cursorAfter = (rows: Row[], size: number) => {
  const last = rows.length > size ? rows[size - 1] : undefined;
  return last ? writeCursor([last.finishedAt, last.table.id]) : null;
};

/** The tables in play, and then those with something still to see, in one query. */
export async function readCurrent(db: Database, playerId: string): Promise<InboxTable[]> {
  const rows = await page(
    db,
    playerId,
    inArray(seats.finishedAt, [0, UNSEEN]),
    LIMITS.tablesEach + MOST_UNSEEN,
  );
  const listed = (finishedAt: number) =>
    rows.filter((row) => row.finishedAt === finishedAt).map((row) => toInboxTable(row, playerId));
  return [...listed(0).sort(byUrgency), ...listed(UNSEEN).sort((a, b) => b.changedAt - a.changedAt)];
}

/** Every table in play, then finished ones, newest first. Unseen ones come on the first page, however old. */
export async function readInbox(db: Database, playerId: string, cursor?: string): Promise<Result<Inbox>> {
  const from = cursor ? readCursor(seatKey, cursor) : ok(undefined);
  if (!from.ok) return from;
  const after = from.value;
  const amongFinished = after !== undefined && after[0] > 0;
  const show = (rows: Row[], size: number) => rows.slice(0, size).map((row) => toInboxTable(row, playerId));

  const [playing, finished, unseen] = await Promise.all([
    amongFinished
      ? []
      : page(db, playerId, and(eq(seats.finishedAt, 0), after && before(after)), LIMITS.tablesEach),
    page(
      db,
      playerId,
      and(gt(seats.finishedAt, 0), amongFinished ? before(after) : undefined),
      FINISHED_PAGE,
    ),
    page(db, playerId, eq(seats.finishedAt, UNSEEN), MOST_UNSEEN),
  ]);
  const inPlay = show(playing, LIMITS.tablesEach).sort(byUrgency);
  // Invitations can take a player past the limit on tables, and the rest then fill the next page.
  const overflow = cursorAfter(playing, LIMITS.tablesEach);
  if (overflow) return ok({ tables: inPlay, cursor: overflow });
  const [newest, missed] = [show(finished, FINISHED_PAGE), show(unseen, MOST_UNSEEN)];
  const except = (some: InboxTable[], others: InboxTable[]) =>
    some.filter(({ id }) => !others.some((other) => other.id === id));
  const older = except(missed, newest).sort((a, b) => b.changedAt - a.changedAt);
  return ok({
    tables: amongFinished ? except(newest, missed) : [...inPlay, ...newest, ...older],
    cursor: cursorAfter(finished, FINISHED_PAGE),
  });
}

/** The finished tables that anyone may be told of: those whose replays are open. */
export async function readFinished(db: Database, playerId: string, cursor?: string): Promise<Result<Inbox>> {
  const from = cursor ? readCursor(seatKey, cursor) : ok(undefined);
  if (!from.ok) return from;
  const isOpen = sql`${tables.summary} ->> 'opensAt' <= ${Date.now()}`;
  const rows = await page(
    db,
    playerId,
    and(gt(seats.finishedAt, 0), isOpen, from.value && before(from.value)),
    FINISHED_PAGE,
  );
  const shown = rows
    .slice(0, FINISHED_PAGE)
    .map((row) => ({ ...toInboxTable(row, playerId), ...NOTHING_UNSEEN }));
  return ok({ tables: shown.filter(({ you }) => you.length > 0), cursor: cursorAfter(rows, FINISHED_PAGE) });
}

/** A player's tables, those in play first. A table that finishes meanwhile is met twice, never missed. */
export async function seatKeysAfter(
  db: Database,
  playerId: string,
  after: SeatKey,
  size: number,
): Promise<SeatKey[]> {
  const rows = await db
    .select()
    .from(seats)
    .where(
      and(
        eq(seats.playerId, playerId),
        sql`(${seats.finishedAt}, ${seats.tableId}) > (${after[0]}, ${after[1]})`,
      ),
    )
    .orderBy(seats.finishedAt, seats.tableId)
    .limit(size);
  return rows.map((row) => [row.finishedAt, row.tableId]);
}

// What a table shows to someone who asks, as against what its sockets are sent.

import { RECENT_ENTRIES } from "#games/contract/detail.ts";
import { findListing } from "#games/list.ts";
import { LIMITS } from "#lib/limits.ts";
import { ok, type Result } from "#lib/result.ts";
import { viewChat } from "../commands/chat.ts";
import { isSealedTo } from "../model/match.ts";
import type { Stored } from "../model/record.ts";
import { SEALED } from "../model/refusals.ts";
import { screenViewerOf, viewEntries, viewerOf, viewTable } from "../model/views.ts";
import type { LogPage, OpenedTable, TableView } from "../protocol.ts";
import type { TableRuntime } from "./runtime.ts";

const LOG_PAGE = 500;

/** The table, unless it is sealed to this player. */
export function readFor(runtime: TableRuntime, playerId: string | null): Result<Stored> {
  const table = runtime.read();
  return table.ok && isSealedTo(table.value, playerId) ? SEALED : table;
}

export function readView(runtime: TableRuntime, playerId: string | null, brief: boolean): Result<TableView> {
  runtime.watch();
  const table = readFor(runtime, playerId);
  if (!table.ok) return table;
  const viewer = viewerOf(table.value, playerId, Date.now(), brief);
  return ok(viewTable(table.value, viewer, runtime.sockets.present(table.value)));
}

export function readScreenView(runtime: TableRuntime, key: string, brief: boolean): Result<TableView> {
  const table = readFor(runtime, null);
  if (!table.ok) return table;
  const viewer = screenViewerOf(table.value, key, Date.now(), brief);
  return ok(viewTable(table.value, viewer, runtime.sockets.present(table.value)));
}

export function readLog(runtime: TableRuntime, playerId: string | null, after: number): Result<LogPage> {
  const table = readFor(runtime, playerId);
  if (!table.ok) return table;
  const { logged } = table.value.record;
  const upTo = Math.min(after + LOG_PAGE, logged);
  const viewer = viewerOf(table.value, playerId, Date.now());
  const moves = viewEntries(table.value, runtime.store.entries(table.value, after, upTo), viewer);
  return ok({ moves, next: upTo < logged ? upTo : null });
}

/** The view, with the last of the entries that a player who has seen `after` of them must be shown on coming back. */
export function readCatchUp(
  runtime: TableRuntime,
  playerId: string | null,
  brief: boolean,
  after: number,
): Result<OpenedTable> {
  const view = readView(runtime, playerId, brief);
  if (!view.ok) return view;
  const { game, rules, you, result, unseen, logged } = view.value;
  if (!findListing(game, rules)?.descriptor.sequential || you.length === 0 || (result && !unseen))
    return view;
  const page = readLog(runtime, playerId, Math.min(logged, Math.max(after, logged - LIMITS.catchUp)));
  return page.ok ? ok({ ...view.value, moves: page.value.moves }) : page;
}

/** All that its page needs of the table. The latest entries come even if they have been seen, to be watched again. */
export function readForVisit(
  runtime: TableRuntime,
  playerId: string | null,
  seen: number,
): Result<OpenedTable> {
  const logged = runtime.peek()?.record.logged ?? 0;
  const opened = readCatchUp(runtime, playerId, true, Math.max(0, Math.min(seen, logged - RECENT_ENTRIES)));
  const table = runtime.peek();
  if (!opened.ok || !table || !playerId || opened.value.chat > LIMITS.catchUp) return opened;
  const chat = viewChat(table, playerId, () => runtime.store.chat(0));
  return chat.ok ? ok({ ...opened.value, ...chat.value }) : opened;
}

// What the operator asks of a table: to be backed up, restored or removed.
import { logError } from "#lib/log.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { openDatabase } from "../../db/database.ts";
import type { Env } from "../../env.ts";
import { forgetTable } from "../../inbox/indexing.ts";
import type { GameResult } from "../../leaderboards/results.ts";
import { knownPlayers } from "../model/people.ts";
import { resultOf } from "../model/results/result.ts";
import { postTable } from "../runtime/outbox.ts";
import type { TableRuntime } from "../runtime/runtime.ts";
import { type Dump, type Piece, readDump, writeDump } from "./dump.ts";
import { type Accounts, catchUp, type RestoredGame, restoredGame } from "./restoring.ts";

/** A table that could not be restored is refused now, while its owner can still do something about it. */
export function dumpTable(runtime: TableRuntime, piece: number, after: number): Result<Dump | Piece> {
  try {
    const table = runtime.read();
    return table.ok ? ok(writeDump(runtime.store, table.value, piece, after)) : table;
  } catch (error) {
    if (/free tier|SQLITE_(FULL|IOERR|CANTOPEN)/i.test(String(error))) throw error;
    logError("table-damaged", error, {});
    return refuse("internal", "request.internal");
  }
}

/** An install with no players may still hold the tables of those who deleted themselves. The backup's copy wins. */
async function clearLeftOver(runtime: TableRuntime, env: Env, id: string): Promise<void> {
  const table = runtime.peek();
  if (!runtime.occupied || (table && knownPlayers(table).length > 0)) return;
  // Its row in the index is of a later revision, which the restored table could not replace.
  await forgetTable(await openDatabase(env.DB), id);
  await runtime.remove();
}

export async function restorePiece(
  runtime: TableRuntime,
  env: Env,
  { table, piece, log }: Piece,
): Promise<void> {
  if (piece === 0) await clearLeftOver(runtime, env, table);
  if (runtime.occupied) return;
  if (log) runtime.store.stage(piece, log);
  else await runtime.remove();
}

/** Lists the table and posts its scores. Its result is handed back, to be counted once the ledger is whole. */
export async function restoreTable(
  runtime: TableRuntime,
  env: Env,
  dump: Dump,
  accounts: Accounts,
): Promise<Result<RestoredGame | null>> {
  if (!dump.pieces) await clearLeftOver(runtime, env, dump.origin.id);
  if (!runtime.occupied) {
    const read = readDump(runtime.store, dump);
    if (!read.ok) return read;
    runtime.restore(read.value.table, read.value.history, catchUp(read.value.table, accounts));
  }
  const table = runtime.peek();
  if (!table || table.record.removed) return ok(null);
  await postTable(await openDatabase(env.DB), table, 0);
  return ok(restoredGame(table));
}

export interface Removal {
  existed: boolean;
  /** How its game ended, if it had and the table could still say. */
  result: GameResult | null;
}

function resultIfReadable(runtime: TableRuntime): GameResult | null {
  try {
    const table = runtime.peek();
    return table && resultOf(table);
  } catch {
    return null;
  }
}

export async function removeTable(runtime: TableRuntime): Promise<Removal> {
  const removal = { existed: runtime.occupied, result: resultIfReadable(runtime) };
  if (removal.existed) await runtime.remove();
  return removal;
}

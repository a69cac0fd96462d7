import { refuse } from "#lib/result.ts";

export const NO_TABLE = refuse("no-such-table", "table.no-table");
export const SEALED = refuse("not-allowed", "table.sealed");
export const FINISHED = refuse("finished", "game.finished");
export const NOT_SEATED = refuse("not-allowed", "table.watching");
export const BARRED = refuse("not-allowed", "table.you-were-removed");
export const NO_IDENTITY = refuse("no-identity", "account.no-identity");
export const TOO_FAST = refuse("rate-limit", "request.too-fast");
export const LOG_FULL = refuse("log-full", "table.log-full");
export const noSuchSeat = (seat: number) => refuse("invalid", "table.no-seat", { seat });

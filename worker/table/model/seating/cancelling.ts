import { HOST, holders } from "#games/contract/seats.ts";
import { type Refused, refuse } from "#lib/result.ts";
import { findHolder, type Stored } from "../record.ts";
import { FINISHED } from "../refusals.ts";
import { invitedHolders } from "./invitations.ts";

const NOT_HOST = refuse("not-allowed", "table.host-cancels");
const JOINED = refuse("not-allowed", "table.joined-so-stays");
const COUNTS = refuse("not-allowed", "table.ranked-so-stays");

/** Until someone else has come to it, a table is its maker's to throw away. */
export function whyNotCancel(table: Stored, playerId: string | null): Refused | null {
  const { state, scores, reseated, finishedAt } = table.record;
  if (findHolder(table, playerId) !== HOST) return NOT_HOST;
  if (finishedAt !== null) return FINISHED;
  if (holders(state.seats).length - invitedHolders(table).length > 1 || reseated.length > 0) return JOINED;
  return scores.length > 0 || table.origin.context ? COUNTS : null;
}

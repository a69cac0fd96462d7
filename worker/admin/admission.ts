import { readCode } from "#lib/codes.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { readInvitation } from "../clubs/joining.ts";
import type { Database } from "../db/database.ts";
import type { Env } from "../env.ts";
import { isRestoring } from "../restoring/progress.ts";
import { callTable } from "../table/call.ts";
import { TABLE_ID_LENGTH } from "../table/protocol.ts";
import { callTournament } from "../tournaments/call.ts";
import { TOURNAMENT_ID_LENGTH } from "../tournaments/schemas.ts";
import { readSite } from "./site.ts";

export const RESTORE_UNDER_WAY = refuse("unavailable", "account.restoring");

/**
 * Whether a new player may be made. Finished tables are public, so only one in play is an invitation. They lead to their
 * tournament and its other matches, so a match is none, and a tournament is one only until it starts.
 */
export async function admit(
  env: Env,
  db: Database,
  invitation: Partial<Record<"table" | "club" | "tournament", string | undefined>>,
): Promise<Result<void>> {
  const [{ closed }, restoring] = await Promise.all([readSite(db), isRestoring(db)]);
  if (restoring) return RESTORE_UNDER_WAY;
  if (!closed) return ok(undefined);
  if (invitation.club !== undefined) {
    const club = await readInvitation(db, invitation.club);
    return club.ok ? ok(undefined) : club;
  }
  const cupId = readCode(invitation.tournament ?? "", TOURNAMENT_ID_LENGTH);
  const cup = cupId ? await callTournament(env, cupId, (one) => one.summary()) : null;
  if (cup?.ok && cup.value.status === "open") return ok(undefined);
  const id = readCode(invitation.table ?? "", TABLE_ID_LENGTH);
  const table = id ? await callTable(env, id, (one) => one.view(null, true)) : null;
  if (table?.ok && table.value.status === "playing" && table.value.context?.kind !== "match")
    return ok(undefined);
  return refuse("site-closed", "account.site-closed");
}

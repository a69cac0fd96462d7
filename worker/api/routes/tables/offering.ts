// What is checked before a player makes a table, or offers its seats to others.
import { z } from "zod";
import { current } from "#games/list.ts";
import { LIMITS } from "#lib/limits.ts";
import { refuse } from "#lib/result.ts";
import { readSite } from "../../../admin/site.ts";
import { isMember, NO_CLUB } from "../../../clubs/clubs.ts";
import { countTablesInPlay, idleTables } from "../../../inbox/counting.ts";
import { countInvitationsTo } from "../../../inbox/offers.ts";
import { ANYONE } from "../../../lobby/listings.ts";
import { callTable } from "../../../table/call.ts";
import { type Context, database } from "../../context.ts";
import { fail } from "../../errors.ts";
import { limitsAreOn } from "../../middleware/address.ts";

export const gameId = z.enum(current.map(({ game }) => game.id));

export const listingRequest = z.strictObject({
  listed: z.boolean().describe("Whether its open seats are shown in the lobby, or else to `club`."),
  club: z.string().max(32).optional().describe("A club that you are in, to list it there alone."),
});

/** Whom the table is to be listed for, or null for nobody. Ends the request if the player may not list it there. */
export async function audienceFor(
  c: Context,
  playerId: string,
  { club, listed = club !== undefined }: { listed?: boolean | undefined; club?: string | undefined },
): Promise<string | null> {
  if (!listed) return null;
  const db = await database(c);
  if (club !== undefined) return (await isMember(db, club, playerId)) ? club : fail(NO_CLUB);
  return (await readSite(db)).lobby ? ANYONE : fail(refuse("not-allowed", "lobby.off"));
}

/** A table from release 0.1.0 has no alarm to close it, and closes when it is next woken. Gives how many did. */
async function closeIdleTables(c: Context, playerId: string): Promise<number> {
  const ids = await idleTables(await database(c), playerId);
  const views = await Promise.all(
    ids.map((id) => callTable(c.env, id, (table) => table.view(playerId, true))),
  );
  return views.filter((view) => !view.ok || view.value.status === "finished").length;
}

/** Ends the request if the player has too many tables in play, unless it is a repeat and this one is made already. */
export async function checkRoomForTable(c: Context, playerId: string, tableId: string): Promise<void> {
  const db = await database(c);
  const inPlay = limitsAreOn(c) ? await countTablesInPlay(db, playerId) : 0;
  if (inPlay < LIMITS.tablesEach || (await callTable(c.env, tableId, (table) => table.view(playerId))).ok)
    return;
  // Invitations are not of the player's own making.
  const count = inPlay - (await countInvitationsTo(db, playerId)) - (await closeIdleTables(c, playerId));
  if (count >= LIMITS.tablesEach) fail(refuse("too-many-tables", "account.too-many-tables", { count }));
}

import { HOST } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { ANYONE } from "../../lobby/listings.ts";
import type { Player } from "../../players/schemas.ts";
import type { Draft } from "../model/draft.ts";
import { findHolder, type TableRecord } from "../model/record.ts";
import { FINISHED } from "../model/refusals.ts";
import { listingNow } from "../model/seating/listed.ts";
import { join } from "./seating.ts";

export const NOTHING_TO_LIST = refuse("invalid", "lobby.no-open-seat");

/** What listing a table for this audience changes in its record. */
export const listedFor = (
  audience: string,
  since: number,
): Pick<TableRecord, "listed" | "amongStrangers"> => ({
  listed: { audience, since },
  ...(audience === ANYONE && { amongStrangers: true }),
});

/** Lists the table for anyone or for a club, or with null takes it off. */
export function setListed(draft: Draft, playerId: string, audience: string | null): Result<void> {
  const { listed } = draft.record;
  if (findHolder(draft, playerId) !== HOST) return refuse("not-allowed", "lobby.host-lists");
  if ((listed?.audience ?? null) === audience) return ok(undefined);
  if (draft.finished) return FINISHED;
  draft.amend(audience === null ? { listed: null } : listedFor(audience, draft.now));
  return audience === null || listingNow(draft) ? ok(undefined) : NOTHING_TO_LIST;
}

/** For the matchmaker, whose list may be a moment behind. */
export function joinListed(draft: Draft, player: Player): Result<void> {
  const isForThem = listingNow(draft)?.audience === ANYONE && findHolder(draft, player.id) === undefined;
  return isForThem ? join(draft, player, {}) : refuse("table-full", "table.full");
}

import { HOST } from "#games/contract/seats.ts";
import { randomCode } from "#lib/codes.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Draft } from "../model/draft.ts";
import { descriptorOf, findHolder } from "../model/record.ts";
import { SCREEN_KEY_LENGTH } from "../protocol.ts";

/** Makes the big screen's key, unless there is one, or else takes it back. */
export function setBigScreen(draft: Draft, playerId: string, on: boolean): Result<void> {
  if (findHolder(draft, playerId) !== HOST) return refuse("not-allowed", "table.host-grants-screen");
  if (!descriptorOf(draft).hasBigScreen?.(draft.origin.options))
    return refuse("not-allowed", "table.no-big-screen");
  // The screen has followed to the next table, where a change made here would have no effect.
  if (draft.record.rematchBy !== null) return refuse("not-allowed", "table.screen-moved-on");
  if (on !== Boolean(draft.record.screenKey))
    draft.annotate({ screenKey: on ? randomCode(SCREEN_KEY_LENGTH) : undefined });
  return ok(undefined);
}

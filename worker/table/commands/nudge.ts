import { ok, type Result, refuse } from "#lib/result.ts";
import { HOUR } from "#lib/time.ts";
import type { Draft } from "../model/draft.ts";
import { tellPlayers } from "../model/notices/notices.ts";
import { NUDGE_EVERY, nudgeableFrom } from "../model/notices/nudges.ts";
import { seatsOf } from "../model/record.ts";
import { FINISHED, NOT_SEATED } from "../model/refusals.ts";
import { isStillPlaying } from "../model/turn.ts";

/** Reminds everyone else who is waited on, and has not been reminded lately. */
export function nudge(draft: Draft, playerId: string): Result<void> {
  if (seatsOf(draft, playerId).length === 0) return NOT_SEATED;
  if (draft.finished) return FINISHED;
  if (!isStillPlaying(draft, playerId)) return refuse("not-allowed", "table.you-resigned");
  const awaited = nudgeableFrom(draft, playerId);
  if (awaited.size === 0) return refuse("not-waiting", "table.nobody-to-nudge");
  const due = [...awaited].flatMap(([id, from]) => (from <= draft.now ? id : []));
  if (due.length === 0) {
    const resetsAt = Math.min(...awaited.values());
    const params = {
      hours: Math.ceil((resetsAt - draft.now) / HOUR),
      resetsAt,
    };
    return refuse("too-soon", "table.nudged-lately", params);
  }
  const others = (draft.record.nudges ?? []).filter(({ at }) => at + NUDGE_EVERY > draft.now);
  draft.annotate({
    nudges: [...others, ...due.map((id) => ({ playerId: id, at: draft.now, answered: false }))],
  });
  tellPlayers(draft, due, "nudge");
  return ok(undefined);
}

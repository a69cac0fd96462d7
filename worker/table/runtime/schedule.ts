import type { Instant } from "#games/contract/game.ts";
import { backoff, DAY, MINUTE } from "#lib/time.ts";
import { advanceStage } from "../commands/deadline.ts";
import { remindOfMatch } from "../commands/match.ts";
import type { Draft } from "../model/draft.ts";
import { matchReminderAt } from "../model/match.ts";
import { gameOf, type Stored } from "../model/record.ts";
import { lapse, lapsesAt } from "../model/seating/reservations.ts";
import { nextStageAt } from "../model/turn.ts";

/** How long after a change the alarm checks that what should have followed it did. */
export const SAFETY = MINUTE;
const UNPLAYED_LIFE = 30 * DAY;

/** Something that the table does by itself at a time that follows from what is stored. */
interface Duty {
  dueAt(table: Stored): Instant | null;
  act(draft: Draft, at: Instant): void;
}

const DUTIES: Duty[] = [
  { dueAt: nextStageAt, act: advanceStage },
  { dueAt: matchReminderAt, act: remindOfMatch },
  { dueAt: lapsesAt, act: lapse },
  {
    dueAt: (table) => gameOf(table).timer(table.record.state),
    act: (draft, at) => draft.apply({ type: "timer" }, at),
  },
  {
    dueAt: ({ origin, record }) => (record.played ? null : origin.createdAt + UNPLAYED_LIFE),
    act: (draft) => draft.amend({ removed: true }),
  },
];

function nextDuty(table: Stored): { duty: Duty; at: Instant } | undefined {
  if (table.record.finishedAt !== null || table.record.removed) return undefined;
  let next: { duty: Duty; at: Instant } | undefined;
  for (const duty of DUTIES) {
    const at = duty.dueAt(table);
    if (at !== null && (!next || at < next.at)) next = { duty, at };
  }
  return next;
}

/** Does whatever is overdue, in order, each as of the time that it was due. */
export function settle(draft: Draft): void {
  for (let next = nextDuty(draft); next && next.at <= draft.now; ) {
    const done = next;
    done.duty.act(draft, done.at);
    next = nextDuty(draft);
    if (next?.duty === done.duty && next.at <= done.at) throw new Error("A timer did not move on.");
  }
}

/** When the one alarm is next due, or null if the table has nothing to do. `owing` is to D1 or a push service. */
export function nextAlarm(
  table: Stored,
  now: Instant,
  owing: boolean,
  botAt: Instant | null,
): Instant | null {
  const { failures, removed } = table.record;
  const retryAt = now + (failures > 0 ? backoff(failures) : SAFETY);
  const times = [
    nextDuty(table)?.at,
    owing || removed ? retryAt : undefined,
    // A bot that is due is already thinking, and the alarm is only there in case it is cut off.
    botAt === null ? undefined : botAt > now ? botAt : retryAt,
  ].filter((at) => at !== undefined);
  return times.length > 0 ? Math.min(...times) : null;
}

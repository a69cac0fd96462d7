import { DAY } from "#lib/time.ts";
import { openDatabase } from "../../db/database.ts";
import type { Env } from "../../env.ts";
import { push } from "../../notices/push.ts";
import { describeNotice } from "../model/notices/notice-text.ts";
import type { PendingNotice, Stored } from "../model/record.ts";
import { oneAtATime } from "./one-at-a-time.ts";

/** A notice that could not be sent for this long is no longer worth sending. */
const WORTH_TRYING = DAY;

const keyOf = ({ playerId, revision }: PendingNotice) => `${playerId}:${revision}`;

/** Sends the notices that a table owes. It is apart from the outbox so that a failing push service holds up nothing. */
export class Notifier {
  readonly #done = new Set<string>();
  readonly send: () => Promise<void>;

  /** Only a real push is saved. Finding again that a player has nowhere to be told costs less than a written row. */
  constructor(env: Env, read: () => Stored | null, save: (pending: PendingNotice[]) => void) {
    this.send = oneAtATime(async () => {
      const table = read();
      const pending = table && !table.record.removed ? this.stillPending(table.record.notices) : [];
      if (!table || pending.length === 0) return;
      const db = await openDatabase(env.DB);
      const outcomes = await Promise.allSettled(
        pending.map(async (notice) => {
          const outcome =
            Date.now() - notice.at > WORTH_TRYING
              ? "nowhere"
              : await push(db, env.ASSETS, notice.playerId, (say) => describeNotice(table, notice, say));
          if (outcome === "later") throw new Error("A push service is failing.");
          this.#done.add(keyOf(notice));
          if (outcome === "done") save(this.stillPending(read()?.record.notices ?? []));
        }),
      );
      const failure = outcomes.find((outcome) => outcome.status === "rejected");
      if (failure) throw failure.reason;
    });
  }

  stillPending(pending: PendingNotice[]): PendingNotice[] {
    const keys = pending.map(keyOf);
    for (const key of this.#done) if (!keys.includes(key)) this.#done.delete(key);
    return pending.filter((notice) => !this.#done.has(keyOf(notice)));
  }
}

import { holders } from "#games/contract/seats.ts";
import { logError } from "#lib/log.ts";
import type { Refused } from "#lib/result.ts";
import { SECOND } from "#lib/time.ts";
import {
  callMeter,
  PRICES,
  refuseSpent,
  type Spender,
  tryMeter,
  type Use,
  type Verdict,
} from "../../allowance/allowance.ts";
import type { Env } from "../../env.ts";
import type { Draft } from "../model/draft.ts";
import { knownPlayers } from "../model/people.ts";
import type { Stored, TableRecord } from "../model/record.ts";

/** A player's use is reported to the meter when it reaches either of these. */
const REPORT_AT: Use = { rows: 32, thinkingMs: 5 * SECOND };
const NOTHING: Use = { rows: 0, thinkingMs: 0 };
/** Play waits for a report, and no longer than this. */
const PATIENCE = 2 * SECOND;
/** How often someone who is refused makes the table ask again, in case the operator has raised the allowance. */
const ASK_AGAIN_AFTER = 5 * SECOND;
/** A score, and a best in each of three periods with its index and its band. */
const SCORE_ROWS = 12;

export type Actor = Spender & { playerId: string };

/** The rows that a change writes, at the table or in D1, whichever is more. A move's second row is for a notice or a full page. */
export function rowsFor(draft: Draft, before: Stored, after: TableRecord, setsAlarm: boolean): number {
  const atTable = 1 + Math.min(1, draft.entries.length) + draft.said.length + (setsAlarm ? 2 : 0);
  // Each pair of people has a record against each other, in a row and an index.
  const people =
    after.finishedAt !== null && before.record.finishedAt === null ? holders(after.state.seats).length : 0;
  const scores = after.scores.length - before.record.scores.length;
  return atTable + scores * SCORE_ROWS + 2 * people * Math.max(0, people - 1);
}

/**
 * Charges each change to the player who caused it. The meter is another object, so asking it about every move would
 * be slow and would itself cost rows. Use is instead added up in the record, which is written anyway, and reported
 * in lumps. If the meter cannot be reached, play goes on.
 */
export class Charges {
  readonly #ctx: DurableObjectState;
  readonly #env: Env;
  readonly #read: () => Stored | null;
  readonly #save: (change: Pick<TableRecord, "use">) => void;
  #askedAt = 0;

  constructor(
    ctx: DurableObjectState,
    env: Env,
    read: () => Stored | null,
    save: (change: Pick<TableRecord, "use">) => void,
  ) {
    this.#ctx = ctx;
    this.#env = env;
    this.#read = read;
    this.#save = save;
  }

  get #areOn(): boolean {
    return this.#env.RATE_LIMITS !== "off";
  }

  /** Why the player may do no more here today. Thinking matters only where there is a bot to set off. */
  refusal({ record }: Stored, actor: Actor): Refused | null {
    const hasBot = record.state.seats.some(({ kind }) => kind === "bot");
    return this.#areOn
      ? refuseSpent(record.use?.[actor.playerId]?.verdict, hasBot ? ["rows", "thinkingMs"] : ["rows"])
      : null;
  }

  /** To be awaited before a player's change, so that they are not refused by a verdict that has been lifted. */
  askAgain({ playerId, address }: Spender): Promise<void> | undefined {
    const table = this.#read();
    const isRefused = table && playerId !== null && this.refusal(table, { playerId, address });
    if (!isRefused || Date.now() - this.#askedAt < ASK_AGAIN_AFTER) return undefined;
    this.#askedAt = Date.now();
    return this.#report({ playerId, address }, NOTHING);
  }

  /** A newcomer pays beforehand, since the table has no verdict on them. Gives the refusal if they cannot. */
  async admit(actor: Actor): Promise<Refused | null> {
    if (!this.#areOn) return null;
    return refuseSpent(await tryMeter(this.#env, (meter) => meter.spend(actor, PRICES.tables)), ["rows"]);
  }

  /** The record with this use added, and with nothing left of players who have gone. Call `report` once it is stored. */
  add(
    table: Stored,
    actor: Actor | undefined,
    { rows, thinkingMs }: Use,
  ): { record: TableRecord; report(): void } {
    const { record } = table;
    if (!record.use && !(actor && this.#areOn)) return { record, report() {} };
    const use = { ...record.use };
    let due: Use | undefined;
    if (actor && this.#areOn) {
      const own = use[actor.playerId] ?? NOTHING;
      const total = { rows: own.rows + rows, thinkingMs: own.thinkingMs + thinkingMs };
      // A report writes a row of its own.
      if (total.rows >= REPORT_AT.rows || total.thinkingMs >= REPORT_AT.thinkingMs)
        due = { ...total, rows: total.rows + 1 };
      use[actor.playerId] = { ...own, ...(due ? NOTHING : total) };
    }
    const known = knownPlayers(table);
    const kept = Object.fromEntries(Object.entries(use).filter(([playerId]) => known.includes(playerId)));
    return { record: { ...record, use: kept }, report: () => actor && due && this.#report(actor, due) };
  }

  /** Later requests wait for the answer, so nobody can outrun it. The reply to this one does not. */
  #report(actor: Actor, use: Use): Promise<void> {
    return this.#ctx.blockConcurrencyWhile(async () => {
      let timer: ReturnType<typeof setTimeout> | null = null;
      const tooLong = new Promise<never>((_, reject) => {
        timer = setTimeout(() => reject(new Error("The meter did not answer.")), PATIENCE);
      });
      try {
        this.#note(
          actor,
          await Promise.race([callMeter(this.#env, (meter) => meter.charge(actor, use)), tooLong]),
        );
      } catch (error) {
        logError("meter-failed", error);
      } finally {
        clearTimeout(timer);
      }
    });
  }

  /** Only a change of verdict is stored. */
  #note({ playerId }: Actor, heard: Verdict): void {
    const use = this.#read()?.record.use;
    const own = use?.[playerId];
    const verdict = heard.rows || heard.thinkingMs ? heard : undefined;
    if (own && JSON.stringify(own.verdict) !== JSON.stringify(verdict))
      this.#save({ use: { ...use, [playerId]: { ...own, verdict } } });
  }
}

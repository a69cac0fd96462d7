import { withDetail } from "#games/contract/detail.ts";
import { logError } from "#lib/log.ts";
import { ok, type Result } from "#lib/result.ts";
import { backoff, DAY, HOUR } from "#lib/time.ts";
import type { Env } from "../../env.ts";
import type { Account } from "../../players/players.ts";
import { heldUntil } from "../backup/restoring.ts";
import { refreshPerson } from "../commands/account.ts";
import { Draft } from "../model/draft.ts";
import { gameOf, type Stored, type TableRecord } from "../model/record.ts";
import { NO_TABLE } from "../model/refusals.ts";
import { conclude } from "../model/results/conclude.ts";
import { type History, Store } from "../storage/store.ts";
import { Accounts } from "./accounts.ts";
import { Alarm } from "./alarm.ts";
import { Bots } from "./bots.ts";
import { type Actor, Charges, rowsFor } from "./charges.ts";
import { Notifier } from "./notifier.ts";
import { Outbox } from "./outbox.ts";
import { Pace } from "./pace.ts";
import { nextAlarm, SAFETY, settle } from "./schedule.ts";
import { type Ack, Sockets } from "./sockets.ts";
import { botDueAt } from "./thinking.ts";

/** A lost alarm's work is looked for in tables that changed this lately. */
const RECENT = 2 * DAY;

/** Who a change is for. */
interface Cause {
  /** Charged for it, and for the bots' moves that follow. */
  actor?: Actor;
  /** For what must stay possible when the day's allowance has gone, such as resigning. */
  evenIfSpent?: boolean;
  ack?: Ack | undefined;
}

/**
 * Keeps one table's guarantees, whatever is asked of it. A change is checked, stored and announced with
 * nothing awaited in between. Bots, the outbox and notices follow once it is safe on disk, and the alarm is
 * always set to finish their work if they are cut off.
 */
export class TableRuntime {
  readonly store: Store;
  readonly sockets: Sockets;
  readonly pace: Pace;
  readonly accounts: Accounts;
  readonly charges: Charges;
  readonly #bots: Bots;
  readonly #ctx: DurableObjectState;
  readonly #alarm: Alarm;
  readonly #outbox: Outbox;
  readonly #notifier: Notifier;
  readonly #env: Env;
  #table: Stored | null = null;
  /** Why what is stored could not be loaded. Such a table can only be removed. */
  #damage: unknown;
  #justWoke = true;

  constructor(ctx: DurableObjectState, env: Env) {
    this.#ctx = ctx;
    this.#env = env;
    this.store = new Store(ctx.storage);
    this.sockets = new Sockets(ctx, () => this.#table);
    this.pace = new Pace(env);
    this.charges = new Charges(
      ctx,
      env,
      () => this.#table,
      (change) => this.#amendQuietly(change),
    );
    this.#bots = new Bots({
      storage: ctx.storage,
      sockets: this.sockets,
      pace: this.pace,
      charges: this.charges,
      read: () => this.#table,
      change: (command, actor) => this.change(command, { actor, evenIfSpent: true }),
    });
    this.#alarm = new Alarm(ctx);
    this.accounts = new Accounts(env, (playerId, account) => this.#refresh(playerId, account));
    this.#outbox = new Outbox(
      env,
      () => this.#table,
      (table) => this.#checkNewcomers(table),
    );
    this.#notifier = new Notifier(
      env,
      () => this.#table,
      (notices) => this.#amendQuietly({ notices }),
    );
    try {
      this.#table = this.store.load();
    } catch (error) {
      this.#damage = error;
    }
  }

  /** Whether anything is stored, even a table that has been removed and not yet erased. */
  get occupied(): boolean {
    return this.#table !== null || this.#damage !== undefined;
  }

  /** Every change sets the alarm to check on its follow-up, so with no alarm near, nothing is owed. */
  get mayOwe(): boolean {
    return this.#alarm.isDueBy(Date.now() + SAFETY);
  }

  create(table: Stored, history?: History): void {
    this.store.create(table, history);
    this.#table = table;
    this.#justWoke = false;
    this.#followUp();
  }

  /** Stores a table from a backup. It does nothing by itself until it is asked for, or finds the restore over. */
  restore(table: Stored, history: History, draft: Draft): void {
    const now = Date.now();
    const next = nextAlarm(
      draft,
      now,
      false,
      botDueAt(draft, () => false),
    );
    const record = { ...draft.record, heldSince: next === null ? undefined : now };
    this.#ctx.storage.transactionSync(() => {
      this.store.create({ origin: table.origin, record }, history);
      if (draft.record !== table.record) this.store.save(record, draft);
    });
    this.#table = { origin: table.origin, record };
    this.#alarm.set(next === null ? null : Math.max(next, now + SAFETY));
  }

  /** What is stored, with nothing that is overdue done. */
  peek(): Stored | null {
    return this.#table;
  }

  /** Erases the table, whatever state it is in. Once this is done, nothing more of it will reach D1. */
  async remove(): Promise<void> {
    this.sockets.drop(() => true);
    await this.#erase();
    this.#damage = undefined;
    await this.flush();
    this.#outbox.sent = 0;
  }

  /** The table as it is now, with whatever was overdue done. */
  read(): Result<Stored> {
    if (this.#damage !== undefined) return this.#reload();
    if (this.#table?.record.heldSince) this.#amendQuietly({ heldSince: undefined });
    if (this.#table) {
      const draft = new Draft(this.#table, Date.now());
      settle(draft);
      const justWoke = this.#justWoke;
      this.#justWoke = false;
      const isFollowedUp = this.#commit(draft);
      if (!isFollowedUp && justWoke) this.#resume(draft);
      else if (!isFollowedUp && this.#bots.areDue && !this.#bots.areRunning) this.#followUp();
    }
    return this.#table && !this.#table.record.removed ? ok(this.#table) : NO_TABLE;
  }

  /** Someone is looking at the table, so bots with no person to play against may go on. */
  watch(): void {
    this.#bots.noteGlance();
    const botAt = this.#bots.dueAt;
    if (botAt !== null && botAt > Date.now()) this.#alarm.bringForward(botAt);
  }

  /** Runs a command as one transaction. If it refuses, nothing has happened. */
  change<T>(command: (draft: Draft) => Result<T>, { actor, evenIfSpent, ack }: Cause = {}): Result<T> {
    const table = this.read();
    if (!table.ok) return table;
    const draft = new Draft(table.value, Date.now());
    const result = command(draft);
    if (!result.ok) return result;
    // What changes nothing costs nothing, so a repeated move is still acknowledged.
    const spent =
      actor &&
      !evenIfSpent &&
      draft.record !== table.value.record &&
      this.charges.refusal(table.value, actor);
    if (spent) return spent;
    if (!this.#commit(draft, actor, ack) && ack) this.sockets.show(ack.socket, table.value, ack.id);
    return result;
  }

  /** Tries to bring D1 up to date before answering. If that fails, the alarm will see to it. */
  async flush(): Promise<void> {
    await this.#outbox.flush().catch((error) => this.#retrySoon(error));
  }

  async onAlarm(): Promise<void> {
    this.#alarm.fired();
    const heldSince = this.#table?.record.heldSince;
    const held = heldSince && (await heldUntil(this.#env, heldSince));
    if (held) return this.#alarm.bringForward(held);
    // All that waking would carry on with is done here.
    this.#justWoke = false;
    let failed = false;
    // Nothing may be thrown from here, since after six retries the platform would drop the alarm.
    const attempt = async (work: () => unknown) => {
      try {
        await work();
      } catch (error) {
        failed = true;
        logError("alarm-failed", error, { table: this.#table?.origin.id });
      }
    };
    for (const work of [() => this.read(), () => this.#bots.run(), this.#outbox.flush, this.#notifier.send])
      await attempt(work);
    if (this.#damage !== undefined) return this.#alarm.set(Date.now() + HOUR);
    if (!this.#table) return;
    const { removed, revision, failures, notices } = this.#table.record;
    if (removed && this.#outbox.sent >= revision) await attempt(() => this.#erase());
    if (!this.#table) return;
    const count = failed ? failures + 1 : 0;
    if (count !== failures) await attempt(() => this.#amendQuietly({ failures: count }));
    const owing = this.#outbox.sent < revision || this.#notifier.stillPending(notices).length > 0;
    const next = nextAlarm(this.#table, Date.now(), owing, this.#bots.dueAt);
    // Something still overdue has just failed, and must not be tried again at once. If not even the count of
    // failures could be stored, writes have run out, and there is no hurry.
    const isStuck = failed && next !== null && next <= Date.now();
    const cannotWrite = this.#table.record.failures !== count;
    if (cannotWrite) this.#alarm.set(Date.now() + HOUR);
    else this.#alarm.set(isStuck ? Date.now() + backoff(count) : next);
  }

  /** Throws again, unless the failure was a passing one. */
  #reload(): Result<Stored> {
    this.#table = this.store.load();
    this.#damage = undefined;
    return this.read();
  }

  #refresh(playerId: string, account: Account | null): boolean {
    this.sockets.drop(
      (caller) => caller.playerId === playerId && !account?.deviceIds.includes(caller.deviceId ?? ""),
    );
    const changed = this.change((draft) => {
      const before = draft.record;
      refreshPerson(draft, playerId, account);
      return ok(draft.record !== before);
    });
    return changed.ok && changed.value;
  }

  /** D1 now lists these players here, so any later change to their accounts will be brought by a courier. */
  async #checkNewcomers({ record: { unchecked = [] } }: Stored): Promise<boolean> {
    if (unchecked.length === 0) return false;
    const { changed } = await this.accounts.check(unchecked);
    this.#amendQuietly({ unchecked: this.#table?.record.unchecked?.slice(unchecked.length) ?? [] });
    return changed;
  }

  #save(origin: Stored["origin"], record: TableRecord, draft?: Draft): Stored {
    this.store.save(record, draft);
    this.#table = { origin, record };
    return this.#table;
  }

  /** Bookkeeping that nobody else can see, so it is no new revision. */
  #amendQuietly(change: Partial<TableRecord>): void {
    if (this.#table) this.#save(this.#table.origin, { ...this.#table.record, ...change });
  }

  /** Whether there was anything to store. */
  #commit(draft: Draft, actor?: Actor, ack?: Ack): boolean {
    if (!this.#table || draft.record === this.#table.record) return false;
    const concluded = conclude(draft, this.#table, (playerId) => this.sockets.isLooking(playerId));
    const use = {
      rows: rowsFor(draft, this.#table, concluded, !this.mayOwe),
      thinkingMs: this.#bots.thoughtMs,
    };
    const { record, report } = this.charges.add({ origin: draft.origin, record: concluded }, actor, use);
    const table = this.#save(draft.origin, record, draft);
    if (actor) this.#bots.noteCharge(actor);
    const entries = draft.entries.map(({ n, entry, before }) => withDetail(gameOf(table), before, n, entry));
    if (record.removed) this.sockets.drop(() => true);
    else this.sockets.broadcast(table, entries, ack);
    this.#followUp();
    report();
    return true;
  }

  /** On waking, carries on with whatever an eviction, an upgrade or a lost alarm left undone. */
  #resume(table: Stored): void {
    const hasLostAlarm = !this.#alarm.isSet && nextAlarm(table, Date.now(), false, null) !== null;
    if (this.mayOwe || this.store.wasUpgraded || hasLostAlarm || this.#bots.areDue) this.#followUp();
    // A finished table has no alarm either way, and delivering it again writes nothing.
    else if (Date.now() - (table.record.finishedAt ?? 0) < RECENT) this.#ctx.waitUntil(this.flush());
  }

  #followUp(): void {
    this.#alarm.bringForward(this.#table && nextAlarm(this.#table, Date.now(), true, this.#bots.dueAt));
    const { areDue } = this.#bots;
    // An earlier change's delivery has yet to set out, and will take this one too.
    if (!areDue && this.#outbox.isWaiting) return;
    const bots = areDue ? this.#bots.run() : Promise.resolve();
    // Delivering after the bots have answered saves D1 a write for each move.
    const work = bots.finally(async () => {
      if (await this.#outbox.flushSoon()) await this.#notifier.send();
    });
    this.#ctx.waitUntil(work.catch((error) => this.#retrySoon(error)));
  }

  #retrySoon(error: unknown): void {
    logError("follow-up-failed", error, { table: this.#table?.origin.id });
    if (this.#table) this.#alarm.bringForward(Date.now() + backoff(this.#table.record.failures + 1));
  }

  async #erase(): Promise<void> {
    await this.#ctx.storage.deleteAll();
    this.#table = null;
    this.#outbox.sent = 0;
    this.#alarm.set(null);
  }
}

import { logError } from "#lib/log.ts";
import { ok, type Result } from "#lib/result.ts";
import { backoff, HOUR, MINUTE } from "#lib/time.ts";
import { openDatabase } from "../../db/database.ts";
import type { Env } from "../../env.ts";
import type { Account } from "../../players/players.ts";
import { heldUntil } from "../../table/backup/restoring.ts";
import { Accounts } from "../../table/runtime/accounts.ts";
import { Alarm } from "../../table/runtime/alarm.ts";
import { oneAtATime } from "../../table/runtime/one-at-a-time.ts";
import { listTournament } from "../listing.ts";
import { refreshPerson } from "../model/entering.ts";
import { nextDeadline, owesWork } from "../model/errands.ts";
import { startIfDue } from "../model/organising.ts";
import { release } from "../model/restoring.ts";
import { idsIn, type State } from "../model/state.ts";
import { listingOf } from "../model/views.ts";
import { readRatings } from "../seeding.ts";
import { Followers } from "./sockets.ts";
import { type Command, Store } from "./store.ts";
import { visitTables } from "./tables.ts";

/** How long after a change the alarm checks that the step which should have followed it did. */
const SAFETY = MINUTE;

/**
 * Keeps one tournament's guarantees. A change is stored together with an alarm. The work that it leaves is done in
 * steps, one at a time and each safe to repeat, until none is left. The alarm is then at the next deadline, or unset.
 */
export class TournamentRuntime {
  readonly store: Store;
  readonly followers: Followers;
  readonly accounts: Accounts;
  /** Never throws. */
  readonly step = oneAtATime(() => this.#step());
  readonly #env: Env;
  readonly #alarm: Alarm;

  constructor(ctx: DurableObjectState, env: Env) {
    this.#env = env;
    this.#alarm = new Alarm(ctx);
    this.followers = new Followers(ctx);
    this.store = new Store(ctx.storage, (state) => this.followers.show(state));
    this.accounts = new Accounts(env, (playerId, account) => this.#refresh(playerId, account));
  }

  /** Stores the tournament unless it is already there, and gives it as it is now. */
  async create(state: State): Promise<State> {
    if (!this.store.state) this.store.save(state);
    this.#followUp(SAFETY);
    await this.step();
    return this.store.state ?? state;
  }

  /** It does nothing by itself until it is asked for, or finds the restore over. */
  async restore(state: State): Promise<void> {
    this.store.save(state);
    this.#alarm.set(Date.now() + SAFETY);
    await listTournament(await openDatabase(this.#env.DB), listingOf(state));
  }

  /** For a player's request. It first takes a step if one is overdue, since an alarm can be late or lost. */
  async read(): Promise<Result<State>> {
    const { state } = this.store;
    const isLate = state?.failures === 0 && (nextDeadline(state) ?? Number.POSITIVE_INFINITY) <= Date.now();
    if (state?.heldSince) this.store.change((draft, now) => ok(release(draft, now)));
    if (state?.heldSince || isLate) await this.step();
    else if (!this.#alarm.isSet) this.#followUp(0);
    return this.store.read();
  }

  /** For a player's command, whose answer shows what the first step after it has done. */
  async act<T>(command: Command<T>): Promise<Result<T>> {
    await this.read();
    const before = this.store.state;
    const result = this.store.change(command);
    if (this.store.state === before) return result;
    this.#followUp(SAFETY);
    await this.step();
    return result;
  }

  /** For news from a table, which may itself be in the middle of answering a step. */
  hear(command: Command): void {
    this.store.change(command);
    this.#followUp(0);
  }

  async onAlarm(): Promise<void> {
    this.#alarm.fired();
    const heldSince = this.store.state?.heldSince;
    const held = heldSince && (await heldUntil(this.#env, heldSince));
    if (held) return this.#alarm.set(held);
    if (heldSince) this.store.change((draft, now) => ok(release(draft, now)));
    await this.step();
  }

  async ratings(state: State) {
    return readRatings(await openDatabase(this.#env.DB), state.settings.game, idsIn(state));
  }

  #refresh(playerId: string, account: Account | null): boolean {
    this.followers.drop(playerId, account?.deviceIds ?? []);
    const before = this.store.state;
    const known =
      before &&
      [...before.entrants, ...before.barred, before.organiser].filter((one) => one?.id === playerId);
    // Trying a change copies the whole state, and after a restore this is asked about everyone.
    if (account && !account.banned && known?.every((one) => one?.name === account.name)) return false;
    this.store.change((draft, now) => ok(refreshPerson(draft, playerId, account, now)));
    if (this.store.state === before) return false;
    this.#followUp(SAFETY);
    return true;
  }

  /** When the alarm is next needed. Work that is owed waits so long, or longer after a failure. */
  #nextAlarm(wait: number): number | null {
    const [{ state }, now] = [this.store, Date.now()];
    if (!state) return null;
    if (!owesWork(state, now)) return nextDeadline(state);
    const retryAt = now + (state.failures > 0 ? backoff(state.failures) : wait);
    const deadline = nextDeadline(state) ?? now;
    return deadline > now ? Math.min(deadline, retryAt) : retryAt;
  }

  #followUp(wait: number): void {
    this.#alarm.bringForward(this.#nextAlarm(wait));
  }

  async #startIfDue(): Promise<void> {
    const { state } = this.store;
    if (!state?.startsAt || state.startsAt > Date.now() || state.finishedAt !== null) return;
    const ratingOf = await this.ratings(state);
    this.store.change((draft, now) => ok(startIfDue(draft, ratingOf, now)));
  }

  /** Once D1 lists a player here, any later change to their account will be brought by a courier. */
  async #list(): Promise<void> {
    const { state } = this.store;
    if (!state || (state.unlistedAt === null && state.unchecked.length === 0)) return;
    await listTournament(await openDatabase(this.#env.DB), listingOf(state));
    await this.accounts.check(state.unchecked);
    this.store.note((draft) => {
      if (draft.unlistedAt !== state.unlistedAt) return;
      draft.unlistedAt = null;
      draft.unchecked = draft.unchecked.filter((id) => !state.unchecked.includes(id));
    });
  }

  async #step(): Promise<void> {
    let failed = false;
    // Nothing may be thrown from here, since after six retries the platform would drop the alarm.
    const attempt = async (work: () => unknown): Promise<boolean> => {
      try {
        await work();
        return true;
      } catch (error) {
        failed = true;
        logError("tournament-step-failed", error);
        return false;
      }
    };
    await attempt(() => this.#startIfDue());
    await attempt(() => visitTables(this.#env, this.store));
    await attempt(() => this.#list());
    const before = this.store.state?.failures ?? 0;
    const failures = failed ? before + 1 : 0;
    const isCounted =
      failures === before ||
      (await attempt(() => this.store.note((draft) => Object.assign(draft, { failures }))));
    // If not even the count of failures could be stored, writes have run out, and there is no hurry.
    this.#alarm.set(isCounted ? this.#nextAlarm(0) : Date.now() + HOUR);
  }
}

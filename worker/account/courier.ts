import { DurableObject } from "cloudflare:workers";
import { logError } from "#lib/log.ts";
import { callObject } from "#lib/remote.ts";
import { backoff, MINUTE } from "#lib/time.ts";
import { openDatabase } from "../db/database.ts";
import type { Env } from "../env.ts";
import { FIRST_KEY, type SeatKey, seatKeysAfter } from "../inbox/inbox.ts";
import { accountOf } from "../players/players.ts";
import { callTable } from "../table/call.ts";
import { callTournament } from "../tournaments/call.ts";
import { tournamentIdsAfter } from "../tournaments/listing.ts";
import { forgetSeats } from "./deletion.ts";

/** Tournaments and tables visited in one go, within the Free plan's allowance of calls for one request. */
const BATCH = 40;

interface Round {
  playerId: string;
  /** Told apart from a round that began later, which replaces it. */
  id: string;
  /** The last tournament and the last table to have been told. Tournaments go first. */
  afterTournament?: string | undefined;
  after: SeatKey;
  failures: number;
}

/**
 * Carries a change in one player's account to every tournament and table that they are in, however many, until each has it.
 * It reads the player from D1 as it goes, so a repeated or overtaken round still leaves the tables right.
 */
export class Courier extends DurableObject<Env> {
  /** Called before the change is made, so that no failure after it can lose the round. */
  async expect(playerId: string): Promise<void> {
    this.#keep({ playerId, id: crypto.randomUUID(), after: FIRST_KEY, failures: 0 });
    await this.ctx.storage.setAlarm(Date.now() + MINUTE);
  }

  /** Visits the first tables now, and leaves any others to the alarm. */
  async deliver(playerId: string): Promise<void> {
    await this.expect(playerId);
    await this.alarm();
  }

  override async alarm(): Promise<void> {
    const round = this.ctx.storage.kv.get<Round>("round");
    if (!round) return;
    const next = await this.#visit(round).catch((error) => {
      logError("courier-failed", error, { player: round.playerId });
      return { ...round, failures: round.failures + 1 };
    });
    if (this.ctx.storage.kv.get<Round>("round")?.id !== round.id) return;
    if (!next) return this.ctx.storage.deleteAll();
    this.#keep(next);
    await this.ctx.storage.setAlarm(Date.now() + (next.failures > 0 ? backoff(next.failures) : 0));
  }

  #keep(round: Round): void {
    this.ctx.storage.kv.put("round", round);
  }

  /** What is left of the round afterwards. */
  async #visit(round: Round): Promise<Round | null> {
    const { playerId } = round;
    const db = await openDatabase(this.env.DB);
    const [account, tournaments, seats] = await Promise.all([
      accountOf(db, playerId),
      tournamentIdsAfter(db, playerId, round.afterTournament ?? "", BATCH),
      seatKeysAfter(db, playerId, round.after, BATCH),
    ]);
    const keys = seats.slice(0, BATCH - tournaments.length);
    // A tournament may make a table for the player meanwhile, but any new table checks its own players.
    await Promise.all([
      ...keys.map(([, id]) => callTable(this.env, id, (table) => table.refreshPlayer(playerId, account))),
      ...tournaments.map((id) => callTournament(this.env, id, (one) => one.refreshPlayer(playerId, account))),
    ]);
    const [afterTournament, after] = [
      tournaments.at(-1) ?? round.afterTournament,
      keys.at(-1) ?? round.after,
    ];
    if (tournaments.length + keys.length === BATCH) return { ...round, afterTournament, after, failures: 0 };
    if (!account) await forgetSeats(db, playerId);
    return null;
  }
}

/** Makes a change to a player in D1, and sees that their tables learn of it. */
export async function changeAccount<T>(env: Env, playerId: string, change: () => Promise<T>): Promise<T> {
  await callObject<Courier, void>(env.COURIERS, playerId, (courier) => courier.expect(playerId));
  const result = await change();
  await callObject<Courier, void>(env.COURIERS, playerId, (courier) => courier.deliver(playerId));
  return result;
}

// What one player, and one address, may use of the install's day. Everything is priced in the rows that it
// writes, since rows are what the Free plan runs out of first.
import { logError } from "#lib/log.ts";
import { callObject, type Remote } from "#lib/remote.ts";
import { type Refused, refuse } from "#lib/result.ts";
import { DAY, dayOf, HOUR, MINUTE } from "#lib/time.ts";
import type { Database } from "../db/database.ts";
import { readSetting } from "../db/settings.ts";
import type { Env } from "../env.ts";
import type { Meter } from "./meter.ts";

export interface Use {
  rows: number;
  /** How long tables were kept awake by bots. */
  thinkingMs: number;
}

/**
 * The Free plan has 100,000 rows a day. A player may have a tenth and an address half, less room for what
 * their tables have not yet reported.
 */
export const DAILY = {
  player: { rows: 7000, thinkingMs: 10 * MINUTE },
  address: { rows: 45_000, thinkingMs: 60 * MINUTE },
} satisfies Record<string, Use>;

/** Nothing new is begun past this share of an allowance, so that a timed round or run can be finished. */
export const BEGIN_WITHIN = 0.95;

/** The operator can multiply every allowance. */
export const MULTIPLE_SETTING = "allowance";

export const readMultiple = async (db: Database): Promise<number> =>
  Number((await readSetting(db, MULTIPLE_SETTING)) ?? 1);

/** In rows. What happens at a table is priced by the table. */
export const PRICES = {
  players: 10,
  /** A sign-in, with the signing out that may follow it. */
  guesses: 15,
  accountChanges: 10,
  /** With its settling. */
  disputes: 2,
  /** Making or joining a club, with the leaving that may follow. */
  clubChanges: 15,
  /** Making, entering or ruling on a tournament, with the leaving or cancelling that may follow. */
  tournamentChanges: 25,
  /** Making a table or first sitting at one: its own rows, its result's, and whatever is never reported. */
  tables: 50,
  /** For each table that a new name is carried to. */
  renamingAtTable: 5,
  /** For each table that is told of a round's new end. */
  extendingAtTable: 5,
  /** Leaving the leaderboards or coming back rewrites all of a player's entries. */
  relisting: 300,
};

/** Either may be unknown: a newcomer has no id yet, and a table that has slept has forgotten the address. */
export interface Spender {
  playerId: string | null;
  address: string | null;
}

type Whose = keyof typeof DAILY;

/** Whose allowance has run out on a day, for each thing that is measured. */
export type Verdict = { day: number } & Partial<Record<keyof Use, Whose>>;

/** The refusal, if the verdict still stands and is against any of these. */
export function refuseSpent(verdict: Verdict | undefined, measures: (keyof Use)[]): Refused | null {
  const now = Date.now();
  const measure = measures.find((one) => verdict?.day === dayOf(now) && verdict[one]);
  if (!verdict || !measure) return null;
  const resetsAt = (verdict.day + 1) * DAY;
  const params = {
    whose: verdict[measure],
    time: "00:00 UTC",
    hours: Math.ceil((resetsAt - now) / HOUR),
    resetsAt,
  };
  return refuse("allowance", measure === "rows" ? "allowance.play" : "allowance.thinking", params);
}

/** The install has one meter. */
export const callMeter = <T>(env: Env, call: (meter: Remote<Meter>) => Promise<T>): Promise<T> =>
  callObject(env.METER, "meter", call);

/** For what must go on while the meter is down. */
export const tryMeter = <T>(env: Env, call: (meter: Remote<Meter>) => Promise<T>): Promise<T | undefined> =>
  callMeter(env, call).catch((error) => void logError("meter-failed", error));

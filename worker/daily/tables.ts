// A day's challenge and a player's table for it both follow from the install's key, so nothing is stored ahead.
import type { Language } from "#games/contract/languages.ts";
import { keyedCode, keyedSecret, randomSecret } from "#lib/codes.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { dayOf, isoDate } from "#lib/time.ts";
import { endOf } from "../calendar/calendar.ts";
import type { Today } from "../calendar/stored.ts";
import type { Database } from "../db/database.ts";
import { installKey } from "../db/settings.ts";
import type { Daily } from "../table/commands/planning.ts";
import { TABLE_ID_LENGTH } from "../table/protocol.ts";

const MOST_DAYS_BACK = 365;

export const readTableKey = (db: Database): Promise<string> => installKey(db, "table-key", randomSecret);

/** What a challenge's seeds and ids are made from: its game and, unless that is English, its language. */
export const challengeName = (game: string, language: Language = "en"): string =>
  language === "en" ? game : `${game} ${language}`;

/** There is one such id, which is what allows one attempt. */
export const attemptId = (key: string, playerId: string, challenge: string, day: number): Promise<string> =>
  keyedCode(key, ["daily", playerId, challenge, day], TABLE_ID_LENGTH);

/** Today's challenge, or that of an earlier date. */
export async function findDaily(
  key: string,
  challenge: string,
  today: Today,
  date: string | undefined,
): Promise<Result<Daily>> {
  const day = date === undefined ? today.day : dayOf(Date.parse(date));
  const [first, last] = [today.day - MOST_DAYS_BACK, today.day];
  if (day < first || day > last)
    return refuse("invalid", "table.no-such-day", { first: isoDate(first), last: isoDate(last) });
  return ok({
    seed: await keyedSecret(key, ["seed", challenge, day]),
    day,
    endsAt: endOf(today.calendar, day),
  });
}

import { MINUTE } from "#lib/time.ts";
import type { Database } from "../db/database.ts";
import { readSetting, writeSetting } from "../db/settings.ts";
import { type Calendar, dayAt, endOf, withZone } from "./calendar.ts";

/** Only a restore can change the day that is under way, so this is how long a page may lag behind one. */
const TRUSTED_FOR = MINUTE;

export interface Today {
  calendar: Calendar;
  day: number;
  endsAt: number;
}

const known = new WeakMap<Database, { today: Today; readAt: number }>();

/** For whatever stores a day, and so must never be out of date. */
export const readCalendar = async (db: Database): Promise<Calendar> =>
  JSON.parse((await readSetting(db, "calendar")) ?? "[]");

export async function readToday(db: Database): Promise<Today> {
  const [last, now] = [known.get(db), Date.now()];
  if (last && last.readAt <= now && now < Math.min(last.today.endsAt, last.readAt + TRUSTED_FOR))
    return last.today;
  const calendar = await readCalendar(db);
  const day = dayAt(calendar, now);
  const today = { calendar, day, endsAt: endOf(calendar, day) };
  known.set(db, { today, readAt: now });
  return today;
}

export async function changeZone(db: Database, zone: string): Promise<void> {
  await writeSetting(db, "calendar", JSON.stringify(withZone(await readCalendar(db), zone, Date.now())));
}

// When an install's days turn. A day is numbered by its date, counted from 1970, whatever the time zone.
import { DAY, dayOf, HOUR, MINUTE } from "#lib/time.ts";

/** A time zone, and the first day that ended by it. */
interface Era {
  zone: string;
  day: number;
  startsAt: number;
}

/** Each change of zone, the oldest first. Before any, days are those of UTC. */
export type Calendar = Era[];

const UTC: Era = { zone: "UTC", day: 0, startsAt: 0 };

const formats = new Map<string, Intl.DateTimeFormat>();

/** How far the zone's clocks are ahead of UTC's at that moment. Throws if there is no such zone. */
function offsetAt(zone: string, at: number): number {
  if (zone === UTC.zone) return 0;
  const format =
    formats.get(zone) ?? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  formats.set(zone, format);
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d+):(\d+)/.exec(format.format(at)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

const dateAt = (zone: string, at: number) => dayOf(at + offsetAt(zone, at));

/** The clocks may change near midnight, so the offsets from before and after it are both tried. */
function midnightAfter(zone: string, day: number): number {
  const inUtc = (day + 1) * DAY;
  const guesses = [inUtc - DAY, inUtc + DAY].map((near) => inUtc - offsetAt(zone, near));
  return Math.min(...guesses.filter((at) => dateAt(zone, at) > day));
}

export function dayAt(calendar: Calendar, at: number): number {
  const era = calendar.findLast(({ startsAt }) => startsAt <= at) ?? UTC;
  return Math.max(era.day, dateAt(era.zone, at));
}

/** The first moment of the next day. */
export function endOf(calendar: Calendar, day: number): number {
  const era = calendar.findLast((one) => one.day <= day) ?? UTC;
  return Math.max(era.startsAt, midnightAfter(era.zone, day));
}

/** The zone in force, or the one that soon will be. */
export const zoneOf = (calendar: Calendar): string => (calendar.at(-1) ?? UTC).zone;

/** Today ends when it was going to, and tomorrow ends at midnight in the new zone. */
export function withZone(calendar: Calendar, zone: string, now: number): Calendar {
  const today = dayAt(calendar, now);
  const past = calendar.filter(({ day }) => day <= today);
  return zone === zoneOf(past) ? past : [...past, { zone, day: today + 1, startsAt: endOf(past, today) }];
}

/** The days that a move to a zone further east cut short. */
export const shortDays = (calendar: Calendar): number[] =>
  calendar.flatMap(({ day }) =>
    [day, day + 1].filter((one) => endOf(calendar, one) - endOf(calendar, one - 1) < 23 * HOUR),
  );

/** The zone's proper name, in whatever case it was typed. Null if there is no such zone. */
export function readZone(typed: string): string | null {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: typed.trim() }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

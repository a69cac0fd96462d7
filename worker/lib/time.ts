export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Days since 1970, in UTC. */
export const dayOf = (at: number): number => Math.floor(at / DAY);

/** A day's number as a date, such as "2026-12-25". */
export const isoDate = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** Weeks since 1970, by a day's number. They begin on Monday, and 1970 began on a Thursday. */
export const weekOf = (day: number): number => Math.floor((day + 3) / 7);

/** How long to wait after so many failures in a row: 2 s, doubling up to an hour. */
export const backoff = (failures: number): number => Math.min(HOUR, SECOND * 2 ** failures);

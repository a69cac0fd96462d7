// Numbers, lists and times, in the reader's language.

import { selectOrdinal, t } from "#i18n/macro.ts";
import { serverNow } from "../net/clock.ts";
import { i18n } from "./i18n.ts";

const locale = () => i18n.locales ?? i18n.locale;

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale(), options);

export const formatDate = (at: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(at).toLocaleString(locale(), options);

export const ordinal = (place: number): string =>
  selectOrdinal(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" });

/** Keeps a name written right to left from reordering the sentence around it. */
export const isolate = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

export const listNames = (names: string[]): string =>
  new Intl.ListFormat(locale()).format(names.map(isolate));

function inLargestUnit(ms: number): [count: number, unit: "minute" | "hour" | "day"] {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  if (minutes < 60) return [minutes, "minute"];
  const hours = Math.round(minutes / 60);
  return hours < 48 ? [hours, "hour"] : [Math.round(hours / 24), "day"];
}

/** A length of time in its largest whole unit, such as "3 days". */
export function span(ms: number): string {
  const [count, unit] = inLargestUnit(ms);
  return formatNumber(count, { style: "unit", unit, unitDisplay: "long" });
}

export function ago(at: number): string {
  if (serverNow() - at < 60_000) return t`just now`;
  const [count, unit] = inLargestUnit(serverNow() - at);
  return new Intl.RelativeTimeFormat(locale()).format(-count, unit);
}

/** MM:SS.T */
export function stopwatch(ms: number): string {
  const tenths = Math.floor(ms / 100);
  const minutes = formatNumber(Math.floor(tenths / 600), { minimumIntegerDigits: 2 });
  return `${minutes}:${formatNumber((tenths % 600) / 10, { minimumIntegerDigits: 2, minimumFractionDigits: 1 })}`;
}

export const formatValue = (value: number, unit: string): string =>
  unit === "milliseconds" ? stopwatch(value) : formatNumber(value);

/** A day such as "2026-12-25", as "25 December". */
export const formatDay = (date: string): string =>
  formatDate(Date.parse(date), { day: "numeric", month: "long", timeZone: "UTC" });

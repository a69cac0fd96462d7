import type { Descriptor, Preset } from "./descriptor.ts";
import type { Language } from "./languages.ts";
import { isForAnother, type SeatRequest } from "./seats.ts";

/** The first of a game's plain choices that is for two people. */
export function presetForTwo<Options>({
  presets,
  seating,
  defaults,
}: Descriptor<Options>): (Preset & { seats: SeatRequest[] }) | undefined {
  return presets
    .map((preset) => ({ seats: seating({ ...defaults, ...preset.options }).usual, ...preset }))
    .find(({ seats }) => seats.filter(({ kind }) => kind === "open").length === 1);
}

/** Whether it needs nobody else, and is played for something other than a leaderboard. */
export function isPlayableOffline<Options>(
  { presets, seating, defaults }: Descriptor<Options>,
  { id, seats, options, fixed }: Omit<Preset, "label">,
): boolean {
  const asked = seats ?? seating({ ...defaults, ...options }).usual;
  return !fixed && presets.some((preset) => preset.id === id) && !asked.some(isForAnother);
}

/** The language that these options are for, in a game that has languages. */
export const languageOf = (
  { hasLanguages }: Pick<Descriptor, "hasLanguages">,
  options: unknown,
): Language | undefined => hasLanguages && ((options as { language?: Language }).language ?? "en");

/** The option that asks a game for this language. English, and a game with no languages, need none. */
export const optionsFor = (
  { hasLanguages }: Pick<Descriptor, "hasLanguages">,
  language: Language,
): { language?: Language } => (hasLanguages && language !== "en" ? { language } : {});

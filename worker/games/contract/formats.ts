import type { Descriptor } from "./descriptor.ts";

/** The kinds of tournament: how each one's games are played, and how many may enter. */
export const FORMATS = {
  knockout: { plays: "match", least: 2, most: 128 },
  league: { plays: "match", least: 3, most: 20 },
  series: { plays: "attempt", least: 2, most: 200 },
} as const;

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

export const SERIES_ROUNDS = { usual: 3, most: 30 };
export const ROUND_HOURS = { least: 0.25, usual: 72, most: 720 };

/** The options that the game must have in this format. Undefined if it cannot be played so. */
export const fixedOptions = (
  { tournaments }: Descriptor,
  format: Format,
): Record<string, unknown> | undefined => tournaments?.[FORMATS[format].plays];

export const formatsOf = (descriptor: Descriptor): Format[] =>
  FORMAT_NAMES.filter((format) => fixedOptions(descriptor, format));

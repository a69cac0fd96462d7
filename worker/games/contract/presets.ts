import type { Descriptor, Preset } from "./descriptor.ts";
import type { SeatRequest } from "./seats.ts";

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

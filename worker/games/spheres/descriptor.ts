import type { Descriptor } from "#games/contract/descriptor.ts";
import type { Seating, SeatRequest } from "#games/contract/seats.ts";
import { DEFAULTS, type Move, type Options } from "./state.ts";

export const SOLO_BOARD = "spheres-solo";
export const TOP_LEVEL = 3;

const me = { kind: "me" } as const;
const medium = { kind: "bot", level: 2 } as const;
const strong = { kind: "bot", level: TOP_LEVEL } as const;

const SEATING: Seating = {
  least: 4,
  most: 4,
  usual: [me, medium, { kind: "open" }, medium],
  botLevels: TOP_LEVEL,
};
export const SOLO_SEATS: SeatRequest[] = [me, strong, strong, strong];

export const descriptor: Descriptor<Options> = {
  id: "spheres",
  title: "title.spheres",
  defaults: DEFAULTS,
  seating: () => SEATING,
  sequential: true,
  takesTurns: () => true,
  closingMove: { type: "end" } satisfies Move,
  presets: [
    { id: "friend", label: "preset.friend" },
    { id: "device", label: "preset.device", seats: [me, medium, me, medium] },
    { id: "computer", label: "preset.computer", ladder: true, seats: SOLO_SEATS },
  ],
  leaderboards: [
    {
      id: SOLO_BOARD,
      title: { reason: "leaderboard.spheres-solo" },
      rules: [1],
      unit: "points",
      best: "highest",
      usual: [5, 200],
      play: { options: {}, seats: SOLO_SEATS },
    },
  ],
  rating: { rules: [1] },
};

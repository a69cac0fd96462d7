import type { Descriptor, GameLeaderboard } from "#games/contract/descriptor.ts";
import type { Seating, SeatRequest } from "#games/contract/seats.ts";
import { DEFAULTS, type Move, type Options } from "./state.ts";

export const SOLO_BOARD = "spheres-solo";
export const DAILY_BOARD = "spheres-daily";
/** The level of the three bots that the solo leaderboard is played against. */
export const SOLO_LEVEL = 3;
const TOP_LEVEL = 4;

const me = { kind: "me" } as const;
const open = { kind: "open" } as const;
const medium = { kind: "bot", level: 2 } as const;
const strong = { kind: "bot", level: SOLO_LEVEL } as const;

const seating = (usual: SeatRequest[], botLevels = TOP_LEVEL): Seating => ({
  least: usual.length,
  most: usual.length,
  usual,
  botLevels,
});
export const SOLO_SEATS: SeatRequest[] = [me, strong, strong, strong];

const POINTS: Pick<GameLeaderboard, "rules" | "unit" | "best" | "usual"> = {
  rules: [1],
  unit: "points",
  best: "highest",
  usual: [5, 200],
};

export const descriptor: Descriptor<Options> = {
  id: "spheres",
  title: "title.spheres",
  defaults: DEFAULTS,
  seating: ({ daily, duel }) =>
    daily ? seating([me], 0) : seating(duel ? [me, open] : [me, medium, open, medium]),
  sequential: true,
  takesTurns: ({ daily }) => !daily,
  closingMove: { type: "end" } satisfies Move,
  presets: [
    { id: "friend", label: "preset.friend", options: { duel: true } },
    { id: "device", label: "preset.device", options: { duel: true }, seats: [me, me] },
    { id: "computer", label: "preset.computer", ladder: true, seats: SOLO_SEATS },
    { id: "duel", label: "preset.duel", ladder: true, options: { duel: true }, seats: [me, medium] },
    { id: "four", label: "preset.four" },
    { id: "daily", label: "preset.daily", fixed: true, options: { daily: true } },
  ],
  leaderboards: [
    {
      id: SOLO_BOARD,
      title: { reason: "leaderboard.spheres-solo" },
      ...POINTS,
      play: { options: {}, seats: SOLO_SEATS },
    },
    {
      id: DAILY_BOARD,
      title: { reason: "leaderboard.daily" },
      ...POINTS,
      daily: true,
      play: { options: { daily: true }, seats: [me] },
    },
  ],
  daily: { isAskedFor: ({ daily }) => daily === true },
  rating: { rules: [1] },
  tournaments: { match: { duel: true, first: 0 } },
};

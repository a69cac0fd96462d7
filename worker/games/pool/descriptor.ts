import type { Descriptor } from "#games/contract/descriptor.ts";
import type { Seating } from "#games/contract/seats.ts";
import { DEFAULTS, type Options } from "./state.ts";

export const SPEED_BOARD = "pool-speed";
export const BREAK_BOARD = "pool-break";
export const DAILY_BOARD = "pool-daily";
export const TOP_LEVEL = 8;

const me = { kind: "me" } as const;
const MATCH: Seating = { least: 2, most: 2, usual: [me, { kind: "open" }], botLevels: TOP_LEVEL };
const ALONE: Seating = { least: 1, most: 1, usual: [me], botLevels: 0 };

const isMatch = ({ mode, daily }: Options) => mode === "match" && !daily;

export const descriptor: Descriptor<Options> = {
  id: "pool",
  title: "title.pool",
  defaults: DEFAULTS,
  seating: (options) => (isMatch(options) ? MATCH : ALONE),
  sequential: true,
  takesTurns: isMatch,
  presets: [
    { id: "friend", label: "preset.friend" },
    { id: "device", label: "preset.device", seats: [me, me] },
    { id: "computer", label: "preset.computer", ladder: true, seats: [me, { kind: "bot", level: 2 }] },
    { id: "daily", label: "preset.daily", options: { daily: true }, fixed: true },
    { id: "practice", label: "preset.practice", page: "practice" },
    { id: "speed", label: "preset.speed", options: { mode: "speed" }, fixed: true },
    { id: "break", label: "preset.break", options: { mode: "break" }, fixed: true },
    { id: "demo", label: "preset.demo", page: "demo" },
  ],
  leaderboards: [
    {
      id: SPEED_BOARD,
      title: { reason: "leaderboard.pool-speed" },
      rules: [1],
      unit: "milliseconds",
      best: "lowest",
      usual: [45_000, 900_000],
      play: { options: { mode: "speed" }, seats: [me] },
    },
    {
      id: BREAK_BOARD,
      title: { reason: "leaderboard.pool-break" },
      rules: [1],
      unit: "balls",
      best: "highest",
      usual: [1, 100],
      play: { options: { mode: "break" }, seats: [me] },
    },
    {
      id: DAILY_BOARD,
      title: { reason: "leaderboard.daily" },
      rules: [1],
      unit: "shots",
      best: "lowest",
      daily: true,
      usual: [3, 43],
      play: { options: { daily: true }, seats: [me] },
    },
  ],
  daily: { isAskedFor: ({ daily }) => daily === true },
  rating: { rules: [1] },
  tournaments: { match: { mode: "match", first: 0 } },
};

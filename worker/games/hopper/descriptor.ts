import type { Descriptor, GameLeaderboard } from "#games/contract/descriptor.ts";
import type { SeatRequest } from "#games/contract/seats.ts";
import { DEFAULTS, type Mode, type Move, type Options } from "./state.ts";

export const BOARD = "hopper";
const DAILY_BOARD = "hopper-daily";
const ENDLESS_BOARD = "hopper-endless";

export function boardFor({ daily, mode }: { daily: boolean; mode: Mode | undefined }): string {
  if (daily) return DAILY_BOARD;
  return mode === "endless" ? ENDLESS_BOARD : BOARD;
}

const MOST = 10;
const SOLO_SEATS: SeatRequest[] = [{ kind: "me" }];
const CHALLENGE_SEATS: SeatRequest[] = [...SOLO_SEATS, ...Array(MOST - 1).fill({ kind: "open" })];

const POINTS: Pick<GameLeaderboard, "rules" | "unit" | "best" | "usual" | "tiebreakMs"> = {
  rules: [1],
  unit: "points",
  best: "highest",
  usual: [50, 16_500],
  // A tick.
  tiebreakMs: 1000 / 60,
};

export const descriptor: Descriptor<Options> = {
  id: "hopper",
  title: "title.hopper",
  defaults: DEFAULTS,
  seating: ({ daily }) => ({ least: 1, most: daily ? 1 : MOST, usual: SOLO_SEATS, botLevels: 0 }),
  sequential: false,
  takesTurns: () => false,
  closingMove: { type: "close" } satisfies Move,
  presets: [
    { id: "alone", label: "preset.play" },
    { id: "endless", label: "preset.endless", options: { mode: "endless" } },
    { id: "pair", label: "preset.friend", seats: [...SOLO_SEATS, { kind: "open" }] },
    { id: "friend", label: "preset.challenge", seats: CHALLENGE_SEATS },
    { id: "daily", label: "preset.daily", fixed: true, options: { daily: true } },
    { id: "practice", label: "preset.stages", page: "practice" },
  ],
  leaderboards: [
    {
      id: BOARD,
      title: { reason: "leaderboard.hopper" },
      ...POINTS,
      play: { options: {}, seats: SOLO_SEATS },
    },
    {
      id: ENDLESS_BOARD,
      title: { reason: "leaderboard.hopper-endless" },
      ...POINTS,
      usual: [50, 120_000],
      play: { options: { mode: "endless" }, seats: SOLO_SEATS },
    },
    {
      id: DAILY_BOARD,
      title: { reason: "leaderboard.daily" },
      ...POINTS,
      daily: true,
      play: { options: { daily: true }, seats: SOLO_SEATS },
    },
  ],
  daily: { isAskedFor: ({ daily }) => daily },
  tournaments: { attempt: {} },
};

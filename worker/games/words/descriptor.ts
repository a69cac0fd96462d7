import type { Descriptor, GameLeaderboard } from "#games/contract/descriptor.ts";
import { MOST_SEATS, type Seating } from "#games/contract/seats.ts";
import type { Message } from "#messages/message.ts";
import { DEFAULTS, type Options } from "./options.ts";
import type { Move } from "./state.ts";

export const DAILY_BOARD = "words-daily";

const me = { kind: "me" } as const;
const ALONE: Seating = { least: 1, most: 1, usual: [me], botLevels: 0 };
const TOGETHER: Seating = {
  least: 1,
  most: 10,
  usual: [me, ...Array(9).fill({ kind: "open" })],
  botLevels: 3,
  removesMovers: true,
};

/** A live table has room for a class. */
const LIVE: Seating = { ...TOGETHER, most: MOST_SEATS };
const PARTY: Seating = { ...LIVE, usual: [me, ...Array(MOST_SEATS - 1).fill({ kind: "open" })] };

function seating({ daily, pace, rounds }: Options): Seating {
  if (daily) return ALONE;
  if (rounds > 0) return PARTY;
  return pace === "live" ? LIVE : TOGETHER;
}

type Variant = Pick<Options, "size" | "minLength" | "containedWords">;

const VARIANTS = ([4, 5] as const).flatMap((size) =>
  ([3, 4] as const).flatMap((minLength) =>
    [true, false].map((containedWords): Variant => ({ size, minLength, containedWords })),
  ),
);

export const leaderboardOf = ({ size, minLength, containedWords }: Variant): string =>
  `words-${size}x${size}${minLength === 4 ? "-min4" : ""}${containedWords ? "" : "-uncontained"}`;

const leaderboard = (id: string, title: Message, options: Partial<Options>): GameLeaderboard => ({
  id,
  title,
  rules: [1],
  unit: "points",
  best: "highest",
  usual: [0, options.size === 5 ? 300 : 150],
  play: { options, seats: [me] },
});

export const descriptor: Descriptor<Options> = {
  id: "words",
  title: "title.words",
  defaults: DEFAULTS,
  hasLanguages: true,
  seating,
  sequential: false,
  takesTurns: () => false,
  closingMove: { type: "close" } satisfies Move,
  startsEveryClock: ({ pace }, move) => pace === "live" && (move as Move).type === "start",
  changesOnlyCounts: (move) => (move as Move).type === "word",
  hasBigScreen: ({ pace }) => pace === "live",
  presets: [
    { id: "friend", label: "preset.friend", seats: [me, { kind: "open" }] },
    { id: "group", label: "preset.challenge" },
    {
      id: "party",
      label: "preset.party",
      options: { pace: "live", rounds: 3, seconds: 90, cancelDuplicates: false, uniqueBonus: true },
    },
    { id: "device", label: "preset.device", seats: [me, me] },
    { id: "computer", label: "preset.computer", ladder: true, seats: [me, { kind: "bot", level: 2 }] },
    { id: "alone", label: "preset.alone", seats: [me] },
    { id: "daily", label: "preset.daily", fixed: true, seats: [me], options: { daily: true } },
  ],
  leaderboards: [
    ...VARIANTS.map((variant) =>
      leaderboard(leaderboardOf(variant), { reason: "leaderboard.words", params: variant }, variant),
    ),
    { ...leaderboard(DAILY_BOARD, { reason: "leaderboard.daily" }, { daily: true }), daily: true },
  ],
  daily: { isAskedFor: ({ daily }) => daily },
  tournaments: { attempt: { board: undefined, rounds: 0 } },
};

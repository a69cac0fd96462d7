import { z } from "zod";
import { language, params, reason } from "#games/contract/schemas.ts";
import { player } from "../players/schemas.ts";

export const leaderboardInfo = z
  .object({
    id: z.string(),
    game: z.string(),
    title: z.string(),
    rules: z.array(z.int()).describe("The versions of the game's rules whose results it takes."),
    unit: z.string(),
    daily: z.literal(true).optional(),
    language: language.optional(),
    play: z
      .object({ options: z.record(z.string(), z.unknown()), seats: z.array(z.unknown()) })
      .describe("A table whose result counts for this board."),
  })
  .meta({ id: "Leaderboard" });
export type LeaderboardInfo = z.infer<typeof leaderboardInfo>;

const provisional = z.literal(true).optional().describe("A rating from under five games or three opponents.");

const entry = z.object({
  rank: z.int(),
  player,
  value: z.number(),
  provisional,
  tiebreak: z
    .number()
    .optional()
    .describe("What splits equal values, the lower first. In Hopper, the run's ticks."),
  at: z.number(),
  tableId: z.string().optional().describe("Left out until the table's replay is open."),
});
export type LeaderboardEntry = z.infer<typeof entry>;

export const leader = entry.extend({ board: z.string() });
export type Leader = z.infer<typeof leader>;

const ownRank = z.object({
  value: z.number(),
  provisional,
  rank: z.int().nullable().describe("Null past 100."),
  topPercent: z.int().describe("You are within this share of the board, at worst."),
  tableId: z.string().optional(),
});
export type OwnRank = z.infer<typeof ownRank>;

export const leaderboardPage = z
  .object({ entries: z.array(entry), you: ownRank.nullable(), cursor: z.string().nullable() })
  .meta({ id: "LeaderboardPage" });
export type LeaderboardPage = z.infer<typeof leaderboardPage>;

export const placement = z
  .object({
    pending: z.boolean().describe("The boards have not yet heard of this game. Ask again in a moment."),
    score: z
      .object({
        board: z.string(),
        unit: z.string(),
        value: z.number(),
        personalBest: z.boolean(),
        day: ownRank.nullable(),
        all: ownRank.nullable(),
        streak: z.int().nullable().describe("For a daily challenge, days in a row."),
      })
      .nullable(),
    rating: z
      .union([
        z.object({ board: z.string(), before: z.int(), after: z.int(), provisional: z.boolean() }),
        z.object({ unrated: z.string().describe("`reason` in English."), reason, params }),
      ])
      .nullable(),
  })
  .meta({ id: "Landing" });
export type Placement = z.infer<typeof placement>;

export const rungs = z
  .array(z.object({ game: z.string(), level: z.int() }))
  .describe("The highest level of bot beaten, for each game at which one has been.");
export type Rungs = z.infer<typeof rungs>;

export const profile = z
  .object({
    player,
    createdAt: z.number(),
    hidden: z.boolean(),
    bests: z.array(
      z.object({
        board: z.string(),
        value: z.number(),
        tableId: z.string().optional(),
        streak: z.int().optional(),
      }),
    ),
    ratings: z.array(
      z.object({
        board: z.string(),
        value: z.int(),
        provisional: z.boolean(),
        games: z.int(),
        history: z.array(z.object({ at: z.number(), tableId: z.string(), before: z.int(), after: z.int() })),
      }),
    ),
    ladder: rungs,
    record: z
      .object({ wins: z.int(), draws: z.int(), losses: z.int() })
      .nullable()
      .describe("Yours against them."),
    invitable: z.boolean().describe("Whether you may hold a seat for them."),
    blocked: z.boolean().describe("Whether you block them."),
  })
  .meta({ id: "Profile" });
export type Profile = z.infer<typeof profile>;

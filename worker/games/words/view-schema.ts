import { z } from "zod";
import { unrankedFields } from "#games/contract/schemas.ts";
import { pastRound } from "./schemas.ts";
import type { View } from "./view.ts";

const words = z.array(z.string());
const scored = z.array(
  z.object({
    word: z.string(),
    points: z.int(),
    cancelled: z.literal(true).optional(),
    unique: z.literal(true).optional(),
  }),
);
const time = z.number().nullable();

const player = z.object({
  progress: z.enum(["waiting", "playing", "done"]),
  count: z.int().describe("How many words."),
  points: z.int().nullable().describe("Null while hidden."),
  words: scored.nullable(),
  findsAt: z.array(z.number()).optional().describe("For a bot, during your round: when its count will rise."),
  hints: z.int().optional().describe("How many hints they have had."),
});

export const view = z.object({
  phase: z.enum(["ready", "playing", "review", "closed"]),
  seat: z.int().nullable().describe("Which of your seats is playing, is next, or played last."),
  board: words.nullable().describe("The faces, row by row. Null while hidden."),
  startedAt: time,
  endsAt: time,
  words: scored,
  struck: words.describe("Your words that a longer one of yours contains."),
  goals: z
    .object({
      lengths: z
        .array(z.object({ letters: z.int(), found: z.int(), of: z.int() }))
        .describe("Common words by length. 8 is 8 or more."),
      bonus: words.describe("Your words that are not common."),
    })
    .nullable(),
  hint: z
    .object({ start: z.string(), letters: z.int() })
    .nullable()
    .describe("Null unless you may ask for one. `letters` is 0 while none stands."),
  players: z.array(player.nullable()).describe("By seat; null for an open one."),
  review: z
    .object({
      total: z.object({ words: z.int(), points: z.int() }),
      all: z.object({ common: words, rare: words }).nullable(),
      alsoFound: z
        .array(z.object({ seat: z.int().nullable(), words }))
        .describe("Finds that cancel a word, though struck out or, with a null seat, a removed player's."),
      spellings: words
        .optional()
        .describe("How the words shown are written, where that is not just as the dice spell them."),
    })
    .nullable(),
  party: z
    .object({
      round: z.int(),
      totals: z.array(z.int()).describe("By seat, with this round once it is over."),
    })
    .nullable(),
  everyonePlayed: z.boolean(),
  closed: z.boolean(),
  closesAt: time,
  dayEndsAt: time,
  pastRounds: z.int().describe("How many rounds `log` has."),
  log: z
    .array(pastRound)
    .optional()
    .describe("The rounds before this one. Always there, unless you ask for `brief`."),
  ...unrankedFields,
}) satisfies z.ZodType<Omit<View, "unrankedReason">>;

import { z } from "zod";
import { language } from "#games/contract/schemas.ts";

const challenge = z.object({
  game: z.string(),
  language: language.optional().describe("Left out for English, and for a game that has no languages."),
  status: z.enum(["new", "begun", "played"]),
  tableId: z.string().nullable().describe("Your attempt, once you have begun it."),
  value: z.number().nullable().describe("Null unless your attempt has a ranked score."),
  rank: z.int().nullable().describe("Null beyond the first hundred, or if you keep off the leaderboards."),
  streak: z.int().nullable().describe("Days in a row, today included. Null until today has a score."),
  streakToKeep: z.int().describe("Days in a row that a score today would add to."),
});
export type Challenge = z.infer<typeof challenge>;

export const challenges = z
  .object({
    date: z.iso.date(),
    endsAt: z.number().describe("When the next challenges come."),
    challenges: z.array(challenge).describe("One for each game."),
  })
  .meta({ id: "Today" });
export type Challenges = z.infer<typeof challenges>;

import { z } from "zod";
import { unrankedFields } from "#games/contract/schemas.ts";
import type { View } from "./state.ts";

const board = z.array(z.int().nullable()).describe("Row by row: each square's colour, from 0 to 3, or null.");

const daily = z.object({
  dayEndsAt: z.int().nullable(),
  hidden: z.boolean().describe("Until the day ends, a watcher is given an empty board."),
  best: z
    .object({ points: z.int(), board, squares: z.array(z.int()).describe("Every colour's, in turn.") })
    .nullable()
    .describe("The best line that is known, once the attempt is over."),
});

export const view = z.object({
  board,
  scores: z.array(z.int()),
  turnsLeft: z.array(z.int()),
  turn: z.int().nullable().describe("The seat to move. Null once the game is over."),
  colour: z.int().optional().describe("In a duel, the colour that the seat on turn plays."),
  last: z.int().nullable().describe("The square chosen last."),
  recent: z
    .array(z.object({ seat: z.int(), square: z.int(), was: z.int().nullable(), points: z.int() }))
    .describe("The last four squares chosen, oldest first."),
  rotation: z.enum(["forward", "reverse"]),
  scoring: z.enum(["own", "any"]),
  assisted: z.boolean().describe("Whether a hint has been shown, a move taken back or the rotation flipped."),
  daily: daily.optional(),
  ...unrankedFields,
}) satisfies z.ZodType<Omit<View, "unrankedReason">>;

import { z } from "zod";
import { because } from "#lib/parse.ts";
import { SQUARES } from "./board.ts";
import { isStandard } from "./ranking.ts";
import { DEFAULTS, type Move, type Options, type Setup } from "./state.ts";

const colour = z.int().min(0).max(3);
const square = z
  .int()
  .min(0)
  .max(SQUARES - 1);

const fields = {
  turns: z.int().min(1).max(99).default(DEFAULTS.turns).describe("Turns for each colour."),
  rotation: z.enum(["forward", "reverse"]).default(DEFAULTS.rotation),
  first: colour.default(DEFAULTS.first).describe("The colour that moves first."),
  scoring: z.enum(["own", "any"]).default(DEFAULTS.scoring),
  duel: z.boolean().optional().describe("Two seats: one plays Red and Blue, and the other Green and Orange."),
  daily: z.boolean().optional().describe("Today's challenge, for one seat. It allows no other option."),
};

export const options: z.ZodType<Options> = z
  .strictObject(fields)
  .refine((chosen) => !chosen.daily || isStandard(chosen), because("spheres.daily-is-fixed"));

export const setup: z.ZodType<Setup> = z.strictObject({
  ...fields,
  puzzle: z
    .strictObject({
      board: z.array(colour.nullable()).length(SQUARES),
      salt: z.int(),
      best: z.array(square),
      dayEndsAt: z.int().nullable(),
    })
    .optional(),
});

export const move: z.ZodType<Move> = z.union([
  z.strictObject({ square: square.describe("Row by row.") }),
  z.strictObject({ type: z.literal("flip") }).describe("Reverses the rotation."),
  z.strictObject({ type: z.literal("end") }).describe("Ends the game as it stands."),
  z.strictObject({ type: z.literal("undo") }).describe("Takes back a person's last move, and all since."),
  z.strictObject({ type: z.literal("hint") }).describe("Records that the player has been shown a hint."),
]);

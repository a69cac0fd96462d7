import { z } from "zod";
import { because } from "#lib/parse.ts";
import { COLOURS, MOST_BALLS, NUMBERED_VARIANTS, VARIANTS } from "./balls.ts";
import { MOST_ELEVATION, MOST_OFFSET, MOST_POWER } from "./physics/cue.ts";
import { length, TURN } from "./physics/maths.ts";
import { DRAWS } from "./rack.ts";
import { DEFAULTS, MODES, type Move, type Options, type Setup } from "./state.ts";

export const options: z.ZodType<Options> = z
  .strictObject({
    mode: z.enum(MODES).default(DEFAULTS.mode),
    frames: z
      .int()
      .min(1)
      .max(99)
      .refine((frames) => frames % 2 === 1, because("pool.even-frames"))
      .default(DEFAULTS.frames)
      .describe("The most frames that a match can take. Odd."),
    first: z
      .union([z.literal(0), z.literal(1), z.literal("random")])
      .default(DEFAULTS.first)
      .describe("The seat that breaks first."),
    daily: z.boolean().optional().describe("Today's challenge. It allows no other option."),
    variant: z
      .enum(VARIANTS)
      .optional()
      .describe("The game, for a match or practice. By default, `english`."),
  })
  .refine(
    ({ daily, mode, frames }) => !daily || (mode === DEFAULTS.mode && frames === DEFAULTS.frames),
    because("pool.daily-is-fixed"),
  )
  .refine(
    ({ variant = "english", mode, daily }) =>
      variant === "english" || (!daily && (mode === "match" || mode === "practice")),
    because("pool.english-attempts"),
  );

const point = { x: z.number(), y: z.number() };
const balls = z
  .array(z.strictObject({ colour: z.enum(COLOURS), number: z.int().min(1).max(15).optional(), ...point }))
  .max(MOST_BALLS);

export const setup: z.ZodType<Setup> = z.strictObject({
  mode: z.enum(MODES),
  frames: z.int().min(1).max(99),
  first: z.int().min(0).max(1),
  seed: z.string(),
  gaps: z
    .array(z.array(z.number().min(0).max(1)).length(DRAWS))
    .optional()
    .describe("While racks are still to come, the seed is empty and these give each rack so far."),
  daily: z.strictObject({ balls, par: z.int(), dayEndsAt: z.number() }).optional(),
  variant: z.enum(NUMBERED_VARIANTS).optional(),
});

const offset = z.int().min(-MOST_OFFSET).max(MOST_OFFSET).optional();

const shot = z
  .strictObject({
    type: z.literal("shot"),
    angle: z
      .int()
      .min(0)
      .max(TURN - 1)
      .describe("Thousandths of a degree, from +x towards +y."),
    power: z.int().min(1).max(MOST_POWER).describe("The speed in cm/s that a centre hit gives."),
    side: offset.describe("Thousandths of the radius, to the right."),
    height: offset.describe("Thousandths of the radius, upwards."),
    elevation: z
      .int()
      .min(0)
      .max(MOST_ELEVATION)
      .optional()
      .describe("Degrees. By default, the least that clears."),
    from: z.strictObject(point).optional().describe("Where to place a cue ball in hand, in millimetres."),
    pocket: z
      .int()
      .min(0)
      .max(5)
      .optional()
      .describe("In American eight-ball, the pocket that is called for the 8."),
    pushOut: z.boolean().optional().describe("In nine-ball, makes the shot after the break a push-out."),
  })
  .refine(
    ({ side = 0, height = 0 }) => length(side, height) <= MOST_OFFSET,
    because("pool.too-much-spin", { most: MOST_OFFSET }),
  );

export const move: z.ZodType<Move> = z.discriminatedUnion("type", [
  shot,
  z.strictObject({ type: z.literal("nominate"), colour: z.enum(["red", "yellow"]) }),
  z.strictObject({ type: z.literal("rerack") }),
  z
    .strictObject({ type: z.literal("pass") })
    .describe("Makes the opponent play, after a push-out or an illegal break."),
  z.strictObject({ type: z.literal("hint") }).describe("Records that the player has had a hint."),
  z
    .strictObject({ type: z.literal("undo") })
    .describe("Takes back the player's last shot, and the computer's reply."),
  z.strictObject({ type: z.literal("finish") }).describe("Ends practice or an attempt."),
  z.strictObject({
    type: z.literal("arrange"),
    balls,
  }),
]);

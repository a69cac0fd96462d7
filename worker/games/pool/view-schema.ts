import { z } from "zod";
import { unrankedFields } from "#games/contract/schemas.ts";
import { COLOURS, NUMBERED_VARIANTS, SUITS } from "./balls.ts";
import { CALLS, FOULS } from "./frame.ts";
import type { View } from "./state.ts";

const cloth = z.object({
  variant: z.enum(NUMBERED_VARIANTS).optional().describe("Left out in the English game."),
  balls: z
    .array(z.object({ colour: z.enum(COLOURS), number: z.int().optional(), x: z.number(), y: z.number() }))
    .describe("In millimetres."),
  racks: z.int().describe("How many racks have been set up."),
  inHand: z.boolean().describe("Whether the cue ball may be placed."),
  frames: z.array(z.int()).describe("Won so far, by seat."),
  over: z.boolean(),
});

const alone = cloth.extend({ turn: z.literal(0), call: z.null(), colours: z.array(z.null()) });

export const view = z.discriminatedUnion("mode", [
  cloth.extend({
    mode: z.literal("match"),
    call: z.enum(CALLS),
    turn: z.int().describe("Who the call is for."),
    colours: z.array(z.enum(SUITS).nullable()).describe("By seat. Null while the table is open."),
    chances: z.literal([1, 2]).describe("How many misses it takes to end the visit."),
    breaking: z.enum(["tested", "waived"]).nullable(),
    foul: z.enum(FOULS).nullable(),
    fouls: z.array(z.int()).optional().describe("In nine-ball: each seat's fouls in a row."),
    help: z
      .object({ mayUndo: z.boolean(), used: z.boolean() })
      .optional()
      .describe("Only against the computer."),
    bestOf: z.int(),
    first: z.int().describe("Who broke in the first frame."),
    winner: z.int().nullable().describe("Of the frame just ended, or of the match."),
  }),
  alone.extend({ mode: z.literal("practice") }),
  alone.extend({
    mode: z.literal("speed"),
    startedAt: z.number().nullable(),
    restsAt: z.number().describe("When the last shot comes to rest."),
    time: z.number().nullable().describe("In milliseconds, once the table is clear."),
    timeUp: z.boolean(),
  }),
  alone.extend({
    mode: z.literal("break"),
    current: z.int(),
    best: z.int().describe("Of the breaks that have ended."),
    splitting: z.boolean().describe("Whether the next shot splits a fresh pack."),
    touchedAt: z.number().describe("The table closes a day after this."),
  }),
  alone.extend({
    mode: z.literal("daily"),
    par: z.int(),
    shots: z.int().describe("So far, with one more for each in-off."),
    inOffs: z.int(),
    left: z.int().describe("Balls still to pot. Until the day ends, a watcher's `balls` has none of them."),
    dayEndsAt: z.number(),
    ...unrankedFields,
  }),
]) satisfies z.ZodType<View>;

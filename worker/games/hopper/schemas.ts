import { z } from "zod";
import { because } from "#lib/parse.ts";
import { STAGES } from "./engine/stages.ts";
import { LONGEST_STAGE } from "./run.ts";
import { DEFAULTS, type Move, type Options, type Setup } from "./state.ts";

/** A minute of a new key on every tick. */
const MOST_KEYS = 3600;

const speed = z.enum(["slow", "normal", "fast"]);
const mode = z.enum(["classic", "endless", "practice"]);
const firstStage = z.int().min(1).max(STAGES.length).optional();
const tick = z.int().min(0).max(LONGEST_STAGE);

const mayChooseStage = ({ stage, mode }: Pick<Setup, "stage" | "mode">) =>
  stage === undefined || mode === "practice";

export const options: z.ZodType<Options> = z
  .strictObject({
    speed: speed.default(DEFAULTS.speed).describe("Only normal speed is ranked."),
    daily: z.boolean().default(DEFAULTS.daily).describe("Today's challenge."),
    mode: mode.default(DEFAULTS.mode).describe("The six stages, towers without end, or the stages unranked."),
    stage: firstStage.describe("Where practice begins."),
  })
  .refine(({ daily, mode }) => !daily || mode === "classic", because("hopper.daily-mode"))
  .refine(mayChooseStage, because("hopper.stage-without-practice"))
  .refine(({ daily, speed }) => !daily || speed === "normal", because("hopper.daily-speed"));

export const setup: z.ZodType<Setup> = z
  .strictObject({
    speed,
    seeds: z.array(z.string().regex(/^[0-9a-f]{10}$/)).length(STAGES.length),
    dayEndsAt: z.int().nullable(),
    mode: mode.optional(),
    stage: firstStage,
  })
  .refine(mayChooseStage, because("hopper.stage-without-practice"));

export const move: z.ZodType<Move> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("start") }).describe("Begins the next stage, and reveals its seed."),
  z
    .strictObject({
      type: z.literal("inputs"),
      stage: z.int().min(1).optional().describe("If given, it must be the stage in play."),
      from: tick.describe("The first tick covered, counted from the stage's start."),
      to: tick.describe("The tick after the last one covered."),
      keys: z
        .array(z.tuple([tick, z.literal([-1, 0, 1])]))
        .max(MOST_KEYS)
        .describe("Each change of the direction held, as [tick, direction]."),
    })
    .refine(({ from, to }) => from < to, because("hopper.empty-inputs")),
  z.strictObject({ type: z.literal("quit") }).describe("Ends the run with the score that it has."),
  z.strictObject({ type: z.literal("close") }).describe("Ends the table, once the runs under way are over."),
]);

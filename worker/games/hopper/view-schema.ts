import { z } from "zod";
import { unrankedFields } from "#games/contract/schemas.ts";
import type { View } from "./state.ts";

const summary = z.object({
  status: z.enum(["waiting", "playing", "resting", "over"]).describe("`resting` is between stages."),
  stage: z.int().describe("0 until the first has begun."),
  score: z.int(),
  lives: z.int(),
  ticks: z.int(),
  ending: z.enum(["won", "lost", "quit", "out-of-time", "left", "resigned"]).nullable(),
});

const body = z.object({
  x: z.int().describe("Of the middle of the feet, in 64ths of a pixel."),
  y: z.int(),
  vy: z.int(),
  facing: z.literal([-1, 1]),
  place: z.enum(["floor", "shaft", "hole", "sprung", "stunned", "tossed"]),
  floor: z.int(),
});

const gap = z.object({ from: z.int(), to: z.int() });

const fixture = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("belt"), way: z.literal([-1, 1]) }),
  z.object({ kind: z.enum(["spring", "door", "chilli"]), x: z.int() }),
  gap.extend({ kind: z.literal("bricks") }),
]);

const climb = z.object({
  tower: z.object({
    floors: z.array(z.object({ y: z.int(), food: z.int(), gaps: z.array(gap), fixture: fixture.nullable() })),
    enemies: z.array(z.string()),
    pace: z.array(z.int()),
    cunning: z.int(),
    haste: z.int(),
  }),
  ticksAllowed: z.int().describe("What was left of the run's half hour when this tower began."),
  chain: z.int().describe("Mouthfuls in a row."),
  fuse: z.int().describe("Ticks left in which to take the next."),
  fire: z.int().describe("Ticks left of a chilli."),
  beaten: z.int().describe("Enemies beaten with the latest chilli or door."),
  cracks: z.array(z.int()).describe("By floor, the ticks until its loose bricks are sound again."),
});

const scene = z.object({
  stage: z.int(),
  speed: z.enum(["slow", "normal", "fast"]),
  tick: z.int(),
  held: z.literal([-1, 0, 1]),
  luck: z.int().describe("The state of the stage's random numbers."),
  phase: z.enum(["ready", "play", "caught", "fallen", "cleared", "skipped", "lost"]),
  wait: z.int().describe("Ticks left of a phase in which nothing moves."),
  score: z.int(),
  lives: z.int(),
  hero: body.extend({ wish: z.int(), safe: z.int().describe("Ticks for which nothing can hurt.") }),
  enemies: z.array(
    body.extend({
      species: z.string(),
      pace: z.int(),
      plan: z.enum(["follow", "meet", "ambush", "guard"]),
      turns: z.int(),
      wait: z.int(),
    }),
  ),
  wear: z.array(z.int()).describe("Bounces taken by the left pod and by the right."),
  food: z.array(z.int()).describe("By floor, a bit for each cell."),
  eaten: z.int(),
  pickups: z.array(
    z.object({ kind: z.enum(["small", "large", "skip"]), floor: z.int(), x: z.int(), ticksLeft: z.int() }),
  ),
  climb: climb.optional().describe("Only in an endless run."),
});

export const view = summary.extend({
  seat: z.int().nullable().describe("Whose run this is."),
  seed: z.string().nullable(),
  tick: z.int().describe("The next inputs start from here."),
  scene: scene.nullable().describe("As of `tick`."),
  stageStartedAt: z.number().nullable(),
  allowanceMs: z.number().describe("How far behind the clock this stage may fall and still be ranked."),
  ranked: z.boolean(),
  rankedSeat: z.int().nullable().describe("Whose run is under way and can still count for the leaderboard."),
  dayEndsAt: z.number().nullable().describe("When a daily challenge closes."),
  closed: z.boolean(),
  standings: z.array(summary).describe("By seat."),
  ...unrankedFields,
}) satisfies z.ZodType<Omit<View, "scene" | "unrankedReason">>;

// The shapes that every game shares. They describe the API, and check a replay that is read from a file.
import { z } from "zod";
import type { MessageId } from "#messages/message.ts";
import { LANGUAGES } from "./languages.ts";
import type { Replay } from "./replay.ts";
import { DEPARTURES, ENDINGS } from "./snapshot.ts";

const count = z.int().min(0);

// Whatever the table's game says. The OpenAPI document fills each in with every game's own schema.
export const gameOptions = z.unknown().meta({ id: "GameOptions" });
export const gameMove = z.unknown().meta({ id: "GameMove" });
export const gameView = z.unknown().meta({ id: "GameView" });
const gameSetup = z.unknown().meta({ id: "GameSetup" });

export const language = z.enum(LANGUAGES, {
  error: ({ input }) =>
    `${JSON.stringify(input)?.slice(0, 40)} is not one of the languages ${LANGUAGES.join(", ")}`,
});

export const languageQuery = z.object({ language: language.default("en") });

export const reason = z
  .string()
  .describe("A specific code. Later releases add more.") as z.ZodType as z.ZodType<MessageId>;

export const params = z
  .record(z.string(), z.unknown())
  .optional()
  .describe("The facts that go with `reason`.");

/** The fields of a view that say why a game does not count for a leaderboard. */
export const unrankedFields = {
  unrankedReason: reason.nullable(),
  unranked: z.string().nullable().describe("`unrankedReason` in English."),
};

export const outcome = z
  .object({ places: z.array(z.int().nullable()), scores: z.array(z.number().nullable()) })
  .meta({ id: "Result", description: "By seat. Ties share a place, and unused seats have nulls." });

export const ending = z
  .object({ reason: z.enum(ENDINGS), seat: count.optional().describe("Whose act or absence it was.") })
  .meta({ id: "Ending", description: "How a game ended." });

export const departures = z
  .array(z.enum(DEPARTURES).nullable())
  .describe("By seat: why the person who had it is not playing it, or null.");

const rankedScore = z.object({ seat: count, board: z.string(), value: z.number(), tiebreak: z.number() });
const unrankedScore = z.object({
  seat: count,
  unranked: z.string().describe("`reason` in English."),
  reason,
});

export const score = z.union([rankedScore, unrankedScore]).meta({ id: "Score" });

const tableEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("joined"), seat: count, holder: count }),
  z.object({ type: z.literal("bot"), seat: count, level: count, cause: z.literal("late").optional() }),
  z.object({ type: z.literal("opened"), seat: count, cause: z.enum(["declined", "absent"]).optional() }),
  z.object({
    type: z.literal("resigned"),
    seat: count,
    cause: z.enum(["late", "deleted", "banned", "forfeit"]).optional(),
  }),
  z.object({ type: z.literal("timer") }),
  z.object({ type: z.literal("rematch"), by: count.optional().describe("The seat that asked.") }),
]);

export const logEntry = z
  .union([
    z.object({
      at: z.number(),
      seat: count,
      move: gameMove,
      detail: z
        .unknown()
        .optional()
        .describe("Worked out from the game, so that the move can be shown alone."),
    }),
    z.object({ at: z.number(), event: tableEvent }),
  ])
  .meta({ id: "LogEntry" });

const named = {
  name: z.string().optional().describe("Of whoever had the seat last."),
  nameReason: z.string().optional().describe("The code for `name`, if it is not a player's own."),
};

export const replay = z
  .object({
    format: z.int(),
    game: z.string(),
    rules: z.int(),
    options: gameOptions,
    setup: gameSetup,
    startedAt: z.number(),
    seats: z.array(
      z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("open"), ...named }),
        z.object({ kind: z.literal("player"), holder: count, ...named }),
        z.object({ kind: z.literal("bot"), level: count, holder: count.optional(), ...named }),
      ]),
    ),
    moves: z.array(logEntry),
    result: outcome.nullable(),
    scores: z.array(z.union([rankedScore, unrankedScore.omit({ reason: true })])),
    scoreReasons: z
      .array(reason.nullable())
      .optional()
      .describe("For each of `scores`, the code for why it is unranked."),
    ending: ending.nullable().optional(),
    departures: departures.optional(),
  })
  .meta({ id: "Replay" }) satisfies z.ZodType<Replay>;

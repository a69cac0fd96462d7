import { z } from "zod";
import type { Language } from "#games/contract/languages.ts";
import { language } from "#games/contract/schemas.ts";
import { because, reject } from "#lib/parse.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { type Message, message } from "#messages/message.ts";
import { MOST_DICE, readBoard, sizeOf } from "./board.ts";
import { describeUnplayable, readWordList } from "./dictionary/word-list.ts";
import {
  DEFAULTS,
  HIGHEST_MIN_POINTS,
  MOST_HOUSE_WORDS,
  MOST_ROUNDS,
  type Options,
  SECONDS,
} from "./options.ts";
import type { Move, Setup } from "./state.ts";

const houseWords = (purpose: "add" | "remove") =>
  z
    .union([z.array(z.string()), z.string()])
    .default([])
    .describe(`House words to ${purpose}: up to ${MOST_HOUSE_WORDS}, as a list or as pasted text.`);

function readHouseWords(
  purpose: "add" | "remove",
  given: string | string[],
  language?: Language,
): Result<string[]> {
  const list = readWordList(given, language);
  const [problem, count] = [describeUnplayable(list), list.words.length];
  if (problem) return refuse("invalid", "words.house-words-unplayable", { purpose, problem });
  return count > MOST_HOUSE_WORDS
    ? refuse("invalid", "words.too-many-house-words", { purpose, most: MOST_HOUSE_WORDS, count })
    : ok(list.words);
}

function conflictIn(chosen: Options): Message | null {
  const { size, board, seconds, minPoints, addWords, removeWords, daily } = chosen;
  if (seconds > 0 && seconds < SECONDS.least) {
    return message("words.too-brief", { least: SECONDS.least });
  }
  if (board && sizeOf(board) !== size) {
    return message("words.wrong-size", { size, needed: size * size, count: board.length });
  }
  if (chosen.rounds > 0 && chosen.pace !== "live") return message("words.party-is-live");
  if (board && minPoints > 0) return message("words.board-or-points");
  if (minPoints > HIGHEST_MIN_POINTS[size]) {
    return message("words.too-many-points", { size, most: HIGHEST_MIN_POINTS[size] });
  }
  const torn = addWords.find((word) => removeWords.includes(word));
  if (torn) return message("words.added-and-removed", { word: torn.toUpperCase() });
  const changed = (Object.keys(chosen) as (keyof Options)[]).find(
    (name) => name !== "daily" && name !== "language" && String(chosen[name]) !== String(DEFAULTS[name]),
  );
  return daily && changed ? message("words.daily-is-fixed", { option: changed }) : null;
}

export const options: z.ZodType<Options> = z
  .strictObject({
    language: language.optional().describe("Of the dice and the dictionary. By default `en`."),
    size: z.literal([4, 5]).optional().describe("By default 4, or the size of `board`."),
    minLength: z.literal([3, 4]).default(DEFAULTS.minLength),
    seconds: z.int().min(0).max(SECONDS.most).default(DEFAULTS.seconds).describe("From 5, or 0 for untimed."),
    pace: z.enum(["async", "live"]).default(DEFAULTS.pace),
    cancelDuplicates: z.boolean().optional().meta({
      default: DEFAULTS.cancelDuplicates,
      description: "With `uniqueBonus`, it is false by default.",
    }),
    uniqueBonus: z
      .boolean()
      .default(DEFAULTS.uniqueBonus)
      .describe("A word that only you found counts double."),
    rounds: z
      .int()
      .min(0)
      .max(MOST_ROUNDS)
      .default(DEFAULTS.rounds)
      .describe("Makes a live table a party of so many rounds."),
    containedWords: z.boolean().default(DEFAULTS.containedWords),
    lookUp: z.boolean().default(DEFAULTS.lookUp),
    showWords: z.boolean().default(DEFAULTS.showWords),
    minPoints: z.int().min(0).default(DEFAULTS.minPoints).describe("Up to 1,500 on 4x4 and 3,000 on 5x5."),
    board: z
      .string()
      .describe("16 or 25 letters, row by row, with q for Qu or, in French, for Q.")
      .optional(),
    addWords: houseWords("add"),
    removeWords: houseWords("remove"),
    daily: z
      .boolean()
      .default(DEFAULTS.daily)
      .describe("Today's challenge. It allows no other option but `language`."),
  })
  .transform((given, context) => {
    // How letters are read depends on the language.
    const board = given.board === undefined ? undefined : readBoard(given.board, given.language);
    if (board && !board.ok) return reject(context, board.error);
    const added = readHouseWords("add", given.addWords, given.language);
    if (!added.ok) return reject(context, added.error);
    const removed = readHouseWords("remove", given.removeWords, given.language);
    if (!removed.ok) return reject(context, removed.error);
    const chosen = {
      ...given,
      ...(board && { board: board.value }),
      addWords: added.value,
      removeWords: removed.value,
      size: given.size ?? sizeOf(board?.value ?? ""),
      cancelDuplicates: given.cancelDuplicates ?? !given.uniqueBonus,
    };
    const conflict = conflictIn(chosen);
    return conflict ? reject(context, conflict) : chosen;
  });

// The length is checked first, so that thousands of cells cost no more than a few.
const path = z
  .custom<unknown>(
    (given) => !Array.isArray(given) || given.length <= MOST_DICE,
    because("words.path-too-long", { most: MOST_DICE }),
  )
  .pipe(
    z.array(
      z
        .int()
        .min(0)
        .max(MOST_DICE - 1),
    ),
  )
  .meta({
    description: "Cells, numbered row by row from 0.",
    type: "array",
    maxItems: MOST_DICE,
    items: { type: "integer", minimum: 0, maximum: MOST_DICE - 1 },
  });

export const move: z.ZodType<Move> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("start") }).describe("Starts your clock or, live, everyone's."),
  z.strictObject({ type: z.literal("word"), path }),
  z
    .strictObject({ type: z.literal("hint") })
    .describe("Shows another letter of a common word, in an unranked round."),
  z.strictObject({ type: z.literal("stop") }).describe("Ends your own round."),
  z.strictObject({ type: z.literal("close") }).describe("Ends the table."),
]);

const letters = z.string().regex(/^([a-zñQ]{16}|[a-zñQ]{25})$/);
const wordList = z.array(z.string());

export const pastRound = z.strictObject({
  number: z.int(),
  board: letters,
  results: z.array(
    z.strictObject({ seat: z.int().nullable(), points: z.int(), words: wordList, cancelled: wordList }),
  ),
});

export const setup: z.ZodType<Setup> = z.strictObject({
  options,
  board: letters,
  solution: z.strictObject({ common: wordList, rare: wordList, rude: wordList }),
  spellings: wordList.optional(),
  botSeed: z.string(),
  dayEndsAt: z.number().nullable(),
  log: z.array(pastRound),
  party: z.strictObject({ round: z.int(), totals: z.array(z.int()) }).optional(),
});

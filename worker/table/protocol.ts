import { z } from "zod";
import type { Numbered } from "#games/contract/game.ts";
import { gameMove, gameOptions, gameView, logEntry, score } from "#games/contract/schemas.ts";
import { MOST_SEATS } from "#games/contract/seats.ts";
import { LIMITS } from "#lib/limits.ts";
import { because } from "#lib/parse.ts";
import type { Patch } from "#lib/patch.ts";
import type { Refusal } from "#lib/result.ts";
import { partOf, summary, unseen } from "../inbox/schemas.ts";
import { name } from "../players/schemas.ts";

export const TABLE_ID_LENGTH = 10;
export const SCREEN_KEY_LENGTH = 10;

export const DEFAULT_TURN_HOURS = 72;

export const seatNumber = z
  .int()
  .min(0)
  .max(MOST_SEATS - 1);
const botSeat = z.strictObject({ kind: z.literal("bot"), level: z.int().min(1) });
const openSeat = z.strictObject({ kind: z.literal("open") });

export const seatRequest = z
  .discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("me"), name: name.optional() }),
    openSeat,
    botSeat,
    z.strictObject({ kind: z.literal("invited"), playerId: z.string().max(32) }),
  ])
  .meta({ id: "SeatRequest" });

export const seatChange = z.discriminatedUnion("kind", [openSeat, botSeat]);
export type SeatChange = z.infer<typeof seatChange>;

export const joinRequest = z.strictObject({
  seat: seatNumber.optional(),
  name: name.optional().describe("Shown for this seat in place of the player's name."),
});
export type JoinRequest = z.infer<typeof joinRequest>;

export const resignRequest = z.strictObject({
  seat: seatNumber.optional().describe("Left out, all of your seats."),
});

export const requestId = z
  .string()
  .refine((id) => id !== "" && [...id].length <= 64, because("request.id-length", { most: 64 }));

export const moveRequest = z.strictObject({
  id: requestId.describe("Names the move. Repeating an accepted one changes nothing and succeeds."),
  move: gameMove,
  seat: seatNumber.optional().describe("Needed only if you hold several seats that may move."),
  version: z.int().min(0).optional().describe("The version that the move was chosen for."),
});
export type MoveRequest = z.infer<typeof moveRequest>;

export const clientMessage = z.discriminatedUnion("type", [
  moveRequest.extend({ type: z.literal("move") }),
  z.strictObject({ type: z.literal("presence"), looking: z.boolean() }),
]);
export type ClientMessage = z.infer<typeof clientMessage>;

export const lateChoice = z.strictObject({ action: z.enum(["resign", "bot", "wait"]) });
export type LateChoice = z.infer<typeof lateChoice>;

export const chatRequest = z.strictObject({
  id: requestId.optional().describe("Names the message, so that sending it again is safe."),
  text: z
    .string()
    .overwrite((text) => text.normalize("NFC").trim())
    .refine(
      (text) => text !== "" && [...text].length <= LIMITS.chatLength,
      because("table.chat-length", { most: LIMITS.chatLength }),
    )
    .refine((text) => !/[\p{Cs}\u202a-\u202e]|[^\P{Cc}\n]/u.test(text), because("table.chat-characters")),
});
export type ChatRequest = z.infer<typeof chatRequest>;

export const chatLine = z
  .object({
    n: z.int(),
    at: z.number(),
    seat: z.int(),
    playerId: z.string(),
    name: z.string(),
    text: z.string(),
  })
  .meta({ id: "ChatMessage" });
export type ChatLine = z.infer<typeof chatLine>;

/** What concerns the other people at a table. */
const company = z.object({
  present: z.array(z.int()).describe("The seats whose players have a socket open now."),
  invited: z.array(z.int()).describe("The seats whose players have yet to accept. No clock runs for them."),
  previous: z
    .object({ id: z.string(), chat: z.int() })
    .nullable()
    .describe("For a rematch: the table before, and how many chat messages came from it."),
  lostClaim: z.enum(["refused", "taken-back"]).nullable().describe("Why your last claim left you no seat."),
  nudge: z
    .object({ seats: z.array(z.int()), from: z.number() })
    .nullable()
    .describe("The seats of others who are waited on, and from when you may nudge one of them."),
  chatConsent: z
    .object({ you: z.boolean(), others: z.boolean() })
    .nullable()
    .describe("Among strangers: whether you have turned chat on, and whether anyone else has."),
  ...unseen.shape,
});

export const tableView = summary
  .extend({
    id: z.string(),
    game: z.string(),
    rules: z.int(),
    options: gameOptions,
    turnHours: z.number(),
    version: z.int().describe("Rises with each move, and nothing else."),
    revision: z.int().describe("Rises with every change."),
    logged: z.int().describe("How many entries the log has."),
    now: z.number(),
    you: z.array(z.int()).describe("The seats that you hold."),
    host: z
      .object({ playerId: z.string().nullable(), name: z.string() })
      .describe("With no name if the system made the table."),
    context: z
      .object({
        kind: z.enum(["daily", "match"]),
        date: z.iso.date().optional().describe("Of a daily challenge."),
        tournament: partOf.optional(),
        waited: z
          .array(z.number())
          .optional()
          .describe("In a match, by seat: the milliseconds for which it has kept the game waiting."),
      })
      .nullable()
      .describe("What the table is part of."),
    ladder: z
      .object({
        level: z.int().describe("Of the weakest bot."),
        counts: z.boolean().describe("False once the player has had help, or a seat has changed."),
        won: z.boolean().describe("Whether it was played out, with the player alone in first place."),
      })
      .nullable()
      .describe("For one person against bots."),
    moved: z.array(z.int()).describe("The seats whose present player has moved."),
    state: gameView,
    scores: z.array(score).describe("What your own seats earned for a leaderboard, or why nothing."),
    replayOpen: z.boolean(),
    late: z.int().nullable().describe("The seat that has missed its deadline."),
    claims: z
      .array(z.object({ seat: z.int(), playerId: z.string(), name: z.string(), displaced: z.boolean() }))
      .describe("Your own claim on a seat; or, if you are still playing, those awaiting an answer."),
    contested: z
      .array(z.int())
      .describe("Seats lately given to a claimant. They cannot yet be resigned, opened or handed to a bot."),
    closable: z.boolean().describe("False while a contested seat stops you from closing the table."),
    barred: z.boolean().describe("Whether the host has removed you, so that you can take no seat."),
    chat: z.int().describe("How many messages there have been; 0 for a watcher."),
    cancellable: z.boolean().describe("Whether you may cancel the table."),
    series: z
      .object({ games: z.int(), wins: z.array(z.int()) })
      .describe("The tally across rematches, by seat."),
    rematch: z
      .object({ id: z.string(), seat: z.int(), declined: z.array(z.int()).optional() })
      .nullable()
      .describe("The next table, who asked, and any seats that have turned it down."),
    bigScreen: z.literal(true).optional().describe("You gave the key of this table's big screen."),
    ...company.shape,
  })
  .meta({ id: "Table" });

export type TableView<View = unknown, Options = unknown> = Omit<
  z.infer<typeof tableView>,
  "state" | "options"
> & {
  state: View;
  options: Options;
};

export const numberedEntry = logEntry.and(z.object({ n: z.int().describe("Its place in the log, from 1.") }));

export type { Numbered };

export const openedTable = tableView.extend({
  moves: z
    .array(numberedEntry)
    .optional()
    .describe("For a player in a game of turns whose end they have not seen: up to the last 60 entries."),
  messages: z.array(chatLine).optional().describe("For a player: the chat, unless it has over 60 messages."),
});
/** A table, with what someone who comes to it has to catch up on. */
export type OpenedTable = TableView & { moves?: Numbered[] | undefined; messages?: ChatLine[] | undefined };

export interface LogPage<Move = unknown> {
  moves: Numbered<Move>[];
  /** The `after` of the next page, or null at the end of the log. */
  next: number | null;
}

export type ServerMessage =
  /** `moves` are the entries that this change added. */
  | { type: "table"; table: TableView; ack?: string; moves?: Numbered[] }
  | { type: "refused"; id: string | null; error: Refusal & { message: string }; table: TableView };

/** For a socket that asked for patches: a message whose table is given as the changes to the one sent before. */
export type PatchedMessage = (
  | { type: "table"; ack?: string; moves?: Numbered[] }
  | { type: "refused"; id: string | null; error: Refusal & { message: string } }
) & { patch: Patch };

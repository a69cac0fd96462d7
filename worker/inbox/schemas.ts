import { z } from "zod";
import { departures, ending, outcome } from "#games/contract/schemas.ts";
import { type Player, player } from "../players/schemas.ts";

const seatView = z
  .discriminatedUnion("kind", [
    z.object({
      kind: z.literal("open"),
      invited: player.optional().describe("The only one who may take it."),
    }),
    z.object({
      kind: z.literal("player"),
      name: z.string(),
      playerId: z.string().nullable().describe("Null once the player has deleted themselves."),
      resigned: z.literal(true).optional(),
    }),
    z.object({
      kind: z.literal("bot"),
      level: z.int(),
      name: z.string(),
      playerId: z.string().nullable().optional().describe("The player that the bot stands in for."),
      resigned: z.literal(true).optional(),
    }),
  ])
  .meta({ id: "Seat" });
export type SeatView = z.infer<typeof seatView>;

export const partOf = z
  .object({ id: z.string(), name: z.string() })
  .describe("The tournament that it is part of.");

const claim = z.enum(["asked", "displaced"]);

/** What a table tells the inbox about itself. Anyone with the link may see all of it. */
export const summary = z.object({
  status: z.enum(["playing", "finished"]),
  seats: z.array(seatView),
  waitingOn: z.array(z.int()),
  deadline: z
    .number()
    .nullable()
    .describe("When the seat waited on becomes late, or a tournament's match is stopped."),
  result: outcome.nullable(),
  ending: ending.nullable().describe("Null during play."),
  departures,
  listed: z.enum(["anyone", "club"]).optional().describe("For whom a seat here is listed now."),
  unaccepted: z
    .array(z.object({ seat: z.int(), because: z.enum(["declined", "lapsed", "gone"]) }))
    .optional()
    .describe("Open seats that were held for someone who did not take them."),
  leading: z
    .array(z.int())
    .optional()
    .describe("Once everyone seated has played and only open seats keep the table open: who would win now."),
});

export const unseen = z.object({
  unseen: z.boolean().describe("Whether the game has finished and you have yet to see its end."),
  unread: z.int().describe("How many chat messages have come since you last looked at the table."),
});

export type Summary = z.infer<typeof summary> & {
  glimpse: unknown;
  /** When the table may be shown to strangers, which is never before its replay opens. */
  opensAt: number | null;
  /** By player id. */
  claimants: Record<string, z.infer<typeof claim>>;
  /** By player id, for those who have missed anything. */
  unseenBy: Record<string, z.infer<typeof unseen>>;
  /** The seats whose players have yet to accept. */
  invitees: number[];
  host?: Player | undefined;
  tournament?: z.infer<typeof partOf> | undefined;
  /** The ids of those who have been nudged and have yet to answer. */
  nudged?: string[];
};

const inboxTable = summary
  .extend({
    id: z.string(),
    game: z.string(),
    you: z.array(z.int()),
    yourTurn: z.boolean(),
    solo: z.boolean().describe("One person and no open seat, so nobody is kept waiting."),
    changedAt: z.number(),
    claim: claim
      .nullable()
      .describe("Whether you have asked for a seat here, or lost one to someone who did."),
    invited: z.boolean().describe("Whether your seat is on offer, and you have yet to accept or decline."),
    invitees: z.array(z.int()).describe("The seats whose players have yet to accept."),
    host: player.optional(),
    tournament: partOf.optional(),
    nudged: z.boolean().describe("Whether someone has reminded you that they are waiting."),
    ...unseen.shape,
    glimpse: z.unknown().describe("Enough of the position to draw a small picture."),
  })
  .meta({ id: "InboxTable" });
export type InboxTable = z.infer<typeof inboxTable>;

export const inbox = z.object({ tables: z.array(inboxTable), cursor: z.string().nullable() });
export type Inbox = z.infer<typeof inbox>;

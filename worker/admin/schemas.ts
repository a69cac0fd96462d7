import { z } from "zod";
import { noticeFailure } from "../notices/schemas.ts";
import { player } from "../players/schemas.ts";

export const site = z
  .object({
    name: z.string(),
    closed: z.boolean().describe("To new players, except by the link of a table, a club or a tournament."),
    lobby: z.boolean().describe("Whether tables can be listed for anyone."),
  })
  .meta({ id: "Site" });
export type Site = z.infer<typeof site>;

export const foundPlayer = player.extend({ createdAt: z.number(), hidden: z.boolean(), banned: z.boolean() });
export type FoundPlayer = z.infer<typeof foundPlayer>;

export const signInLinks = z.object({
  links: z.array(z.object({ player, code: z.string(), url: z.string(), expiresAt: z.number() })),
  cursor: z.string().nullable(),
});
export type SignInLinks = z.infer<typeof signInLinks>;

const limit = z.object({
  id: z.enum([
    "worker-requests",
    "object-requests",
    "object-duration",
    "object-rows-read",
    "object-rows-written",
    "d1-rows-read",
    "d1-rows-written",
    "d1-storage",
    "object-storage",
  ]),
  allowed: z
    .number()
    .describe("By the Free plan: bytes of storage, or else an amount each day. Duration is in GB-s."),
  used: z.number(),
  measured: z.boolean().describe("Or else estimated from players, tables and moves."),
  daysLeft: z
    .int()
    .nullable()
    .optional()
    .describe("For storage, at the last week's rate. Null if it is not growing."),
});
export type Limit = z.infer<typeof limit>;

export const overview = z.object({
  site,
  timeZone: z.string().describe("In which players' days and weeks turn. `days` and `limits` go by UTC."),
  days: z.array(
    z.object({
      day: z.string(),
      players: z.int(),
      tables: z.int(),
      moves: z.int().describe("Counted to the nearest sixteen at each table, bots' included."),
      shareOfFree: z.number().describe("An estimate of the share used of the tightest Free quota."),
    }),
  ),
  limits: z.array(limit),
  noticeFailures: z.array(noticeFailure).describe("In the last seven days."),
  log: z.array(z.object({ at: z.number(), action: z.string(), subject: z.string() })),
  names: z
    .record(z.string(), z.string().nullable())
    .describe("Of the players in the log, by id. Null once deleted."),
});
export type Overview = z.infer<typeof overview>;

export const oneWord = z.string().max(64);
export const wordList = z.array(oneWord).max(2000);
export const wordChanges = z.object({ added: z.array(z.string()), deleted: z.array(z.string()) });

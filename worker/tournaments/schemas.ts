import { z } from "zod";
import { FORMAT_NAMES, ROUND_HOURS, SERIES_ROUNDS } from "#games/contract/formats.ts";
import { gameOptions } from "#games/contract/schemas.ts";
import { current } from "#games/list.ts";
import { nameWithin, player } from "../players/schemas.ts";

export const TOURNAMENT_ID_LENGTH = 10;

const format = z.enum(FORMAT_NAMES);
const status = z.enum(["open", "playing", "finished"]);
const playerId = z.string().max(32);
const roundNumber = z.int().min(0).describe("A place in `rounds`, from 0.");

export const tournamentRequest = z.strictObject({
  name: nameWithin(60),
  game: z.enum(current.map(({ game }) => game.id)),
  format,
  options: gameOptions.optional(),
  rounds: z
    .int()
    .min(1)
    .max(SERIES_ROUNDS.most)
    .optional()
    .describe(`For a series. By default ${SERIES_ROUNDS.usual}.`),
  roundHours: z.number().min(ROUND_HOURS.least).max(ROUND_HOURS.most).default(ROUND_HOURS.usual),
  club: z.string().max(32).optional().describe("A club that you are in. Only its members may enter."),
  startsAt: z.int().optional().describe("When it starts by itself. Left out, you start it."),
});
export type TournamentRequest = z.infer<typeof tournamentRequest>;

export const extension = z.strictObject({ round: roundNumber, endsAt: z.int() });
export type Extension = z.infer<typeof extension>;

export const settlement = z.strictObject({ round: roundNumber, slot: z.int().min(0), winner: playerId });
export type Settlement = z.infer<typeof settlement>;

const departure = z.enum(["left", "removed", "banned", "deleted"]);
export type Departure = z.infer<typeof departure>;

const decision = z.enum(["play", "resignation", "time", "forfeit", "settled", "seed"]);
export type Decision = z.infer<typeof decision>;

const ruling = z.object({
  at: z.number(),
  action: z.enum(["started", "postponed", "removed", "extended", "settled", "cancelled"]),
  playerId: playerId.nullable().optional().describe("Who was removed, or was given the match."),
  name: z.string().optional(),
  round: roundNumber.optional(),
  endsAt: z.number().optional(),
});
export type Ruling = z.infer<typeof ruling>;

const match = z.object({
  slot: z
    .int()
    .describe("Its place in the round. In a knockout, the winners of slots 2n and 2n + 1 meet in slot n."),
  players: z
    .array(z.string())
    .describe("Those who are known so far, with whoever starts first. One in a series."),
  tableId: z.string().nullable().describe("Its present table, at which its players are seated."),
  winner: z.string().nullable().describe("In a series, whoever came first in a round that is over."),
  decided: decision.nullable().describe("How it ended. `seed` is a draw that went to the higher seed."),
  drawn: z.array(z.string()).optional().describe("The table of a drawn game that came before."),
  scores: z
    .array(z.number().nullable())
    .optional()
    .describe("By player. In a series, left out until you have played or the round is over."),
  points: z.int().optional().describe("What an attempt earned, once its round is over."),
});

const progress = {
  name: z.string(),
  game: z.string(),
  format,
  status,
  cancelled: z.boolean().describe("If so, it is `finished`, with no winner."),
  startsAt: z.number().nullable(),
  round: roundNumber.nullable().describe("The round under way, from 0."),
  roundCount: z.int().nullable().describe("Null until it is known."),
};

export const tournamentView = z
  .object({
    id: z.string(),
    url: z.string().describe("The link to send."),
    ...progress,
    options: gameOptions,
    roundHours: z.number(),
    membersOnly: z.boolean().describe("Whether it belongs to a club, whose members alone can enter."),
    club: z.string().nullable().describe("That club's id, if you run the tournament or have entered it."),
    organiser: player.nullable(),
    revision: z.int().describe("Rises with every change."),
    now: z.number(),
    finishedAt: z.number().nullable(),
    players: z
      .array(player.extend({ out: departure.optional() }))
      .describe("As they entered, and from the start by seed."),
    rounds: z.array(
      z.object({
        endsAt: z
          .number()
          .describe("For a round to come, when it would end if those before it ran their full time."),
        matches: z.array(match),
        byes: z.array(z.string()).describe("Those who have no match in this round."),
      }),
    ),
    standings: z.array(
      z.object({ rank: z.int(), player, points: z.int(), played: z.int(), won: z.int(), drawn: z.int() }),
    ),
    winner: player.nullable(),
    log: z
      .array(ruling)
      .describe("What the organiser has done. `postponed` is a set start that found too few entrants."),
    next: z.string().nullable().describe("The tournament that runs this one again, if you were in this one."),
  })
  .meta({ id: "Tournament" });
export type TournamentView = z.infer<typeof tournamentView>;

export const tournamentSummary = z
  .object({
    id: z.string(),
    ...progress,
    players: z.int(),
    finishedAt: z.number().nullable(),
    winner: player.nullable(),
  })
  .meta({ id: "TournamentSummary" });
export type TournamentSummary = z.infer<typeof tournamentSummary>;

import { z } from "zod";
import { listedTable } from "../lobby/schemas.ts";
import { player } from "../players/schemas.ts";

export const CLUB_ID_LENGTH = 10;
export const INVITE_LENGTH = 12;

const role = z.enum(["owner", "member"]);
export const clubPeriod = z.enum(["week", "month", "all"]);
export type ClubPeriod = z.infer<typeof clubPeriod>;

export const club = z
  .object({
    id: z.string(),
    name: z.string(),
    invite: z.string().describe("The code that lets anyone join."),
    url: z.string().describe("The link to send, which holds the code."),
    members: z.array(player.extend({ role })).describe("The longest-standing first."),
  })
  .meta({ id: "Club" });
export type Club = z.infer<typeof club>;

export const ownClub = z.object({ id: z.string(), name: z.string(), role });
export type OwnClub = z.infer<typeof ownClub>;

export const clubInvitation = z.object({
  name: z.string(),
  from: z.string().nullable().describe("The name of the member who sent the link, or else of an owner."),
  members: z.int(),
  clubId: z.string().nullable().describe("Only if you are a member already."),
});
export type ClubInvitation = z.infer<typeof clubInvitation>;

export const standing = z.object({ rank: z.int(), player, points: z.int(), played: z.int(), won: z.int() });
export type Standing = z.infer<typeof standing>;

export const clubPage = z
  .object({
    club,
    ownUrl: z.string().describe("The club's link, naming you as the one who sent it."),
    standings: z.record(clubPeriod, z.array(standing)),
    lastWeek: z.array(standing).describe("Last week's winner, or those who tied."),
    today: z
      .array(
        z.object({
          board: z.string(),
          entries: z.array(z.object({ rank: z.int(), player, value: z.number() })),
        }),
      )
      .describe("For each daily challenge, the members who have played it."),
    openSeats: z.array(listedTable),
    underWay: z.array(z.object({ id: z.string(), game: z.string(), players: z.array(player) })),
    recent: z.array(
      z.object({
        tableId: z.string().optional().describe("Left out until its replay is open to all."),
        game: z.string(),
        at: z.number(),
        places: z.array(
          z.object({ player: player.nullable().describe("Null once they have gone."), place: z.int() }),
        ),
      }),
    ),
  })
  .meta({ id: "ClubPage" });
export type ClubPage = z.infer<typeof clubPage>;

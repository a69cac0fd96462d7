import { z } from "zod";
import { player } from "../players/schemas.ts";

export const people = z.object({
  people: z
    .array(
      player.extend({
        playedAt: z.number().nullable().describe("When you last finished a game together, if lately."),
        club: z.string().nullable().describe("The name of a club that you share."),
      }),
    )
    .describe("Your latest opponents, and then fellow members by name."),
  blocked: z.array(player),
  anyoneMayInvite: z.boolean().describe("Or else only past opponents and fellow members."),
});
export type People = z.infer<typeof people>;

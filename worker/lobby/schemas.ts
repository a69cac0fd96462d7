import { z } from "zod";
import { language } from "#games/contract/schemas.ts";
import { player } from "../players/schemas.ts";

export const listedTable = z
  .object({
    id: z.string(),
    game: z.string(),
    language: language.optional().describe("Left out for English, and for a game that has no languages."),
    host: player,
    since: z.number().describe("When it was listed."),
  })
  .meta({ id: "ListedTable" });
export type ListedTable = z.infer<typeof listedTable>;

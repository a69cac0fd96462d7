import { z } from "zod";
import { player } from "../players/schemas.ts";

export const listedTable = z
  .object({
    id: z.string(),
    game: z.string(),
    host: player,
    since: z.number().describe("When it was listed."),
  })
  .meta({ id: "ListedTable" });
export type ListedTable = z.infer<typeof listedTable>;

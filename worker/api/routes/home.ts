import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { languageFor } from "#games/contract/languages.ts";
import { languageQuery } from "#games/contract/schemas.ts";
import { site } from "../../admin/schemas.ts";
import { readSite } from "../../admin/site.ts";
import { readToday } from "../../calendar/stored.ts";
import { clubsOf } from "../../clubs/clubs.ts";
import { ownClub } from "../../clubs/schemas.ts";
import { challenges } from "../../daily/schemas.ts";
import { readChallenges } from "../../daily/today.ts";
import { todaysLeaders } from "../../leaderboards/leaders.ts";
import { leader } from "../../leaderboards/schemas.ts";
import { listedTable } from "../../lobby/schemas.ts";
import { isHidden } from "../../players/players.ts";
import { player as playerSchema } from "../../players/schemas.ts";
import { tournamentsOf } from "../../tournaments/listing.ts";
import { tournamentSummary } from "../../tournaments/schemas.ts";
import { database, routes } from "../context.ts";
import { answers } from "../describe.ts";
import { visitor, whoIsAsking } from "../middleware/identity.ts";
import { lobbyFor } from "./lobby.ts";

const home = z
  .object({
    site,
    player: playerSchema.nullable(),
    hidden: z.boolean(),
    today: challenges,
    clubs: z.array(ownClub),
    tournaments: z
      .array(tournamentSummary)
      .describe("Those that you run or are in, and any that have just finished."),
    lobby: z.array(listedTable),
    leaders: z.array(leader).describe("Today's best on the main leaderboards."),
  })
  .meta({ id: "Home" });

const locale = z
  .string()
  .default("en")
  .describe("The reader's language, for `today` and `leaders`. One that no game has gets English.");

export const homeRoutes = routes()
  .openapi(
    createRoute({
      method: "get",
      path: "/home",
      summary: "All that the home page shows, but for your tables",
      request: { query: z.object({ locale }) },
      responses: answers(home),
    }),
    async (c) => {
      const db = await database(c);
      const [found, settings, now] = await Promise.all([whoIsAsking(c, true), readSite(db), readToday(db)]);
      const language = languageFor(c.req.valid("query").locale);
      const who = found && { id: found.identity.id, name: found.identity.name };
      const playerId = found?.banned ? undefined : who?.id;
      const [hidden, clubs, tournaments, lobby, today, leaders] = await Promise.all([
        playerId ? isHidden(db, playerId) : false,
        playerId ? clubsOf(db, playerId) : [],
        playerId ? tournamentsOf(db, playerId) : [],
        lobbyFor(db, settings, playerId),
        readChallenges(db, playerId, now, language),
        todaysLeaders(db, now.day, language),
      ]);
      return c.json({ site: settings, player: who, hidden, today, clubs, tournaments, lobby, leaders }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/today",
      summary: "Today's challenges, and how you have done at them",
      request: { query: languageQuery },
      responses: answers(challenges),
    }),
    async (c) => {
      const db = await database(c);
      const [viewer, today] = await Promise.all([visitor(c), readToday(db)]);
      return c.json(await readChallenges(db, viewer?.id, today, c.req.valid("query").language), 200);
    },
  );

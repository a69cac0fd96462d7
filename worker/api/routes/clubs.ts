import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { clubsOf, type OpenClub, openClub, viewClub } from "../../clubs/clubs.ts";
import { createClub, joinClub, readInvitation } from "../../clubs/joining.ts";
import { readClubPage, readStandings } from "../../clubs/page.ts";
import * as schemas from "../../clubs/schemas.ts";
import { name } from "../../players/schemas.ts";
import { tournamentsIn } from "../../tournaments/listing.ts";
import { tournamentSummary } from "../../tournaments/schemas.ts";
import { type Context, database, routes } from "../context.ts";
import { answers, body, creates, idParams as params, signedIn } from "../describe.ts";
import { unwrap } from "../errors.ts";
import { player, visitor } from "../middleware/identity.ts";
import { limit } from "../middleware/rate-limit.ts";

export const ofClubs = { tags: ["Clubs"], security: signedIn };

/** Anyone but a member is told that there is no such club. */
export async function asMember(c: Context, id: string): Promise<OpenClub> {
  const playerId = (await visitor(c))?.id;
  c.set("playerId", playerId);
  return unwrap(await openClub(await database(c), id, playerId));
}

export const clubRoutes = routes()
  .openapi(
    createRoute({
      ...ofClubs,
      method: "post",
      path: "/clubs",
      summary: "Make a club, with you as its owner",
      request: { body: body(z.strictObject({ name })) },
      responses: creates(schemas.club),
    }),
    async (c) => {
      const { id } = await player(c);
      await limit(c, "clubChanges", id);
      const club = unwrap(await createClub(await database(c), c.req.valid("json").name, id));
      return c.json(viewClub(club, c.req.url), 201);
    },
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "post",
      path: "/clubs/join",
      summary: "Join a club by its code or its link",
      request: { body: body(z.strictObject({ invite: z.string().max(400) })) },
      responses: answers(schemas.club),
    }),
    async (c) => {
      const { id } = await player(c);
      await limit(c, "clubChanges", id);
      const club = unwrap(await joinClub(await database(c), c.req.valid("json").invite, id));
      return c.json(viewClub(club, c.req.url), 200);
    },
  )
  .openapi(
    createRoute({
      tags: ofClubs.tags,
      method: "get",
      path: "/club-invites/{invite}",
      summary: "What a club's link invites you to",
      request: {
        params: z.object({ invite: z.string().max(64) }),
        query: z.object({ from: z.string().max(64).optional().describe("As in the link.") }),
      },
      responses: answers(schemas.clubInvitation),
    }),
    async (c) => {
      const [{ invite }, { from }] = [c.req.valid("param"), c.req.valid("query")];
      return c.json(
        unwrap(await readInvitation(await database(c), invite, from, (await visitor(c))?.id)),
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "get",
      path: "/me/clubs",
      summary: "Your clubs, in the order that you joined them",
      responses: answers(z.object({ clubs: z.array(schemas.ownClub) })),
    }),
    async (c) => c.json({ clubs: await clubsOf(await database(c), (await player(c)).id) }, 200),
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "get",
      path: "/clubs/{id}",
      summary: "A club that you are in",
      request: { params },
      responses: answers(schemas.club),
    }),
    async (c) => c.json(viewClub(await asMember(c, c.req.valid("param").id), c.req.url), 200),
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "get",
      path: "/clubs/{id}/standings",
      summary: "Who is ahead in a club",
      request: { params, query: z.object({ period: schemas.clubPeriod.default("week") }) },
      responses: answers(z.object({ entries: z.array(schemas.standing) })),
    }),
    async (c) => {
      const club = await asMember(c, c.req.valid("param").id);
      return c.json(
        { entries: await readStandings(await database(c), club, c.req.valid("query").period) },
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "get",
      path: "/clubs/{id}/page",
      summary: "Everything on a club's page",
      request: { params },
      responses: answers(schemas.clubPage.extend({ tournaments: z.array(tournamentSummary) })),
    }),
    async (c) => {
      const club = await asMember(c, c.req.valid("param").id);
      const db = await database(c);
      const [page, tournaments] = await Promise.all([
        readClubPage(db, club, c.req.url),
        tournamentsIn(db, club.id),
      ]);
      return c.json({ ...page, tournaments }, 200);
    },
  );

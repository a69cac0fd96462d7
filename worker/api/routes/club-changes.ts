import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import {
  closeClub,
  NOT_OWNER,
  type OpenClub,
  renameClub,
  replaceInvite,
  viewClub,
} from "../../clubs/clubs.ts";
import { makeOwner, removeMember } from "../../clubs/membership.ts";
import { club } from "../../clubs/schemas.ts";
import { name } from "../../players/schemas.ts";
import { type Context, database, routes } from "../context.ts";
import { answers, answersNothing, body, idParams as params } from "../describe.ts";
import { fail, unwrap } from "../errors.ts";
import { limit } from "../middleware/rate-limit.ts";
import { asMember, ofClubs } from "./clubs.ts";

const memberParams = params.extend({ playerId: z.string() });

async function asOwner(c: Context, id: string): Promise<OpenClub> {
  const found = await asMember(c, id);
  if (found.you.role !== "owner") fail(NOT_OWNER);
  await limit(c, "clubChanges", found.you.playerId);
  return found;
}

const asItIsNow = async (c: Context, id: string) => c.json(viewClub(await asMember(c, id), c.req.url), 200);

export const clubChangeRoutes = routes()
  .openapi(
    createRoute({
      ...ofClubs,
      method: "patch",
      path: "/clubs/{id}",
      summary: "Rename a club that you own",
      request: { params, body: body(z.strictObject({ name })) },
      responses: answers(club),
    }),
    async (c) => {
      const { id } = await asOwner(c, c.req.valid("param").id);
      await renameClub(await database(c), id, c.req.valid("json").name);
      return asItIsNow(c, id);
    },
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "post",
      path: "/clubs/{id}/invite",
      summary: "Replace the link of a club that you own. The old one stops working",
      request: { params },
      responses: answers(club),
    }),
    async (c) => {
      const { id } = await asOwner(c, c.req.valid("param").id);
      await replaceInvite(await database(c), id);
      return asItIsNow(c, id);
    },
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "delete",
      path: "/clubs/{id}",
      summary: "Close a club that you own, for good",
      request: { params },
      responses: answersNothing,
    }),
    async (c) => {
      const { id } = await asOwner(c, c.req.valid("param").id);
      await closeClub(await database(c), id);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "patch",
      path: "/clubs/{id}/members/{playerId}",
      summary: "Make a member an owner too",
      request: { params: memberParams, body: body(z.strictObject({ role: z.literal("owner") })) },
      responses: answers(club),
    }),
    async (c) => {
      const { id, playerId } = c.req.valid("param");
      unwrap(await makeOwner(await database(c), await asOwner(c, id), playerId));
      return asItIsNow(c, id);
    },
  )
  .openapi(
    createRoute({
      ...ofClubs,
      method: "delete",
      path: "/clubs/{id}/members/{playerId}",
      summary: "Leave a club, or remove a member from one that you own",
      request: { params: memberParams },
      responses: answersNothing,
    }),
    async (c) => {
      const { id, playerId } = c.req.valid("param");
      unwrap(await removeMember(await database(c), await asMember(c, id), playerId));
      return c.body(null, 204);
    },
  );

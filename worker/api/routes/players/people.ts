import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { clubsOf } from "../../../clubs/clubs.ts";
import { ownClub } from "../../../clubs/schemas.ts";
import { offersFrom } from "../../../inbox/offers.ts";
import { block, unblock } from "../../../people/blocks.ts";
import { readPeople } from "../../../people/people.ts";
import { people } from "../../../people/schemas.ts";
import { callTable } from "../../../table/call.ts";
import { database, routes } from "../../context.ts";
import { answers, answersNothing, signedIn } from "../../describe.ts";
import { unwrap } from "../../errors.ts";
import { player } from "../../middleware/identity.ts";
import { limit } from "../../middleware/rate-limit.ts";

/** Within the calls that one request may make on the Free plan. */
const MOST_DECLINED = 30;

const blocking = {
  path: "/me/blocks/{playerId}",
  security: signedIn,
  request: { params: z.object({ playerId: z.string().max(32) }) },
  responses: answersNothing,
} as const;

export const peopleRoutes = routes()
  .openapi(
    createRoute({
      method: "get",
      path: "/me/people",
      summary: "Your recent opponents and fellow members, your clubs, and those whom you block",
      security: signedIn,
      responses: answers(people.extend({ clubs: z.array(ownClub) })),
    }),
    async (c) => {
      const [{ id }, db] = [await player(c), await database(c)];
      const [known, clubs] = await Promise.all([readPeople(db, id), clubsOf(db, id)]);
      return c.json({ ...known, clubs }, 200);
    },
  )
  .openapi(
    createRoute({
      ...blocking,
      method: "put",
      summary:
        "Decline a player's invitations and rematches, now and from now on, and keep them from you in the lobby",
    }),
    async (c) => {
      const { id } = await player(c);
      await limit(c, "accountChanges", id);
      const [db, { playerId }] = [await database(c), c.req.valid("param")];
      unwrap(await block(db, id, playerId));
      const offers = (await offersFrom(db, playerId, id)).slice(0, MOST_DECLINED);
      await Promise.all(offers.map((tableId) => callTable(c.env, tableId, (table) => table.decline(id))));
      return c.body(null, 204);
    },
  )
  .openapi(createRoute({ ...blocking, method: "delete", summary: "Stop blocking a player" }), async (c) => {
    const { id } = await player(c);
    await unblock(await database(c), id, c.req.valid("param").playerId);
    return c.body(null, 204);
  });

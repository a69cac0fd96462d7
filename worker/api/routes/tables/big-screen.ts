import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { routes } from "../../context.ts";
import { answers, answersNothing, emptyBody, signedIn } from "../../describe.ts";
import { addressOf } from "../../middleware/address.ts";
import { player } from "../../middleware/identity.ts";
import { atTable, tableParams as params } from "./at-table.ts";

export const bigScreenRoutes = routes()
  .openapi(
    createRoute({
      method: "post",
      path: "/tables/{id}/screen",
      summary: "For the host: the key with which a screen that has no seat sees the board",
      security: signedIn,
      request: { params, body: emptyBody },
      responses: answers(z.object({ key: z.string() })),
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json({ key: await atTable(c, (table) => table.setBigScreen(id, true, addressOf(c))) }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "delete",
      path: "/tables/{id}/screen",
      summary: "Take that key back. Any screen that has it becomes an ordinary watcher",
      security: signedIn,
      request: { params },
      responses: answersNothing,
    }),
    async (c) => {
      const { id } = await player(c);
      await atTable(c, (table) => table.setBigScreen(id, false, addressOf(c)));
      return c.body(null, 204);
    },
  );

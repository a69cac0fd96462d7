import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { replay } from "#games/contract/schemas.ts";
import {
  joinRequest,
  moveRequest,
  numberedEntry,
  openedTable,
  resignRequest,
  seatChange,
  seatNumber,
} from "../../../table/protocol.ts";
import { passOn, routes } from "../../context.ts";
import { answers, body, emptyBody } from "../../describe.ts";
import { addressOf } from "../../middleware/address.ts";
import { player, visitor } from "../../middleware/identity.ts";
import { limit } from "../../middleware/rate-limit.ts";
import { action, afterQuery, atTable, briefQuery, tableParams as params } from "./at-table.ts";

const logPage = z.object({
  moves: z.array(numberedEntry),
  next: z.int().nullable().describe("The `after` of the next page."),
});

export const tableRoutes = routes()
  .openapi(
    createRoute({
      method: "get",
      path: "/tables/{id}",
      summary: "A table, as you may see it",
      request: {
        params,
        query: briefQuery.extend({
          after: z.coerce
            .number()
            .int()
            .min(0)
            .optional()
            .describe("How many log entries you have seen. Asks for `moves`."),
        }),
      },
      responses: answers(openedTable.omit({ messages: true })),
    }),
    async (c) => {
      const { brief, after, screen } = c.req.valid("query");
      if (screen !== undefined)
        return c.json(await atTable(c, (table) => table.viewOnScreen(screen, brief === "true")), 200);
      const playerId = (await visitor(c))?.id ?? null;
      const view = await atTable(c, (table) =>
        after === undefined
          ? table.view(playerId, brief === "true")
          : table.catchUp(playerId, brief === "true", after),
      );
      return c.json(view, 200);
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/join",
      summary: "Take an open seat, or take your own back from a bot",
      request: { params, body: body(joinRequest) },
    }),
    async (c) => {
      const identity = await player(c);
      return c.json(
        await atTable(c, (table) => table.join(identity, c.req.valid("json"), addressOf(c))),
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...action,
      method: "put",
      path: "/tables/{id}/seats/{seat}",
      summary: "Hand a seat to a bot, or open it",
      request: {
        params: params.extend({ seat: z.coerce.number().pipe(seatNumber) }),
        body: body(seatChange),
      },
    }),
    async (c) => {
      const { id } = await player(c);
      const { seat } = c.req.valid("param");
      return c.json(
        await atTable(c, (table) => table.changeSeat(id, seat, c.req.valid("json"), addressOf(c))),
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/moves",
      summary: "Make a move",
      request: { params, body: body(moveRequest) },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(await atTable(c, (table) => table.move(id, c.req.valid("json"), addressOf(c))), 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/tables/{id}/moves",
      summary: "The log entries that you may see, 500 at a time",
      request: { params, query: afterQuery },
      responses: answers(logPage),
    }),
    async (c) => {
      const viewer = await visitor(c);
      return passOn(
        c,
        await atTable(c, (table) => table.logText(viewer?.id ?? null, c.req.valid("query").after)),
      );
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/resign",
      summary: "Give up one of your seats, or all of them",
      request: { params, body: body(resignRequest) },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(
        await atTable(c, (table) => table.resign(id, addressOf(c), c.req.valid("json").seat)),
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/rematch",
      summary: "The next table, the same one for all who ask. The others are invited to it",
      request: { params, body: emptyBody },
    }),
    async (c) => {
      const { id } = await player(c);
      await limit(c, "tables");
      return c.json(await atTable(c, (table) => table.rematch(id)), 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/tables/{id}/replay",
      summary: "Everything needed to play the table again; 403 while that would reveal a secret",
      request: { params },
      responses: answers(replay),
    }),
    async (c) => passOn(c, await atTable(c, (table) => table.replay())),
  );

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { gameMove } from "#games/contract/schemas.ts";
import { type Refused, refuse } from "#lib/result.ts";
import { callTable } from "../../../table/call.ts";
import { clientMessage, numberedEntry, tableView } from "../../../table/protocol.ts";
import { routes } from "../../context.ts";
import { failure } from "../../describe.ts";
import { fail } from "../../errors.ts";
import { addressOf } from "../../middleware/address.ts";
import { visitor } from "../../middleware/identity.ts";
import { briefQuery, tableParams as params, tableIdOf } from "./at-table.ts";

const serverMessage = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("table"),
    table: tableView,
    ack: z.string().optional().describe("The id of the move, to the socket that sent it."),
    moves: z.array(numberedEntry).optional().describe("The log entries that this change added."),
  }),
  failure.extend({ type: z.literal("refused"), id: z.string().nullable(), table: tableView }),
]);

export const socketRoutes = routes().openapi(
  createRoute({
    method: "get",
    path: "/tables/{id}/socket",
    summary: "A WebSocket that sends the table after each change, and takes moves",
    description:
      "It takes a ClientMessage and sends a ServerMessage. The text `ping` is answered with `pong`.",
    request: {
      params,
      query: briefQuery.extend({
        patches: z
          .enum(["true", "false"])
          .optional()
          .describe("In Words and Hopper, a message may have `patch` in place of `table`."),
      }),
    },
    responses: { 101: { description: "Switching protocols." } },
  }),
  async (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
      fail(refuse("invalid", "request.needs-socket"));
    }
    const { brief, patches, screen } = c.req.valid("query");
    const viewer = screen === undefined ? await visitor(c) : null;
    const caller = {
      playerId: viewer?.id ?? null,
      deviceId: viewer?.deviceId ?? null,
      address: addressOf(c),
      brief: brief === "true",
      patches: patches === "true",
      // It goes in a header, which cannot hold every character.
      screen: screen?.replace(/[^ -~]/g, "?"),
    };
    const upgrade = new Request(c.req.url, {
      headers: { Upgrade: "websocket", Caller: JSON.stringify(caller) },
    });
    const response = await callTable(c.env, tableIdOf(c), (table) => table.fetch(upgrade));
    const { webSocket } = response;
    if (!webSocket) return fail(await response.json<Refused>());
    return new Response(null, { status: 101, webSocket });
  },
);

// OpenAPI has no place for a socket's messages, so they are listed among its components.
const [moveMessage, ...otherMessages] = clientMessage.options;
const move = z.union([gameMove, z.unknown().describe("Anything else is answered with `refused`.")]);
socketRoutes.openAPIRegistry.register(
  "ClientMessage",
  z.union([moveMessage.extend({ move }), ...otherMessages]),
);
socketRoutes.openAPIRegistry.register("ServerMessage", serverMessage);

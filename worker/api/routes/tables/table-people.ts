import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { chatLine, chatRequest, lateChoice, seatNumber } from "../../../table/protocol.ts";
import { passOn, routes } from "../../context.ts";
import { answers, answersNothing, body, emptyBody, signedIn } from "../../describe.ts";
import { addressOf } from "../../middleware/address.ts";
import { player } from "../../middleware/identity.ts";
import { action, afterQuery, atTable, tableParams as params } from "./at-table.ts";

/** What the people at a table do besides play: talk, wait for each other, and vouch for each other. */
export const tablePeopleRoutes = routes()
  .openapi(
    createRoute({
      method: "delete",
      path: "/tables/{id}",
      summary: "Cancel your table, or withdraw your invitation or rematch, until someone else has come",
      security: signedIn,
      request: { params },
      responses: answersNothing,
    }),
    async (c) => {
      const { id } = await player(c);
      await atTable(c, (table) => table.cancel(id));
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/decline",
      summary: "Turn down an invitation, or a rematch in which you have not moved. It costs no rating",
      request: { params, body: emptyBody },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(await atTable(c, (table) => table.decline(id, addressOf(c))), 200);
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/nudge",
      summary: "Remind whoever is waited on. Each of them can be nudged once in 12 hours",
      request: { params, body: emptyBody },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(await atTable(c, (table) => table.nudge(id, addressOf(c))), 200);
    },
  )
  .openapi(
    createRoute({
      ...action,
      method: "put",
      path: "/tables/{id}/chat",
      summary: "Turn chat on or off for yourself, at a table that was listed for anyone",
      request: { params, body: body(z.strictObject({ on: z.boolean() })) },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(
        await atTable(c, (table) => table.consentToChat(id, c.req.valid("json").on, addressOf(c))),
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/seen",
      summary: "Say that you have seen the table, which clears `unseen` and `unread`",
      request: { params, body: emptyBody },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(await atTable(c, (table) => table.markSeen(id, addressOf(c))), 200);
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/late",
      summary: "Resign a seat that has missed its deadline, hand it to a bot, or give it another turn's time",
      request: { params, body: body(lateChoice) },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(
        await atTable(c, (table) => table.actOnLateSeat(id, c.req.valid("json"), addressOf(c))),
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/claims",
      summary: "Say that a taken seat is yours. If you were displaced from it, you have it back at once",
      request: { params, body: body(z.strictObject({ seat: seatNumber })) },
    }),
    async (c) => {
      const identity = await player(c);
      return c.json(
        await atTable(c, (table) => table.claim(identity, c.req.valid("json").seat, addressOf(c))),
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...action,
      method: "put",
      path: "/tables/{id}/claims/{playerId}",
      summary: "Approve or refuse a claim on a seat. Approving leaves the game unrated",
      request: {
        params: params.extend({ playerId: z.string() }),
        body: body(z.strictObject({ approve: z.boolean() })),
      },
    }),
    async (c) => {
      const { id } = await player(c);
      const { playerId } = c.req.valid("param");
      return c.json(
        await atTable(c, (table) =>
          table.judgeClaim(id, playerId, c.req.valid("json").approve, addressOf(c)),
        ),
        200,
      );
    },
  )
  .openapi(
    createRoute({
      ...action,
      method: "delete",
      path: "/tables/{id}/claims",
      summary: "Withdraw your claim. If it was approved, the seat goes back to its last holder",
      request: { params },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(await atTable(c, (table) => table.withdrawClaim(id, addressOf(c))), 200);
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tables/{id}/chat",
      summary: "Say something to the other players",
      request: { params, body: body(chatRequest) },
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(await atTable(c, (table) => table.say(id, c.req.valid("json"), addressOf(c))), 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/tables/{id}/chat",
      summary: "What has been said, for seated players only",
      security: signedIn,
      request: { params, query: afterQuery },
      responses: answers(z.object({ messages: z.array(chatLine) })),
    }),
    async (c) => {
      const { id } = await player(c);
      return passOn(c, await atTable(c, (table) => table.chat(id, c.req.valid("query").after)));
    },
  );

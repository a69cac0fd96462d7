import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { languageQuery } from "#games/contract/schemas.ts";
import { randomCode } from "#lib/codes.ts";
import { callObject } from "#lib/remote.ts";
import type { Result } from "#lib/result.ts";
import type { Site } from "../../admin/schemas.ts";
import { readSite } from "../../admin/site.ts";
import type { Database } from "../../db/database.ts";
import { refuseOffer } from "../../inbox/offers.ts";
import { ANYONE, readListings } from "../../lobby/listings.ts";
import type { Matchmaker } from "../../lobby/matchmaker.ts";
import { type ListedTable, listedTable } from "../../lobby/schemas.ts";
import { TABLE_ID_LENGTH, type TableView } from "../../table/protocol.ts";
import { database, routes } from "../context.ts";
import { answers, body } from "../describe.ts";
import { fail, unwrap } from "../errors.ts";
import { addressOf } from "../middleware/address.ts";
import { player, visitor } from "../middleware/identity.ts";
import { limit } from "../middleware/rate-limit.ts";
import { action, atTable, tableIdOf, tableParams } from "./tables/at-table.ts";
import { audienceFor, checkRoomForTable, gameId, listingRequest } from "./tables/offering.ts";

/** Of each game. */
const SHOWN = 10;

/** A table's link admits a newcomer to a closed site, so there only its players are shown any. */
export const lobbyFor = async (
  db: Database,
  { lobby, closed }: Site,
  playerId?: string,
): Promise<ListedTable[]> =>
  lobby && (!closed || playerId) ? readListings(db, ANYONE, playerId, SHOWN) : [];

export const lobbyRoutes = routes()
  .openapi(
    createRoute({
      method: "get",
      path: "/lobby",
      summary: "Tables that anyone may join: each game's ten longest-waiting",
      responses: answers(z.object({ tables: z.array(listedTable) })),
    }),
    async (c) => {
      const db = await database(c);
      const [viewer, settings] = await Promise.all([visitor(c), readSite(db)]);
      return c.json({ tables: await lobbyFor(db, settings, viewer?.id) }, 200);
    },
  )
  .openapi(
    createRoute({
      ...action,
      path: "/lobby/match",
      summary: "Take the longest-waiting seat at a game, or else list a table for two",
      request: { body: body(z.strictObject({ game: gameId, ...languageQuery.shape })) },
    }),
    async (c) => {
      const identity = await player(c);
      const [{ game, language }, newId] = [c.req.valid("json"), randomCode(TABLE_ID_LENGTH)];
      await audienceFor(c, identity.id, { listed: true });
      await limit(c, "tables");
      await checkRoomForTable(c, identity.id, newId);
      const request = { player: identity, address: addressOf(c), game, language, newId };
      const table = await callObject<Matchmaker, Result<TableView>>(c.env.MATCHMAKERS, game, (one) =>
        one.match(request),
      );
      return c.json(unwrap(table), 200);
    },
  )
  .openapi(
    createRoute({
      ...action,
      method: "put",
      path: "/tables/{id}/listing",
      summary: "List your table's open seats for anyone or for a club, or take them off",
      request: { params: tableParams, body: body(listingRequest) },
    }),
    async (c) => {
      const { id: hostId } = await player(c);
      const audience = await audienceFor(c, hostId, c.req.valid("json"));
      const offer = { hostId, tableId: tableIdOf(c), invitees: [], isListed: true };
      const refused = audience !== null && (await refuseOffer(await database(c), offer));
      if (refused) fail(refused);
      return c.json(await atTable(c, (table) => table.setListed(hostId, audience, addressOf(c))), 200);
    },
  );

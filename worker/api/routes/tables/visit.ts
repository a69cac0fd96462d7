import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { site } from "../../../admin/schemas.ts";
import { readSite } from "../../../admin/site.ts";
import { readCurrent } from "../../../inbox/inbox.ts";
import { inbox } from "../../../inbox/schemas.ts";
import { isHidden } from "../../../players/players.ts";
import { player } from "../../../players/schemas.ts";
import { callTable } from "../../../table/call.ts";
import { type OpenedTable, openedTable } from "../../../table/protocol.ts";
import { type Context, database, routes } from "../../context.ts";
import { answers } from "../../describe.ts";
import { unwrap } from "../../errors.ts";
import { whoIsAsking } from "../../middleware/identity.ts";
import { afterQuery, tableParams as params, tableIdOf } from "./at-table.ts";

const visit = z
  .object({
    table: openedTable,
    site: site.optional().describe("Left out while it cannot be read."),
    player: player.nullable(),
    hidden: z.boolean(),
    tables: inbox.shape.tables.describe(
      "Your tables in play, and those with something that you have not seen.",
    ),
  })
  .meta({ id: "Visit" });
export type Visit = Omit<z.infer<typeof visit>, "table"> & { table: OpenedTable };

/**
 * It asks the table once. A banned player is named, and sees the table as a stranger. Only a page always renews the
 * cookie. A late answer to a script could undo a change of player, so that renews it once a day, as any request does.
 */
export async function readVisit(c: Context, tableId: string, { seen = 0, renew = false }): Promise<Visit> {
  // A stranger can watch while D1 is down.
  const settings = database(c)
    .then(readSite)
    .catch(() => undefined);
  const found = await whoIsAsking(c, renew);
  const who = found && { id: found.identity.id, name: found.identity.name };
  const playerId = found?.banned ? undefined : who?.id;
  const [table, own] = await Promise.all([
    callTable(c.env, tableId, (one) => one.visit(playerId ?? null, seen)),
    playerId ? readOwn(c, playerId) : { hidden: false, tables: [] },
  ]);
  return { table: unwrap(table), site: await settings, player: who, ...own };
}

async function readOwn(c: Context, playerId: string): Promise<Pick<Visit, "hidden" | "tables">> {
  const db = await database(c);
  const [hidden, tables] = await Promise.all([isHidden(db, playerId), readCurrent(db, playerId)]);
  return { hidden, tables };
}

export const visitRoutes = routes().openapi(
  createRoute({
    method: "get",
    path: "/tables/{id}/visit",
    summary: "All that a table's page shows: the table in brief, what you have missed, and your other tables",
    request: { params, query: afterQuery },
    responses: answers(visit),
  }),
  async (c) => c.json(await readVisit(c, tableIdOf(c), { seen: c.req.valid("query").after }), 200),
);

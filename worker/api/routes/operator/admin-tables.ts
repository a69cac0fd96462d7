import { createRoute } from "@hono/zod-openapi";
import { logAction } from "../../../admin/overview.ts";
import { removeTable } from "../../../admin/tables.ts";
import { database, routes } from "../../context.ts";
import { answersNothing, asOperator } from "../../describe.ts";
import { unwrap } from "../../errors.ts";
import { tableParams as params, tableIdOf } from "../tables/at-table.ts";

export const adminTableRoutes = routes().openapi(
  createRoute({
    ...asOperator,
    method: "delete",
    path: "/admin/tables/{id}",
    summary: "Erase a table for good, with its scores and its rows in players' lists",
    request: { params },
    responses: answersNothing,
  }),
  async (c) => {
    const [db, id] = [await database(c), tableIdOf(c)];
    unwrap(await removeTable(c.env, db, id));
    await logAction(db, "Removed a table", id);
    return c.body(null, 204);
  },
);

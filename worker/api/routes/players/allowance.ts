import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { logAction } from "../../../admin/overview.ts";
import { MULTIPLE_SETTING, readMultiple } from "../../../allowance/allowance.ts";
import { writeSetting } from "../../../db/settings.ts";
import { database, routes } from "../../context.ts";
import { answers, asOperator, body } from "../../describe.ts";

const allowance = z.strictObject({
  multiple: z.int().min(1).max(1000).describe("How many times the usual daily allowances."),
});

export const allowanceRoutes = routes()
  .openapi(
    createRoute({
      ...asOperator,
      method: "get",
      path: "/admin/allowance",
      summary: "How much each player and address may use in a day",
      responses: answers(allowance),
    }),
    async (c) => c.json({ multiple: await readMultiple(await database(c)) }, 200),
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "put",
      path: "/admin/allowance",
      summary: "Raise the daily allowances, or put them back",
      request: { body: body(allowance) },
      responses: answers(allowance),
    }),
    async (c) => {
      const [db, { multiple }] = [await database(c), c.req.valid("json")];
      await writeSetting(db, MULTIPLE_SETTING, String(multiple));
      await logAction(db, "Set the daily allowances", `${multiple} times the usual`);
      return c.json({ multiple }, 200);
    },
  );

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { logAction } from "../../admin/overview.ts";
import { playableWord } from "../../admin/schemas.ts";
import { dispute, disputedWord, listDisputes, settleDisputes } from "../../dictionary/disputes.ts";
import { database, routes } from "../context.ts";
import { answers, answersNothing, asOperator, body, signedIn } from "../describe.ts";
import { unwrap } from "../errors.ts";
import { player } from "../middleware/identity.ts";
import { limit } from "../middleware/rate-limit.ts";

const oneWord = z.strictObject({ word: playableWord });

export const disputeRoutes = routes()
  .openapi(
    createRoute({
      method: "post",
      path: "/me/disputes",
      summary: "Tell the operator that a word, in lower case, should be in the dictionary",
      security: signedIn,
      request: { body: body(oneWord) },
      responses: answersNothing,
    }),
    async (c) => {
      const { id } = await player(c);
      await limit(c, "disputes", id);
      unwrap(await dispute(await database(c), id, c.req.valid("json").word));
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "get",
      path: "/admin/disputes",
      summary: "The 50 most disputed words. Adding a word, or deleting it, settles its disputes",
      responses: answers(z.object({ disputes: z.array(disputedWord) })),
    }),
    async (c) => c.json({ disputes: await listDisputes(await database(c)) }, 200),
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "delete",
      path: "/admin/disputes/{word}",
      summary: "Dismiss a word's disputes",
      request: { params: oneWord },
      responses: answersNothing,
    }),
    async (c) => {
      const [db, { word }] = [await database(c), c.req.valid("param")];
      await settleDisputes(db, [word]);
      await logAction(db, "Dismissed a disputed word", word);
      return c.body(null, 204);
    },
  );

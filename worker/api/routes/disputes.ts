import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import type { Language } from "#games/contract/languages.ts";
import { language, languageQuery } from "#games/contract/schemas.ts";
import { logAction } from "../../admin/overview.ts";
import { oneWord } from "../../admin/schemas.ts";
import { dispute, disputedWord, listDisputes, settleDisputes } from "../../dictionary/disputes.ts";
import { readKeys } from "../../dictionary/keys.ts";
import { database, routes } from "../context.ts";
import { answers, answersNothing, asOperator, body, signedIn } from "../describe.ts";
import { unwrap } from "../errors.ts";
import { player } from "../middleware/identity.ts";
import { limit } from "../middleware/rate-limit.ts";

const named = z.strictObject({ word: oneWord });

const keyOf = (word: string, given: Language | undefined) => unwrap(readKeys([word], given))[0] ?? "";

export const disputeRoutes = routes()
  .openapi(
    createRoute({
      method: "post",
      path: "/me/disputes",
      summary: "Tell the operator that a word, in lower case, should be in the dictionary",
      security: signedIn,
      request: { body: body(named.extend({ language: language.optional() })) },
      responses: answersNothing,
    }),
    async (c) => {
      const [{ id }, request] = [await player(c), c.req.valid("json")];
      const key = keyOf(request.word, request.language);
      await limit(c, "disputes", id);
      unwrap(await dispute(await database(c), id, key));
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
      request: { params: named, query: languageQuery },
      responses: answersNothing,
    }),
    async (c) => {
      const [db, key] = [await database(c), keyOf(c.req.valid("param").word, c.req.valid("query").language)];
      await settleDisputes(db, [key]);
      await logAction(db, "Dismissed a disputed word", key);
      return c.body(null, 204);
    },
  );

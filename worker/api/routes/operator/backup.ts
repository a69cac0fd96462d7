import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { LIMITS } from "#lib/limits.ts";
import { logError } from "#lib/log.ts";
import { refuse } from "#lib/result.ts";
import { RESTORE_UNDER_WAY } from "../../../admin/admission.ts";
import { archiveOf, callArchive, OPERATOR } from "../../../admin/archive.ts";
import { NEEDS, parts } from "../../../admin/backup.ts";
import { logAction } from "../../../admin/overview.ts";
import { beginRestore, stepRequest } from "../../../admin/restore.ts";
import { isRestoring, noteRestore } from "../../../restoring/progress.ts";
import { database, passOn, routes } from "../../context.ts";
import { answers, answersNothing, asOperator, body, cursorQuery, emptyBody } from "../../describe.ts";
import { fail, unwrap } from "../../errors.ts";
import { boundedBody } from "../../middleware/body.ts";

/** Calls to the archive that one request to finish may make. */
const FINISHING_CALLS = 20;

/** What `parlour backup` and `parlour restore` call. */
export const backupRoutes = routes()
  .openapi(
    createRoute({
      ...asOperator,
      method: "post",
      path: "/admin/backup",
      summary: "Begin a backup: its parts, in the order to read them",
      request: { body: emptyBody },
      responses: answers(z.object({ parts: z.array(z.string()), migrations: z.array(z.string()) })),
    }),
    async (c) => {
      const db = await database(c);
      if (await isRestoring(db)) fail(RESTORE_UNDER_WAY);
      // A backup is most wanted when the database is full, or the day's writes are spent.
      await logAction(db, "Began a backup", "").catch((error) => logError("backup-not-logged", error));
      return c.json({ parts: parts.map(({ name }) => name), migrations: NEEDS }, 200);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "get",
      path: "/admin/backup/{part}",
      summary: "A page of one part of a backup",
      request: { params: z.object({ part: z.string() }), query: cursorQuery },
      responses: answers(z.object({ items: z.array(z.unknown()), cursor: z.string().nullable() })),
    }),
    async (c) => {
      await database(c);
      const [{ part }, { cursor }] = [c.req.valid("param"), c.req.valid("query")];
      return passOn(
        c,
        unwrap(await callArchive(c.env, OPERATOR, (archive) => archive.backupPage(part, cursor))),
      );
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "post",
      path: "/admin/restore",
      summary:
        "Begin restoring into an install with no players, or learn how many steps of this backup are done",
      request: {
        body: body(z.strictObject({ backup: z.string().max(64), migrations: z.array(z.string()) })),
      },
      responses: answers(z.object({ done: z.int() })),
    }),
    async (c) => {
      const { backup, migrations: needs } = c.req.valid("json");
      const progress = unwrap(await beginRestore(await database(c), backup, needs));
      noteRestore();
      return c.json(progress, 200);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "post",
      path: "/admin/restore/finish",
      summary: "End a restore: make leaderboards and records agree with the tables, and open the site",
      request: { body: emptyBody },
      responses: answersNothing,
    }),
    async (c) => {
      for (let calls = 0; calls < FINISHING_CALLS; calls++) {
        const isOver = unwrap(await callArchive(c.env, OPERATOR, (archive) => archive.finishRestore()));
        if (isOver) return c.body(null, 204);
      }
      return fail(refuse("unavailable", "operator.still-mending"));
    },
  );

// The archive reads and checks this body, which is too large for the Worker to, so the route is described apart.
export const STEPS_PATH = "/admin/restore/steps";
backupRoutes.openAPIRegistry.registerPath({
  ...asOperator,
  method: "put",
  path: STEPS_PATH,
  summary: "Restore a page of a backup, of up to 24 MB. Pages of matches come after all others",
  request: { body: body(stepRequest) },
  responses: answersNothing,
});
backupRoutes.put(STEPS_PATH, boundedBody(LIMITS.restoreBody), async (c) => {
  const { body: page } = c.req.raw;
  // A stream can be sent only once, so a second attempt is left to the caller.
  unwrap(await archiveOf(c.env, OPERATOR).restoreStep(page));
  return c.body(null, 204);
});

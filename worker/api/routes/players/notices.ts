import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { atomically } from "../../../db/database.ts";
import { pushKeys } from "../../../notices/keys.ts";
import { pushTest } from "../../../notices/push.ts";
import { delivery, noticeLanguage, subscription } from "../../../notices/schemas.ts";
import { subscribe, subscriptionsOf, unsubscribe } from "../../../notices/subscriptions.ts";
import { devicesOf } from "../../../players/devices.ts";
import { NO_IDENTITY } from "../../../table/model/refusals.ts";
import { database, routes } from "../../context.ts";
import { browserTokens } from "../../cookies.ts";
import { answers, answersNothing, body, signedIn } from "../../describe.ts";
import { fail, unwrap } from "../../errors.ts";
import { player } from "../../middleware/identity.ts";
import { limit } from "../../middleware/rate-limit.ts";

const push = { path: "/me/push", security: signedIn } as const;

export const noticeRoutes = routes()
  .openapi(
    createRoute({
      ...push,
      method: "get",
      summary:
        "The key to subscribe to Web Push with, and the endpoint and language that this device has given",
      responses: answers(
        z.object({ publicKey: z.string(), endpoint: z.string().nullable(), language: z.string().nullable() }),
      ),
    }),
    async (c) => {
      const { id, deviceId } = await player(c);
      const db = await database(c);
      const [{ publicKey }, all] = await Promise.all([pushKeys(db), subscriptionsOf(db, id)]);
      const own = all.find((one) => one.deviceId === deviceId);
      return c.json({ publicKey, endpoint: own?.endpoint ?? null, language: own?.language ?? null }, 200);
    },
  )
  .openapi(
    createRoute({
      ...push,
      method: "put",
      summary: "Have notices sent to this device",
      request: { body: body(subscription.extend({ language: noticeLanguage })) },
      responses: answersNothing,
    }),
    async (c) => {
      const identity = await player(c);
      await limit(c, "accountChanges", identity.id);
      unwrap(await subscribe(await database(c), [identity], c.req.valid("json"), new URL(c.req.url).origin));
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...push,
      method: "delete",
      summary: "Stop notices to this device",
      responses: answersNothing,
    }),
    async (c) => {
      const { id, deviceId } = await player(c);
      const db = await database(c);
      await atomically(db, [unsubscribe(db, id, deviceId)]);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/me/push/test",
      security: signedIn,
      summary: "Send a notice to this device, and say what its push service answered",
      responses: answers(
        z.object({ delivery: delivery.nullable().describe("Null if it has no subscription.") }),
      ),
    }),
    async (c) => {
      const identity = await player(c);
      await limit(c, "accountChanges", identity.id);
      return c.json({ delivery: await pushTest(await database(c), c.env.ASSETS, identity) }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "put",
      path: "/browser/push",
      summary: "Have notices sent to this browser, for those of the named players that its cookies hold",
      request: {
        body: body(z.strictObject({ subscription, players: z.array(z.string()), language: noticeLanguage })),
      },
      responses: answersNothing,
    }),
    async (c) => {
      const { subscription, players, language } = c.req.valid("json");
      const db = await database(c);
      const named = (await devicesOf(db, browserTokens(c))).filter(({ id }) => players.includes(id));
      await limit(c, "accountChanges", (named[0] ?? fail(NO_IDENTITY)).id);
      unwrap(await subscribe(db, named, { ...subscription, language }, new URL(c.req.url).origin));
      return c.body(null, 204);
    },
  );

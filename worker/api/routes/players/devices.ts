import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { refuse } from "#lib/result.ts";
import { changeAccount } from "../../../account/courier.ts";
import { signOut } from "../../../account/sign-out.ts";
import { labelDevice, listDevices, ownersOf, readTokens } from "../../../players/devices.ts";
import * as schemas from "../../../players/schemas.ts";
import { hasRecoveryCode, makeDeviceLink, makeRecoveryCode, signIn } from "../../../players/sign-in.ts";
import { database, routes } from "../../context.ts";
import { browserTokens, checkRoomInBrowser, forgetToken, keepToken } from "../../cookies.ts";
import { answers, answersNothing, body, creates, emptyBody, idParams, signedIn } from "../../describe.ts";
import { fail, unwrap } from "../../errors.ts";
import { bearerOf, player } from "../../middleware/identity.ts";
import { limit } from "../../middleware/rate-limit.ts";

/** The code is in the fragment, which is sent to no server, and the page spends it only when asked to. */
export const signInUrl = (requestUrl: string, code: string): string =>
  new URL(`/sign-in#${code}`, requestUrl).href;

export const deviceRoutes = routes()
  .openapi(
    createRoute({
      method: "post",
      path: "/me/device-links",
      summary: "A code that signs in one other device, within ten minutes",
      security: signedIn,
      request: { body: emptyBody },
      responses: creates(schemas.deviceLink),
    }),
    async (c) => {
      const { id } = await player(c);
      await limit(c, "accountChanges", id);
      const link = await makeDeviceLink(await database(c), id);
      return c.json({ ...link, url: signInUrl(c.req.url, link.code) }, 201);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/me/recovery-code",
      summary: "A lasting code that signs in any device. It replaces any earlier one",
      security: signedIn,
      request: { body: emptyBody },
      responses: creates(z.object({ code: z.string() })),
    }),
    async (c) => {
      const { id } = await player(c);
      await limit(c, "accountChanges", id);
      return c.json({ code: await makeRecoveryCode(await database(c), id) }, 201);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/devices",
      summary: "Sign this device in, by a device link's code or the recovery code",
      request: { body: body(z.strictObject({ code: z.string().max(200) })) },
      responses: creates(z.object({ player: schemas.player, token: z.string() })),
    }),
    async (c) => {
      await limit(c, "guesses");
      checkRoomInBrowser(c);
      const device = labelDevice(c.req.header("User-Agent"));
      // A program may keep cookies and still mean each sign-in as a new device. Only a browser sends an Origin.
      const holds = c.req.header("Origin") ? browserTokens(c) : [];
      const made = unwrap(await signIn(await database(c), c.req.valid("json").code, device, holds));
      keepToken(c, made.token);
      return c.json(made, 201);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/devices",
      summary: "Where you are signed in",
      security: signedIn,
      responses: answers(schemas.deviceList),
    }),
    async (c) => {
      const { id, deviceId } = await player(c);
      const db = await database(c);
      const [devices, recoverable] = await Promise.all([listDevices(db, id), hasRecoveryCode(db, id)]);
      const marked = devices.map((device) => ({ ...device, current: device.id === deviceId }));
      return c.json({ devices: marked, hasRecoveryCode: recoverable }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "delete",
      path: "/me/devices/{id}",
      summary: "Sign a device out, and close its sockets",
      security: signedIn,
      request: { params: idParams },
      responses: answersNothing,
    }),
    async (c) => {
      const me = await player(c);
      const { id } = c.req.valid("param");
      const db = await database(c);
      if (!(await listDevices(db, me.id)).some((device) => device.id === id)) {
        fail(refuse("not-found", "account.no-device"));
      }
      const isThisBrowser = id === me.deviceId && !bearerOf(c);
      const held = isThisBrowser ? await readTokens(db, browserTokens(c)) : [];
      const own = held.filter((token) => token.player.id === me.id);
      await changeAccount(c.env, me.id, () =>
        signOut(db, me.id, [id, ...own.map(({ deviceId }) => deviceId)]),
      );
      if (id === me.deviceId)
        forgetToken(
          c,
          own.map(({ token }) => token),
        );
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/browser/players",
      summary: "The players that this browser's cookies hold",
      responses: answers(z.object({ players: z.array(schemas.player) })),
    }),
    async (c) => {
      const owners = await ownersOf(await database(c), browserTokens(c));
      return c.json({ players: owners.map((owner) => owner.player) }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "put",
      path: "/browser/player",
      summary: "Play as another of this browser's players",
      request: { body: body(z.strictObject({ id: z.string() })) },
      responses: answers(z.object({ player: schemas.player })),
    }),
    async (c) => {
      const owners = await ownersOf(await database(c), browserTokens(c));
      const chosen = owners.find((owner) => owner.player.id === c.req.valid("json").id);
      if (!chosen) return fail(refuse("not-found", "account.not-in-browser"));
      keepToken(
        c,
        chosen.token,
        owners.map((owner) => owner.token),
      );
      return c.json({ player: chosen.player }, 200);
    },
  );

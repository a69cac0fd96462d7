import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { because } from "#lib/parse.ts";
import { changeAccount } from "../../../account/courier.ts";
import { deletePlayer } from "../../../account/deletion.ts";
import { admit } from "../../../admin/admission.ts";
import { callArchive } from "../../../admin/archive.ts";
import { PRICES, tryMeter } from "../../../allowance/allowance.ts";
import { countTables } from "../../../inbox/counting.ts";
import { readInbox } from "../../../inbox/inbox.ts";
import { inbox } from "../../../inbox/schemas.ts";
import { relist } from "../../../leaderboards/relisting.ts";
import { setAnyoneMayInvite } from "../../../people/people.ts";
import { labelDevice } from "../../../players/devices.ts";
import { createPlayer, isHidden, renamePlayer, setHidden } from "../../../players/players.ts";
import * as schemas from "../../../players/schemas.ts";
import { database, passOn, routes } from "../../context.ts";
import { checkRoomInBrowser, forgetToken, keepToken } from "../../cookies.ts";
import { answers, answersNothing, body, creates, cursorQuery, signedIn } from "../../describe.ts";
import { unwrap } from "../../errors.ts";
import { spend } from "../../middleware/allowance.ts";
import { player } from "../../middleware/identity.ts";
import { limit } from "../../middleware/rate-limit.ts";

const newcomer = z.strictObject({
  name: schemas.name,
  table: z.string().max(64).optional().describe("The table that invited them, if the site is closed."),
  club: z.string().max(400).optional().describe("Or the code of the club that did."),
  tournament: z.string().max(64).optional().describe("Or the tournament that did."),
});
const changes = z
  .strictObject({
    name: schemas.name.optional(),
    hidden: z.boolean().optional(),
    anyoneMayInvite: z.boolean().optional(),
  })
  .refine((change) => Object.keys(change).length > 0, because("account.nothing-to-change"));
const me = z.object({ player: schemas.player });

export const playerRoutes = routes()
  .openapi(
    createRoute({
      method: "post",
      path: "/players",
      summary: "Make a player, and sign this device in as them",
      request: { body: body(newcomer) },
      responses: creates(me.extend({ token: z.string() })),
    }),
    async (c) => {
      await limit(c, "players");
      checkRoomInBrowser(c);
      const device = labelDevice(c.req.header("User-Agent"));
      const [db, { name, ...invitation }] = [await database(c), c.req.valid("json")];
      unwrap(await admit(c.env, db, invitation));
      const made = await createPlayer(db, name, device);
      keepToken(c, made.token);
      return c.json(made, 201);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me",
      summary: "Who you are",
      security: signedIn,
      responses: answers(
        me.extend({ hidden: z.literal(true).optional().describe("You keep off the leaderboards.") }),
      ),
    }),
    async (c) => {
      const { id, name } = await player(c, { renew: true, evenIfBanned: true });
      const hidden = await isHidden(await database(c), id);
      return c.json({ player: { id, name }, ...(hidden && { hidden }) }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "patch",
      path: "/me",
      summary: "Change your name at every table, keep off the public boards, or let anyone invite you",
      security: signedIn,
      request: { body: body(changes) },
      responses: answers(me),
    }),
    async (c) => {
      const { id, name: was } = await player(c);
      const { name = was, hidden, anyoneMayInvite } = c.req.valid("json");
      const db = await database(c);
      await limit(c, "accountChanges", id);
      if (hidden !== undefined) await spend(c, PRICES.relisting);
      if (name !== was) await spend(c, PRICES.renamingAtTable * (await countTables(db, id)));
      if (hidden !== undefined) await relist(db, id, setHidden(db, id, hidden));
      if (anyoneMayInvite !== undefined) await setAnyoneMayInvite(db, id, anyoneMayInvite);
      if (name !== was) await changeAccount(c.env, id, () => renamePlayer(db, id, name));
      return c.json({ player: { id, name } }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "delete",
      path: "/me",
      summary: "Delete yourself: resigns your games and removes your name and scores",
      security: signedIn,
      responses: answersNothing,
    }),
    async (c) => {
      const { id } = await player(c, { evenIfBanned: true });
      await changeAccount(c.env, id, async () => deletePlayer(await database(c), id));
      // If this fails, the meter forgets them at midnight.
      await tryMeter(c.env, (meter) => meter.forget(id));
      forgetToken(c);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/tables",
      summary: "Your tables: your turn first, then others in play, then finished ones",
      security: signedIn,
      request: { query: cursorQuery },
      responses: answers(inbox),
    }),
    async (c) => {
      const { id } = await player(c);
      return c.json(unwrap(await readInbox(await database(c), id, c.req.valid("query").cursor)), 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/export",
      summary: "Everything held about you, with your tables up to 35 at a time and then your tournaments",
      security: signedIn,
      request: { query: cursorQuery },
      responses: answers(
        z.looseObject({
          tables: z.array(z.unknown()),
          tournaments: z.array(z.unknown()).optional(),
          cursor: z.string().nullable(),
        }),
      ),
    }),
    async (c) => {
      const { id } = await player(c, { evenIfBanned: true });
      const { cursor } = c.req.valid("query");
      return passOn(c, unwrap(await callArchive(c.env, id, (archive) => archive.exportPlayer(id, cursor))));
    },
  );

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { randomCode, readCode } from "#lib/codes.ts";
import { LIMITS } from "#lib/limits.ts";
import type { Remote } from "#lib/remote.ts";
import { type Refused, refuse } from "#lib/result.ts";
import { isMember, NO_CLUB } from "../../clubs/clubs.ts";
import { callTournament } from "../../tournaments/call.ts";
import { countUnfinished } from "../../tournaments/listing.ts";
import { readSettings } from "../../tournaments/model/planning.ts";
import { NO_TOURNAMENT } from "../../tournaments/model/refusals.ts";
import * as schemas from "../../tournaments/schemas.ts";
import type { Answer, Asker, Tournament } from "../../tournaments/tournament.ts";
import { type Context, database, passOn, routes } from "../context.ts";
import { answers, body, creates, emptyBody, idParams as params, signedIn } from "../describe.ts";
import { fail, unwrap } from "../errors.ts";
import { addressOf, limitsAreOn } from "../middleware/address.ts";
import { player, visitor } from "../middleware/identity.ts";
import { limit } from "../middleware/rate-limit.ts";

const tags = ["Tournaments"];
const action = {
  tags,
  method: "post",
  security: signedIn,
  request: { params, body: emptyBody },
  responses: answers(schemas.tournamentView),
} as const;

const idOf = (c: Context): string =>
  readCode(c.req.param("id") ?? "", schemas.TOURNAMENT_ID_LENGTH) ?? fail(NO_TOURNAMENT);

const siteOf = (c: Context) => new URL(c.req.url).origin;

/** Ends the request if the player is in as many tournaments as they may be. */
async function checkRoom(c: Context, playerId: string, id: string): Promise<void> {
  const most = LIMITS.tournamentsEach;
  if (limitsAreOn(c) && (await countUnfinished(await database(c), playerId, id)) >= most)
    fail(refuse("tournament-limit", "tournament.too-many", { most }));
}

/** Asks the tournament named in the path. Getting out of one is `free`, and so is possible with no allowance left. */
async function ask(
  c: Context,
  call: (tournament: Remote<Tournament>, asker: Asker) => Promise<Answer>,
  { free = false, enters = false } = {},
) {
  const [{ id: playerId, name }, id] = [await player(c), idOf(c)];
  if (!free) await limit(c, "tournamentChanges", playerId);
  if (enters) await checkRoom(c, playerId, id);
  const asker = { player: { id: playerId, name }, address: addressOf(c), site: siteOf(c) };
  return passOn(c, unwrap(await callTournament(c.env, id, (tournament) => call(tournament, asker))));
}

export const tournamentRoutes = routes()
  .openapi(
    createRoute({
      ...action,
      path: "/tournaments",
      summary: "Make a tournament, with you as its organiser. It does not enter you",
      request: { body: body(schemas.tournamentRequest) },
      responses: creates(schemas.tournamentView),
    }),
    async (c) => {
      const [organiser, request] = [await player(c), c.req.valid("json")];
      const settings = unwrap(readSettings(request, Date.now()));
      if (settings.club !== null && !(await isMember(await database(c), settings.club, organiser.id)))
        fail(NO_CLUB);
      const id = randomCode(schemas.TOURNAMENT_ID_LENGTH);
      await limit(c, "tournamentChanges", organiser.id);
      await checkRoom(c, organiser.id, id);
      const plan = { id, settings, organiser, startsAt: request.startsAt ?? null };
      return c.json(await callTournament(c.env, id, (one) => one.create(plan, siteOf(c))), 201);
    },
  )
  .openapi(
    createRoute({
      tags,
      method: "get",
      path: "/tournaments/{id}",
      summary: "A tournament, as you may see it",
      request: { params },
      responses: answers(schemas.tournamentView),
    }),
    async (c) => {
      const playerId = (await visitor(c))?.id ?? null;
      return passOn(c, unwrap(await callTournament(c.env, idOf(c), (one) => one.view(playerId, siteOf(c)))));
    },
  )
  .openapi(
    createRoute({
      tags,
      method: "get",
      path: "/tournaments/{id}/socket",
      summary: "A WebSocket that sends the tournament after each change",
      description:
        'Each message is `{"type": "tournament", "tournament": ...}`. It takes only the text `ping`.',
      request: { params },
      responses: { 101: { description: "Switching protocols." } },
    }),
    async (c) => {
      if (c.req.header("Upgrade")?.toLowerCase() !== "websocket")
        fail(refuse("invalid", "request.needs-socket"));
      const viewer = await visitor(c);
      const caller = {
        playerId: viewer?.id ?? null,
        deviceId: viewer?.deviceId ?? null,
        address: "",
        site: siteOf(c),
      };
      const upgrade = new Request(c.req.url, {
        headers: { Upgrade: "websocket", Caller: JSON.stringify(caller) },
      });
      const response = await callTournament(c.env, idOf(c), (one) => one.fetch(upgrade));
      const { webSocket } = response;
      return webSocket
        ? new Response(null, { status: 101, webSocket })
        : fail(await response.json<Refused>());
    },
  )
  .openapi(
    createRoute({ ...action, path: "/tournaments/{id}/join", summary: "Enter, before it starts" }),
    (c) => ask(c, (one, asker) => one.join(asker), { enters: true }),
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tournaments/{id}/leave",
      summary: "Leave, forfeiting whatever you have left to play",
    }),
    (c) => ask(c, (one, asker) => one.leave(asker), { free: true }),
  )
  .openapi(
    createRoute({ ...action, path: "/tournaments/{id}/start", summary: "As its organiser, start it now" }),
    (c) => ask(c, (one, asker) => one.start(asker)),
  )
  .openapi(
    createRoute({
      ...action,
      method: "delete",
      path: "/tournaments/{id}/players/{playerId}",
      summary: "As its organiser, remove an entrant",
      request: { params: params.extend({ playerId: z.string().max(32) }) },
    }),
    (c) => ask(c, (one, asker) => one.removeEntrant(asker, c.req.valid("param").playerId)),
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tournaments/{id}/extend",
      summary: "As its organiser, give the round under way a later end",
      request: { params, body: body(schemas.extension) },
    }),
    (c) => ask(c, (one, asker) => one.extend(asker, c.req.valid("json"))),
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tournaments/{id}/settle",
      summary: "As its organiser, give a match under way to one of its players",
      request: { params, body: body(schemas.settlement) },
    }),
    (c) => ask(c, (one, asker) => one.settle(asker, c.req.valid("json"))),
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tournaments/{id}/cancel",
      summary: "As its organiser, end it with no winner",
    }),
    (c) => ask(c, (one, asker) => one.cancel(asker), { free: true }),
  )
  .openapi(
    createRoute({
      ...action,
      path: "/tournaments/{id}/again",
      summary: "Make or find the tournament that runs this one again, and enter it if you played",
    }),
    (c) => ask(c, (one, asker) => one.again(asker), { enters: true }),
  );

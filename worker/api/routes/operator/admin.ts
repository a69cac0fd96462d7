import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { language, languageQuery } from "#games/contract/schemas.ts";
import { refuse } from "#lib/result.ts";
import { callArchive, OPERATOR } from "../../../admin/archive.ts";
import { removeEntry, resetLeaderboard } from "../../../admin/leaderboards.ts";
import { logAction, readOverview } from "../../../admin/overview.ts";
import { changePlayer, findPlayers } from "../../../admin/players.ts";
import * as schemas from "../../../admin/schemas.ts";
import { changeSite } from "../../../admin/site.ts";
import { changeWords } from "../../../admin/words.ts";
import { readZone } from "../../../calendar/calendar.ts";
import { changeZone } from "../../../calendar/stored.ts";
import { listWordChanges } from "../../../dictionary/dictionary.ts";
import { readKeys } from "../../../dictionary/keys.ts";
import { PERIODS } from "../../../leaderboards/periods.ts";
import { scopeOf } from "../../../leaderboards/reading.ts";
import { name } from "../../../players/schemas.ts";
import { database, routes } from "../../context.ts";
import {
  answers,
  answersNothing,
  asOperator,
  body,
  creates,
  cursorQuery,
  idParams as params,
} from "../../describe.ts";
import { fail, unwrap } from "../../errors.ts";
import { leaderboardNamed } from "../leaderboards.ts";
import { signInUrl } from "../players/devices.ts";

const query = z.object({ period: z.enum(PERIODS).default("all") });
const words = schemas.wordList.default([]);

/** The app guards everything under /api/admin. The log holds players' ids and never their names, which they may delete. */
export const adminRoutes = routes()
  .openapi(
    createRoute({
      ...asOperator,
      method: "get",
      path: "/admin/overview",
      summary: "Settings, 30 days of use, and the last 100 actions",
      responses: answers(schemas.overview),
    }),
    async (c) => c.json(await readOverview(await database(c)), 200),
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "patch",
      path: "/admin/site",
      summary: "Name the site, close it to new players, or switch its lobby off",
      request: { body: body(z.strictObject({ name, closed: z.boolean(), lobby: z.boolean() }).partial()) },
      responses: answers(schemas.site),
    }),
    async (c) => {
      const db = await database(c);
      const site = await changeSite(db, c.req.valid("json"));
      await logAction(
        db,
        "Changed the site",
        `${site.name}, ${site.closed ? "closed" : "open"}${site.lobby ? "" : ", no lobby"}`,
      );
      return c.json(site, 200);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "put",
      path: "/admin/time-zone",
      summary: "Set the time zone in which days and weeks turn, from tomorrow on",
      request: {
        body: body(z.strictObject({ timeZone: z.string().max(64).describe("Such as Europe/London.") })),
      },
      responses: answers(z.object({ timeZone: z.string() })),
    }),
    async (c) => {
      const [db, { timeZone: typed }] = [await database(c), c.req.valid("json")];
      const timeZone = readZone(typed) ?? fail(refuse("invalid", "operator.no-zone", { zone: typed }));
      await changeZone(db, timeZone);
      await logAction(db, "Changed the time zone", timeZone);
      return c.json({ timeZone }, 200);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "get",
      path: "/admin/players",
      summary: "Players, 50 at a time, by part of a name or by id",
      request: { query: cursorQuery.extend({ search: z.string().max(200).default("") }) },
      responses: answers(z.object({ players: z.array(schemas.foundPlayer), cursor: z.string().nullable() })),
    }),
    async (c) => {
      const { search, cursor } = c.req.valid("query");
      return c.json(unwrap(await findPlayers(await database(c), search.trim(), cursor)), 200);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "patch",
      path: "/admin/players/{id}",
      summary: "Rename or ban a player. A ban resigns their games and takes them off the boards",
      request: { params, body: body(z.strictObject({ name, banned: z.boolean() }).partial()) },
      responses: answers(z.object({ player: schemas.foundPlayer })),
    }),
    async (c) => {
      const [db, change] = [await database(c), c.req.valid("json")];
      const player = unwrap(await changePlayer(c.env, db, c.req.valid("param").id, change));
      if (change.name !== undefined) await logAction(db, "Renamed a player", player.id);
      if (change.banned !== undefined)
        await logAction(db, change.banned ? "Banned a player" : "Lifted a ban", player.id);
      return c.json({ player }, 200);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "post",
      path: "/admin/sign-in-links",
      summary: "One-use links that last 14 days, for one player or for all, 100 at a time",
      request: {
        body: body(z.strictObject({ playerId: z.string().max(32), cursor: z.string().max(32) }).partial()),
      },
      responses: creates(schemas.signInLinks),
    }),
    async (c) => {
      const db = await database(c);
      const { links, cursor } = unwrap(
        await callArchive(c.env, OPERATOR, (archive) => archive.issueLinks(c.req.valid("json"))),
      );
      await logAction(db, "Issued sign-in links", c.req.valid("json").playerId ?? `${links.length} players`);
      return c.json(
        { links: links.map((link) => ({ ...link, url: signInUrl(c.req.url, link.code) })), cursor },
        201,
      );
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "delete",
      path: "/admin/leaderboards/{id}/entries/{playerId}",
      summary: "Remove the score behind a player's entry, or their rating",
      request: { params: params.extend({ playerId: z.string() }), query },
      responses: answersNothing,
    }),
    async (c) => {
      const [db, { id, playerId }] = [await database(c), c.req.valid("param")];
      const scope = await scopeOf(db, leaderboardNamed(id), c.req.valid("query").period);
      unwrap(await removeEntry(db, scope, playerId));
      await logAction(db, "Removed an entry", `${id}, ${playerId}`);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "delete",
      path: "/admin/leaderboards/{id}",
      summary: "Empty a board",
      request: { params },
      responses: answersNothing,
    }),
    async (c) => {
      const [db, board] = [await database(c), leaderboardNamed(c.req.valid("param").id)];
      await resetLeaderboard(db, board);
      await logAction(db, "Reset a board", board.id);
      return c.body(null, 204);
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "get",
      path: "/admin/leaderboards/{id}/csv",
      summary: "A whole board as CSV",
      request: { params, query },
      responses: { 200: { description: "Done.", content: { "text/csv": { schema: z.string() } } } },
    }),
    async (c) => {
      const [db, board] = [await database(c), leaderboardNamed(c.req.valid("param").id)];
      await logAction(db, "Exported a board", board.id);
      c.header("Content-Type", "text/csv; charset=utf-8");
      c.header("Content-Disposition", `attachment; filename="${board.id}.csv"`);
      const scope = await scopeOf(db, board, c.req.valid("query").period);
      return c.body(await callArchive(c.env, OPERATOR, (archive) => archive.exportLeaderboard(scope)));
    },
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "get",
      path: "/admin/words",
      summary: "The words added to and deleted from the dictionary",
      request: { query: languageQuery },
      responses: answers(schemas.wordChanges),
    }),
    async (c) => c.json(await listWordChanges(await database(c), c.req.valid("query").language), 200),
  )
  .openapi(
    createRoute({
      ...asOperator,
      method: "patch",
      path: "/admin/words",
      summary: "Add words, delete words, or undo either. A table keeps the words that it began with",
      request: {
        body: body(
          z.strictObject({ add: words, delete: words, reset: words, language: language.optional() }),
        ),
      },
      responses: answersNothing,
    }),
    async (c) => {
      const [db, change] = [await database(c), c.req.valid("json")];
      const keys = (given: string[]) => unwrap(readKeys(given, change.language));
      await changeWords(db, {
        add: keys(change.add),
        delete: keys(change.delete),
        reset: keys(change.reset),
      });
      await logAction(
        db,
        "Changed the dictionary",
        `${change.add.length} added, ${change.delete.length} deleted, ${change.reset.length} undone${(change.language ?? "en") === "en" ? "" : ` (${change.language})`}`,
      );
      return c.body(null, 204);
    },
  );

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { refuse } from "#lib/result.ts";
import { english } from "#messages/english.ts";
import { readFinished } from "../../inbox/inbox.ts";
import { inbox } from "../../inbox/schemas.ts";
import { playerIds } from "../../inbox/seating.ts";
import { readAmong, readAmongOpponents } from "../../leaderboards/among.ts";
import { readLadder } from "../../leaderboards/ladder.ts";
import {
  findLeaderboard,
  type Leaderboard,
  leaderboards,
  ratingLeaderboardId,
} from "../../leaderboards/leaderboards.ts";
import { PERIODS } from "../../leaderboards/periods.ts";
import { ratingPlacement, scorePlacement } from "../../leaderboards/placement.ts";
import { readProfile } from "../../leaderboards/profile.ts";
import { readLeaderboard, scopeOf } from "../../leaderboards/reading.ts";
import { leaderboardInfo, leaderboardPage, placement, profile, rungs } from "../../leaderboards/schemas.ts";
import { readTies } from "../../people/people.ts";
import { isPublic } from "../../players/players.ts";
import { winsOf } from "../../tournaments/listing.ts";
import { tournamentSummary } from "../../tournaments/schemas.ts";
import { database, routes } from "../context.ts";
import { answers, cursorQuery, idParams as params, signedIn } from "../describe.ts";
import { fail, unwrap } from "../errors.ts";
import { player, visitor } from "../middleware/identity.ts";
import { asMember } from "./clubs.ts";
import { atTable, tableParams } from "./tables/at-table.ts";

export const leaderboardNamed = (id: string): Leaderboard =>
  findLeaderboard(id) ?? fail(refuse("no-such-board", "request.no-leaderboard"));

function titleOf({ title, language = "en" }: Leaderboard): string {
  if (language === "en") return english(title);
  return `${english(title)}, in ${new Intl.DisplayNames("en", { type: "language" }).of(language)}`;
}

export const leaderboardRoutes = routes()
  .openapi(
    createRoute({
      method: "get",
      path: "/leaderboards",
      summary: "Every leaderboard",
      responses: answers(z.object({ boards: z.array(leaderboardInfo) })),
    }),
    (c) =>
      c.json(
        {
          boards: leaderboards.map((board) => leaderboardInfo.parse({ ...board, title: titleOf(board) })),
        },
        200,
      ),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/leaderboards/{id}",
      summary: "25 entries of a leaderboard, and your own place",
      request: {
        params,
        query: cursorQuery.extend({
          period: z
            .enum(PERIODS)
            .default("all")
            .describe("In the install's time zone; weeks begin on Monday. A rating is the same in each."),
          among: z
            .enum(["everyone", "opponents"])
            .default("everyone")
            .describe("Opponents are your last 50."),
          club: z.string().max(32).optional().describe("A club that you are in, to see only its members."),
        }),
      },
      responses: answers(leaderboardPage),
    }),
    async (c) => {
      const { period, among, club, cursor } = c.req.valid("query");
      const db = await database(c);
      const scope = await scopeOf(db, leaderboardNamed(c.req.valid("param").id), period);
      if (club !== undefined) {
        const { members, you } = await asMember(c, club);
        return c.json(unwrap(await readAmong(db, scope, members, you.playerId, cursor)), 200);
      }
      const page =
        among === "opponents"
          ? await readAmongOpponents(db, scope, (await player(c)).id, cursor)
          : await readLeaderboard(db, scope, (await visitor(c))?.id, cursor);
      return c.json(unwrap(page), 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/tables/{id}/landing",
      summary: "What this game did for your place on a leaderboard, or for your rating",
      security: signedIn,
      request: { params: tableParams },
      responses: answers(placement),
    }),
    async (c) => {
      const { id: playerId } = await player(c);
      const table = await atTable(c, (one) => one.view(playerId, true));
      const db = await database(c);
      const game = { tableId: table.id, game: table.game, playerId };
      const posted = table.scores.flatMap((one) => ("board" in one ? [one] : [])).at(-1);
      const placed = table.seats.filter((_, seat) => table.result?.places[seat] != null);
      // A game that was rated stays so when an opponent deletes themselves. If they went first, no result is coming.
      const hasOpponent = playerIds(placed).length > 1;
      const hadOpponent = placed.some((seat) => "playerId" in seat && seat.playerId === null);
      const isMatch =
        table.you.length > 0 &&
        (hasOpponent || hadOpponent) &&
        findLeaderboard(ratingLeaderboardId(table.game)) !== undefined;
      const [score, rating] = await Promise.all([
        posted ? scorePlacement(db, game, posted) : null,
        isMatch ? ratingPlacement(db, game) : null,
      ]);
      return c.json(
        { pending: (posted !== undefined && !score) || (isMatch && hasOpponent && !rating), score, rating },
        200,
      );
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/ladder",
      summary: "How far you have got against the bots",
      security: signedIn,
      responses: answers(z.object({ ladder: rungs })),
    }),
    async (c) => c.json({ ladder: await readLadder(await database(c), (await player(c)).id) }, 200),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/players/{id}",
      summary: "A player's bests and ratings, and your record against them",
      request: { params },
      responses: answers(
        profile.extend({
          wins: z.array(tournamentSummary).describe("The latest tournaments that they won."),
        }),
      ),
    }),
    async (c) => {
      const [{ id }, viewer, db] = [c.req.valid("param"), await visitor(c), await database(c)];
      const [found, ties, wins] = await Promise.all([
        readProfile(db, id, viewer?.id).then(unwrap),
        readTies(db, viewer?.id, id),
        winsOf(db, id),
      ]);
      return c.json({ ...found, ...ties, wins: found.hidden && viewer?.id !== id ? [] : wins }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/players/{id}/tables",
      summary: "A player's finished games whose replays are open, as they would see them",
      request: { params, query: cursorQuery },
      responses: answers(inbox),
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const db = await database(c);
      if (!(await isPublic(db, id))) return c.json({ tables: [], cursor: null }, 200);
      return c.json(unwrap(await readFinished(db, id, c.req.valid("query").cursor)), 200);
    },
  );

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { languageOf } from "#games/contract/presets.ts";
import { gameOptions } from "#games/contract/schemas.ts";
import { MOST_SEATS } from "#games/contract/seats.ts";
import { findListing } from "#games/list.ts";
import { keyedCode, randomCode } from "#lib/codes.ts";
import { refuse } from "#lib/result.ts";
import { readToday } from "../../../calendar/stored.ts";
import { attemptId, challengeName, findDaily, readTableKey } from "../../../daily/tables.ts";
import { refuseOffer } from "../../../inbox/offers.ts";
import { findInvitees } from "../../../people/people.ts";
import { callTable } from "../../../table/call.ts";
import type { Daily } from "../../../table/commands/planning.ts";
import {
  DEFAULT_TURN_HOURS,
  requestId,
  seatRequest,
  TABLE_ID_LENGTH,
  tableView,
} from "../../../table/protocol.ts";
import { type Context, database, routes } from "../../context.ts";
import { body, creates, signedIn } from "../../describe.ts";
import { fail, unwrap } from "../../errors.ts";
import { player } from "../../middleware/identity.ts";
import { limit } from "../../middleware/rate-limit.ts";
import { audienceFor, checkRoomForTable, gameId, listingRequest } from "./offering.ts";

const newTable = z.strictObject({
  game: gameId,
  options: gameOptions.optional(),
  seats: z
    .array(seatRequest)
    .max(MOST_SEATS)
    .optional()
    .describe("Left out, the game's usual table for two friends."),
  turnHours: z
    .number()
    .min(0)
    .max(720)
    .default(DEFAULT_TURN_HOURS)
    .describe("For each turn between people; 0 for no deadline."),
  id: requestId.optional().describe("Names the request, not the table: a retry gets the same table."),
  date: z.iso
    .date()
    .optional()
    .describe("With the option `daily`: an earlier day's challenge, which is unranked."),
  ...listingRequest.partial().shape,
});

/** The name of the daily challenge that is asked for, if one is. */
function challengeIn({ game, options }: z.infer<typeof newTable>): string | undefined {
  const listing = findListing(game);
  const parsed = listing?.schemas.options.safeParse(options ?? {});
  return parsed?.success && listing?.descriptor.daily?.isAskedFor(parsed.data)
    ? challengeName(game, languageOf(listing.descriptor, parsed.data))
    : undefined;
}

/** The table's id, and its challenge if it is a daily. An earlier day's can be played any number of times. */
async function nameTable(
  c: Context,
  playerId: string,
  request: z.infer<typeof newTable>,
): Promise<{ id: string; daily?: Daily | undefined }> {
  const { id, date } = request;
  const challenge = challengeIn(request);
  const wantsDaily = challenge !== undefined;
  if (date !== undefined && !wantsDaily) fail(refuse("invalid", "table.date-without-daily"));
  if (!wantsDaily && id === undefined) return { id: randomCode(TABLE_ID_LENGTH) };
  const db = await database(c);
  const [key, today] = await Promise.all([readTableKey(db), wantsDaily && readToday(db)]);
  const daily = today && challenge ? unwrap(await findDaily(key, challenge, today, date)) : undefined;
  if (today && challenge && daily?.day === today.day)
    return { id: await attemptId(key, playerId, challenge, today.day), daily };
  return {
    id:
      id === undefined
        ? randomCode(TABLE_ID_LENGTH)
        : await keyedCode(key, ["request", playerId, id], TABLE_ID_LENGTH),
    daily,
  };
}

/** Whom the table's seats are offered to. Ends the request if the host may not offer them. */
async function checkOffers(c: Context, hostId: string, tableId: string, request: z.infer<typeof newTable>) {
  const ids = request.seats?.flatMap((seat) => (seat.kind === "invited" ? seat.playerId : [])) ?? [];
  const audience = await audienceFor(c, hostId, request);
  if (ids.length === 0 && audience === null) return {};
  const db = await database(c);
  const invitees = unwrap(await findInvitees(db, hostId, ids));
  const refused = await refuseOffer(db, { hostId, tableId, invitees, isListed: audience !== null });
  return refused ? fail(refused) : { invitees, audience };
}

export const newTableRoutes = routes().openapi(
  createRoute({
    method: "post",
    path: "/tables",
    summary: "Make a table",
    security: signedIn,
    request: { body: body(newTable) },
    responses: creates(tableView),
  }),
  async (c) => {
    const host = await player(c);
    const request = c.req.valid("json");
    await limit(c, "tables");
    const { id, daily } = await nameTable(c, host.id, request);
    const [offers] = await Promise.all([
      checkOffers(c, host.id, id, request),
      checkRoomForTable(c, host.id, id),
    ]);
    const table = await callTable(c.env, id, (one) => one.create(id, host, { ...request, ...offers, daily }));
    return c.json(unwrap(table), 201);
  },
);

// How a link unfurls in a chat app.
import { findListing } from "#games/list.ts";
import { readCode } from "#lib/codes.ts";
import type { Wording } from "#messages/wording.ts";
import { readInvitation } from "../../clubs/joining.ts";
import type { TableView } from "../../table/protocol.ts";
import { callTournament } from "../../tournaments/call.ts";
import { TOURNAMENT_ID_LENGTH } from "../../tournaments/schemas.ts";
import { type Context, database } from "../context.ts";

/** It is made from what any watcher may see. */
export function tablePreview(
  { game, host, seats, status }: TableView,
  url: string,
  say: Wording,
): Record<string, string> {
  const params = { game: findListing(game)?.descriptor.title, name: host.name };
  const inviting = status === "playing" && seats.some(({ kind }) => kind === "open");
  const watching = host.name ? "preview.table" : "preview.hostless-table";
  return {
    "og:title": say({ reason: inviting ? "preview.invitation" : watching, params }),
    "og:description": say(inviting ? "preview.invitation-body" : "preview.table-body"),
    "og:image": new URL(`/previews/${game}.jpg`, url).href,
  };
}

/** It says no more than the page that it opens. */
export async function clubPreview(c: Context, say: Wording): Promise<Record<string, string> | undefined> {
  if (!c.req.path.startsWith("/c/")) return;
  const club = await readInvitation(await database(c), c.req.path, c.req.query("from"));
  if (!club.ok) return;
  const params = { name: club.value.from ?? club.value.name, club: club.value.name };
  return {
    "og:title": say({ reason: "preview.club", params }),
    "og:description": say("preview.club-body"),
  };
}

export async function tournamentPreview(
  c: Context,
  say: Wording,
): Promise<Record<string, string> | undefined> {
  const id = readCode(/^\/tournaments\/([^/]+)/.exec(c.req.path)?.[1] ?? "", TOURNAMENT_ID_LENGTH);
  const summary = id ? await callTournament(c.env, id, (one) => one.summary()) : null;
  if (!summary?.ok) return;
  const { name, game, format, status } = summary.value;
  const params = { game: findListing(game)?.descriptor.title, format, status };
  return {
    "og:title": name,
    "og:description": say({ reason: "preview.tournament-body", params }),
    "og:image": new URL(`/previews/${game}.jpg`, c.req.url).href,
  };
}

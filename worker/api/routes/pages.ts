import { accepts } from "hono/accepts";
import { findListing } from "#games/list.ts";
import { readCode } from "#lib/codes.ts";
import { PAGES } from "#lib/pages.ts";
import { isLanguage, LANGUAGE_CODES } from "#messages/languages.ts";
import { type Wording, wordingIn } from "#messages/wording.ts";
import { readSite } from "../../admin/site.ts";
import { readInvitation } from "../../clubs/joining.ts";
import { callTable } from "../../table/call.ts";
import { TABLE_ID_LENGTH, type TableView } from "../../table/protocol.ts";
import { callTournament } from "../../tournaments/call.ts";
import { TOURNAMENT_ID_LENGTH } from "../../tournaments/schemas.ts";
import { type Context, database } from "../context.ts";
import { isShut } from "../middleware/restoring.ts";

/** How a table's link unfurls in a chat app. It is made from what any watcher may see. */
function preview(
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

/** Chat apps take the punctuation after a link for part of it. */
const AFTER_LINK = /(?<=^\/(?:t|tournaments)\/\w{10})[.,;:!?].*$|(?!\/$)[\s\p{P}<>]+$/u;

/** The page works without these, and says for itself what is wrong. */
const siteNameOf = (c: Context): Promise<string | undefined> =>
  database(c)
    .then(async (db) => (await readSite(db)).name)
    .catch(() => undefined);

async function tableOf(c: Context): Promise<TableView | undefined> {
  const id = readCode(/^\/t\/([^/]+)/.exec(c.req.path)?.[1] ?? "", TABLE_ID_LENGTH);
  const table = id ? await callTable(c.env, id, (one) => one.view(null, true)).catch(() => null) : null;
  return table?.ok ? table.value : undefined;
}

/** How a club's link unfurls. It says no more than the page that it opens. */
async function clubPreview(c: Context, say: Wording): Promise<Record<string, string> | undefined> {
  if (!c.req.path.startsWith("/c/")) return;
  const club = await readInvitation(await database(c), c.req.path, c.req.query("from"));
  if (!club.ok) return;
  const params = { name: club.value.from ?? club.value.name, club: club.value.name };
  return {
    "og:title": say({ reason: "preview.club", params }),
    "og:description": say("preview.club-body"),
  };
}

async function tournamentPreview(c: Context, say: Wording): Promise<Record<string, string> | undefined> {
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

/** A shared link names its sender's language. Failing that, some chat apps fetch a preview from the sender's device. */
function wordingFor(c: Context): Promise<Wording> {
  const named = c.req.query("lang")?.replace(/\W.*/s, "") ?? "";
  const accepted = accepts(c, {
    header: "Accept-Language",
    supports: LANGUAGE_CODES,
    default: "en",
    match: (wanted) =>
      wanted
        .toSorted((a, b) => b.q - a.q)
        .map(({ type }) => type.toLowerCase().replace(/-.*/, ""))
        .find(isLanguage) ?? "en",
  });
  return wordingIn(c.env.ASSETS, isLanguage(named) ? named : accepted);
}

const asset = (c: Context, path: string) => c.env.ASSETS.fetch(new URL(path, c.req.url));

/** The one page, in the copy made for a table's game if the path names a table. */
async function pageFor(c: Context): Promise<Response> {
  const say = await wordingFor(c);
  const [table, name, club, tournament] = await Promise.all([
    tableOf(c),
    siteNameOf(c),
    clubPreview(c, say).catch(() => undefined),
    tournamentPreview(c, say).catch(() => undefined),
  ]);
  const tags: Record<string, string | undefined> = {
    "og:title": name,
    "og:description": say("preview.site-body"),
    "og:site_name": name,
    "og:image": new URL("/previews/parlour.jpg", c.req.url).href,
    ...club,
    ...tournament,
    ...(table && preview(table, c.req.url, say)),
  };
  return new HTMLRewriter()
    .on("title", { element: (title) => void (name && title.setInnerContent(name)) })
    .on("meta[property]", {
      element(meta) {
        const content = tags[meta.getAttribute("property") ?? ""];
        // The rewriter escapes only quotes, which would leave a name such as "&lt;" to be read as an entity.
        if (content)
          meta.setAttribute(
            "content",
            content.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`),
          );
      },
    })
    .transform(await asset(c, table ? `/tables/${table.game}` : "/"));
}

/** It names the app on a home screen. Browsers ask for it with every page, so they may keep it for a day. */
export async function serveManifest(c: Context): Promise<Response> {
  const [file, name, say] = await Promise.all([asset(c, c.req.path), siteNameOf(c), wordingFor(c)]);
  const description = say("preview.site-body");
  const manifest = { ...(await file.json<object>()), description, ...(name && { name, short_name: name }) };
  const headers = {
    "Content-Type": "application/manifest+json",
    "Cache-Control": "max-age=86400",
    Vary: "Accept-Language",
  };
  return c.newResponse(JSON.stringify(manifest), 200, headers);
}

/**
 * Static files never reach the Worker, so a file asked for here is missing, and must not be answered with HTML.
 * Any other unknown path gets the page, which says so, with a 404.
 */
export async function servePage(c: Context): Promise<Response> {
  const meant = c.req.path.replace(AFTER_LINK, "") || "/";
  if (meant !== c.req.path && (meant === "/" || PAGES.test(meant)))
    return c.redirect(encodeURI(meant) + new URL(c.req.url).search);
  if (/\.\w+$/.test(c.req.path)) return c.text("There is no such file.", 404);
  const shut = await isShut(c);
  const page = await (shut ? asset(c, "/") : pageFor(c));
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" };
  return c.newResponse(page.body, shut ? 503 : PAGES.test(c.req.path) ? 200 : 404, headers);
}

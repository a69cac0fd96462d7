import { accepts } from "hono/accepts";
import { readCode } from "#lib/codes.ts";
import { PAGES } from "#lib/pages.ts";
import { isLanguage, LANGUAGE_CODES } from "#messages/languages.ts";
import { type Wording, wordingIn } from "#messages/wording.ts";
import { readSite } from "../../admin/site.ts";
import { callTable } from "../../table/call.ts";
import { TABLE_ID_LENGTH, type TableView } from "../../table/protocol.ts";
import { type Context, database } from "../context.ts";
import { unwrap } from "../errors.ts";
import { isShut } from "../middleware/restoring.ts";
import { clubPreview, tablePreview, tournamentPreview } from "./previews.ts";
import { readVisit, type Visit } from "./tables/visit.ts";

/** Chat apps take the punctuation after a link for part of it. */
const AFTER_LINK = /(?<=^\/(?:t|tournaments)\/\w{10})[.,;:!?].*$|(?!\/$)[\s\p{P}<>]+$/u;

/** The page works without these, and says for itself what is wrong. */
const siteNameOf = (c: Context): Promise<string | undefined> =>
  database(c)
    .then(async (db) => (await readSite(db)).name)
    .catch(() => undefined);

/** What the page of a table carries, to save asking. Its other pages need only what a watcher sees. */
async function findTable(c: Context): Promise<{ table: TableView; visit?: Visit } | undefined> {
  const [, code = "", rest] = /^\/t\/([^/]+)(.*)/.exec(c.req.path) ?? [];
  const id = readCode(code, TABLE_ID_LENGTH);
  if (!id) return;
  if (!rest) {
    // It is for this player alone, and not even the Back button may show it to the next.
    c.header("Cache-Control", "private, no-store");
    const visit = await readVisit(c, id, { renew: true });
    return { table: visit.table, visit };
  }
  return { table: unwrap(await callTable(c.env, id, (one) => one.view(null, true))) };
}

/** With no "<" in it, nothing that a player wrote can end the element or begin a comment. */
const carry = (visit: Visit) =>
  `<script type="application/json" id="visit">${JSON.stringify(visit).replaceAll("<", "\\u003c")}</script>`;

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
  const [found, club, tournament] = await Promise.all([
    findTable(c).catch(() => undefined),
    clubPreview(c, say).catch(() => undefined),
    tournamentPreview(c, say).catch(() => undefined),
  ]);
  const { table, visit } = found ?? {};
  const name = visit ? visit.site?.name : await siteNameOf(c);
  const tags: Record<string, string | undefined> = {
    "og:title": name,
    "og:description": say("preview.site-body"),
    "og:site_name": name,
    "og:image": new URL("/previews/parlour.jpg", c.req.url).href,
    ...club,
    ...tournament,
    ...(table && tablePreview(table, c.req.url, say)),
  };
  return new HTMLRewriter()
    .on("title", { element: (title) => void (name && title.setInnerContent(name)) })
    .on("body", { element: (body) => void (visit && body.append(carry(visit), { html: true })) })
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

/** It names the app on a home screen. Browsers ask for it with every page, so they may keep it for a week. */
export async function serveManifest(c: Context): Promise<Response> {
  const [file, name, say] = await Promise.all([asset(c, c.req.path), siteNameOf(c), wordingFor(c)]);
  const description = say("preview.site-body");
  const manifest = { ...(await file.json<object>()), description, ...(name && { name, short_name: name }) };
  const headers = {
    "Content-Type": "application/manifest+json",
    "Cache-Control": "max-age=604800",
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
  c.header("Cache-Control", "no-cache");
  const page = await (shut ? asset(c, "/") : pageFor(c));
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return c.newResponse(page.body, shut ? 503 : PAGES.test(c.req.path) ? 200 : 404, headers);
}

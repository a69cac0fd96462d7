import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { app } from "../../worker/api/app.ts";
import { client, ORIGIN, okay } from "./client.ts";
import { duel } from "./tables.ts";

const FILES = {
  page: '<title>Parlour</title><meta property="og:title" content="Parlour"><meta property="og:site_name" content="Parlour">',
  manifest: '{"name": "Parlour", "short_name": "Parlour", "start_url": "/"}',
};
const ASSETS = {
  fetch: async (url) => new Response(FILES[url.pathname.endsWith("manifest") ? "manifest" : "page"]),
};
const get = (path) => app.request(`${ORIGIN}${path}`, {}, { ...env, ASSETS });

test.each([
  ["/t/ABCDEFGH12.", "/t/ABCDEFGH12"],
  ["/t/ABCDEFGH12).", "/t/ABCDEFGH12"],
  ["/t/ABCDEFGH12%E3%80%82", "/t/ABCDEFGH12"],
  ["/t/ABCDEFGH12.Hurry", "/t/ABCDEFGH12"],
  ["/t/ABCDEFGH12/replay!", "/t/ABCDEFGH12/replay"],
  ["/t/ABCDEFGH12/review.", "/t/ABCDEFGH12/review"],
  ["/leaderboards/words-daily,?period=week", "/leaderboards/words-daily?period=week"],
  ["/%3E", "/"],
  ["/t/ABCDEFGH12/", null],
  ["//elsewhere.test.", null],
  ["/assets/gone.js", null],
])("the link %s leads to %s", async (path, meant) => {
  expect((await get(path)).headers.get("Location")).toBe(meant);
});

test.each([
  ["/t/ABCDEFGH12/review", 200],
  ["/offline/spheres/local-1/review", 200],
  ["/learn/spheres", 200],
  ["/leaderboards", 200],
  ["/leaderboards/words-daily/", 200],
  ["/learn", 404],
  ["/t/ABCDEFGH12/other", 404],
])("the page %s has status %i", async (path, status) => {
  expect((await get(path)).status).toBe(status);
});

test("the site's name is in the manifest and in a link's preview, as text", async () => {
  env.ADMIN_TOKEN = "operator";
  await okay(client("operator").patch("/admin/site", { name: "Oak & <Ash>" }));
  expect(await (await get("/manifest.webmanifest")).json()).toEqual({
    name: "Oak & <Ash>",
    short_name: "Oak & <Ash>",
    description: "A games room. Play a friend by sending a link, with no sign-up.",
    start_url: "/",
  });
  const page = await (await get(`/t/${(await duel()).id}`)).text();
  expect(page).toContain("<title>Oak &amp; &lt;Ash&gt;</title>");
  expect(page).toContain('"og:site_name" content="Oak &#38; &#60;Ash&#62;"');
});

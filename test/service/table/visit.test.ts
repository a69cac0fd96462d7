import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { app } from "../../../worker/api/app.ts";
import { client, newPlayer, ORIGIN, okay, refusal } from "../client.ts";
import { duel, ME, OPEN, runAlarm, travel } from "../tables.ts";

const ASSETS = { fetch: async () => new Response("<head></head><body></body>") };

async function pageAt(path, player?) {
  const headers = player ? { Cookie: `parlour=${player.token}` } : {};
  const response = await app.request(`${ORIGIN}${path}`, { headers }, { ...env, ASSETS });
  const html = await response.text();
  const visit = JSON.parse(/id="visit">(.*?)<\/script/is.exec(html)?.[1] ?? "null");
  return { html, visit, status: response.status, caching: response.headers.get("Cache-Control") };
}

test("a table's page renews the cookie, and a visit that may answer after a change of player does not", async () => {
  const { id, ann } = await duel();
  const cookieFrom = async (path) => {
    const headers = { Cookie: `parlour=${ann.token}` };
    return (await app.request(`${ORIGIN}${path}`, { headers }, { ...env, ASSETS })).headers.get("Set-Cookie");
  };
  expect(await cookieFrom(`/t/${id}`)).toContain(ann.token);
  expect(await cookieFrom(`/api/tables/${id}/visit`)).toBeNull();
});

test("a visit gives a player the table, the chat and their other tables, and a stranger only the table", async () => {
  const { id, ann, bo } = await duel();
  const other = await ann.create();
  await okay(bo.post(`/tables/${id}/chat`, { text: "Good luck" }));
  const visit = await okay(ann.get(`/tables/${id}/visit`));
  expect(visit).toMatchObject({ player: { id: ann.id }, hidden: false, site: { name: "Parlour" } });
  expect(visit.table.you).toContain(0);
  expect(visit.table.messages.map(({ text }) => text)).toEqual(["Good luck"]);
  expect(visit.tables.map((table) => table.id).sort()).toEqual([id, other.id].sort());

  for (const stranger of [client(), await newPlayer()]) {
    const { table, tables } = await okay(stranger.get(`/tables/${id}/visit`));
    expect([table.id, table.you, table.messages, table.moves, tables]).toEqual([
      id,
      [],
      undefined,
      undefined,
      [],
    ]);
  }
  expect(await refusal(ann.get("/tables/0000000000/visit"))).toBe("404 no-such-table");
});

test("a visit lists a finished table only until its end has been seen", async () => {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  const [{ id }, other] = [await ann.create({ game: "pool", seats: [ME, OPEN] }), await ann.create()];
  await okay(bo.join(id));
  await okay(bo.post(`/tables/${id}/resign`));
  await okay(ann.post(`/tables/${other.id}/resign`));
  await Promise.all([id, other.id].map(runAlarm));
  const listed = async () => (await okay(ann.get(`/tables/${id}/visit`))).tables;
  expect(await listed()).toMatchObject([{ id, status: "finished", unseen: true }]);
  await okay(ann.post(`/tables/${id}/seen`));
  expect(await listed()).toEqual([]);
});

test("a visit brings the entries that were missed, and the last eight in any case", async () => {
  const ann = await newPlayer();
  const { id } = await ann.create({ seats: [ME, ME, ME, ME] });
  for (let n = 0; n < 70; n++) {
    travel(1000);
    await okay(ann.move(id, { type: "flip" }));
  }
  const spanAfter = async (after) => {
    const { moves } = (await okay(ann.get(`/tables/${id}/visit?after=${after}`))).table;
    return [moves[0].n, moves.length];
  };
  expect(await Promise.all([0, 30, 70, 900].map(spanAfter))).toEqual([
    [11, 60],
    [31, 40],
    [63, 8],
    [63, 8],
  ]);
});

describe("a table's page", () => {
  test("carries the visit of whoever asks, and may not be stored", async () => {
    const { id, ann, bo } = await duel();
    for (const player of [ann, bo, undefined]) {
      const { visit, caching } = await pageAt(`/t/${id}`, player);
      expect([visit.player?.id, visit.table.id, caching]).toEqual([player?.id, id, "private, no-store"]);
    }
  });

  test("keeps what players wrote as text", async () => {
    const { id, ann, bo } = await duel();
    const text = "</script><!--<script>alert(1)</SCRIPT > &lt; $& \\u003c";
    await okay(bo.post(`/tables/${id}/chat`, { text }));
    const { html, visit } = await pageAt(`/t/${id}`, ann);
    expect(visit.table.messages[0].text).toBe(text);
    expect(html.match(/<[/!]?\w*/g)).toEqual(["<head", "</head", "<body", "<script", "</script", "</body"]);
  });

  test("carries nothing for its replay or its big screen, or if there is no table", async () => {
    const { id, ann } = await duel();
    for (const path of [`/t/${id}/replay`, `/t/${id}/screen`])
      expect(await pageAt(path, ann)).toMatchObject({ visit: null, status: 200, caching: "no-cache" });
    // It has renewed her cookie.
    expect(await pageAt("/t/0000000000", ann)).toMatchObject({ visit: null, caching: "private, no-store" });
  });
});

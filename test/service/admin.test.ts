import { env } from "cloudflare:workers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { dayOf } from "#lib/time.ts";
import { atomically, openDatabase } from "../../worker/db/database.ts";
import { postScore } from "../../worker/leaderboards/posting.ts";
import { client, newPlayer, okay, refusal, request, stranger } from "./client.ts";
import { duel, playOut, runAlarm } from "./tables.ts";

const TOKEN = "the operator's token";
const BOARD = "spheres-solo";
const operator = client(TOKEN);

beforeEach(() => {
  env.ADMIN_TOKEN = TOKEN;
});
afterEach(() => vi.restoreAllMocks());

async function score(player, value) {
  const db = await openDatabase(env.DB);
  await atomically(
    db,
    postScore(db, {
      playerId: player.id,
      board: BOARD,
      tableId: `T${value}`,
      value,
      tiebreak: 0,
      at: Date.now(),
      day: dayOf(Date.now()),
      opensAt: 0,
    }),
  );
}
const values = async () =>
  (await okay(stranger.get(`/leaderboards/${BOARD}`))).entries.map(({ value }) => value);
const lastAction = async () => (await okay(operator.get("/admin/overview"))).log[0];

describe("every operator's route", () => {
  async function callEach(token) {
    const { paths } = await okay(stranger.get("/openapi.json"));
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, { tags }]) =>
        tags?.includes("Operator") ? [[method, path]] : [],
      ),
    );
    expect(routes.length).toBeGreaterThanOrEqual(15);
    const call = ([method, path]) =>
      refusal(request(method.toUpperCase(), path.replace(/\{\w+\}/g, BOARD), { token }));
    return new Set(await Promise.all(routes.map(call)));
  }

  test("refuses strangers", async () => expect(await callEach()).toEqual(new Set(["401 no-identity"])));
  test("refuses players", async () =>
    expect(await callEach((await newPlayer()).token)).toEqual(new Set(["403 not-allowed"])));

  test("is off where there is no token", async () => {
    env.ADMIN_TOKEN = "";
    expect(await callEach("anything")).toEqual(new Set(["404 not-found"]));
  });
});

test("after ten wrong tokens even the right one must wait, from that address only", async () => {
  const tryToken = async (token) =>
    (await request("GET", "/api/admin/overview", { token, headers: { "CF-Connecting-IP": "198.51.100.3" } }))
      .status;
  for (let i = 0; i < 12; i++) expect(await tryToken(TOKEN)).toBe(200);
  for (let i = 0; i < 10; i++) expect(await tryToken(`${TOKEN}${i}`)).toBe(403);
  expect([await tryToken("wrong"), await tryToken(TOKEN)]).toEqual([429, 429]);
  await okay(operator.get("/admin/overview"));
});

test("a player is found by part of a name or by tag, with wildcards as plain text, and renamed at their tables", async () => {
  const { id, ann } = await duel({}, [await newPlayer("Wilhelmina 100%")]);
  const find = async (search) =>
    (await okay(operator.get(`/admin/players?search=${encodeURIComponent(search)}`))).players.map(
      (player) => player.id,
    );
  for (const search of ["HELMI", "%", `#${ann.id.slice(0, 6).toLowerCase()}`])
    expect(await find(search)).toEqual([ann.id]);
  await okay(operator.patch(`/admin/players/${ann.id}`, { name: "Billie" }));
  expect((await stranger.table(id)).seats[0].name).toBe("Billie");
  expect(await lastAction()).toMatchObject({ action: "Renamed a player", subject: ann.id });
  expect(await refusal(operator.patch("/admin/players/nobody", { banned: true }))).toBe("404 not-found");
});

test("a ban ends a player's sockets, games and entries, but not their right to their data; lifting it brings the entries back", async () => {
  const { id, ann } = await duel();
  await score(ann, 40);
  const socket = await ann.socket(id);
  await okay(operator.patch(`/admin/players/${ann.id}`, { banned: true }));
  await expect.poll(() => socket.closedWith).toBe(1012);
  expect(await refusal(ann.post("/tables", { game: "spheres" }))).toBe("403 banned");
  expect([(await ann.table(id)).seats[0].resigned, await values()]).toEqual([true, []]);
  await okay(ann.get("/me/export"));
  await okay(operator.patch(`/admin/players/${ann.id}`, { banned: false }));
  expect(await values()).toEqual([40]);
  await ann.delete("/me");
});

test("sign-in links are issued for one player, or for all a page at a time, and work once", async () => {
  const players = await Promise.all(Array.from({ length: 101 }, () => newPlayer()));
  const first = await okay(operator.post("/admin/sign-in-links", {}));
  const second = await okay(operator.post("/admin/sign-in-links", { cursor: first.cursor }));
  expect([...first.links, ...second.links].map(({ player }) => player.id)).toEqual(
    expect.arrayContaining(players.map(({ id }) => id)),
  );
  const [{ code }] = (await okay(operator.post("/admin/sign-in-links", { playerId: players[0].id }))).links;
  expect((await okay(stranger.post("/devices", { code }))).player.id).toBe(players[0].id);
  expect(await refusal(stranger.post("/devices", { code }))).toBe("403 code-used");
});

test("a removed score gives way to the next best, and neither it nor a reset board comes back when delivered again", async () => {
  const ann = await newPlayer();
  for (const value of [50, 70]) await score(ann, value);
  expect((await operator.delete(`/admin/leaderboards/${BOARD}/entries/${ann.id}`)).status).toBe(204);
  await score(ann, 70);
  expect(await values()).toEqual([50]);
  await operator.delete(`/admin/leaderboards/${BOARD}`);
  await score(ann, 50);
  expect(await values()).toEqual([]);
});

test("names stay text in the CSV", async () => {
  await operator.delete(`/admin/leaderboards/${BOARD}`);
  const names = ["=1+1", "@Ann", "-2", "007", 'Say "hi", Bo', "a;=1+1", "Zoë"];
  for (const [i, name] of names.entries()) await score(await newPlayer(name), 99 - i);
  const { text, headers } = await operator.get(`/admin/leaderboards/${BOARD}/csv`);
  expect(headers.get("Content-Type")).toBe("text/csv; charset=utf-8");
  const cells = text
    .trim()
    .split("\r\n")
    .slice(1)
    .map((line) => /^\d+,("(?:[^"]|"")*"),/.exec(line)[1]);
  expect(cells).toEqual([`"'=1+1"`, `"'@Ann"`, `"'-2"`, `"'007"`, `"Say ""hi"", Bo"`, `"a;'=1+1"`, `"Zoë"`]);
});

test("words are added, deleted and put back", async () => {
  await operator.patch("/admin/words", { add: ["zzyzx", "yeet"], delete: ["tree"] });
  await operator.patch("/admin/words", { reset: ["yeet"] });
  expect(await okay(operator.get("/admin/words"))).toEqual({ added: ["zzyzx"], deleted: ["tree"] });
  for (const word of ["it's", "qat", "Tree", "at"])
    expect(await refusal(operator.patch("/admin/words", { add: [word] })), word).toBe("400 invalid");
});

test("a closed site takes new players only by the link of a table in play", async () => {
  const { id, ann, bo } = await duel({ options: { turns: 1 } });
  await okay(operator.patch("/admin/site", { name: "The Snug", closed: true }));
  expect(await okay(stranger.get("/site"))).toEqual({ name: "The Snug", closed: true, lobby: true });
  const signUp = (table) => refusal(stranger.post("/players", { name: "Cy", table }));
  expect([await signUp(), await signUp("0000000000"), await signUp(id)]).toEqual([
    "403 site-closed",
    "403 site-closed",
    "201 undefined",
  ]);
  await playOut(id, [ann, bo]);
  expect(await signUp(id)).toBe("403 site-closed");
  await okay(operator.patch("/admin/site", { closed: false }));
});

test("today's players, tables and moves are counted", async () => {
  const today = async () => (await okay(operator.get("/admin/overview"))).days[0];
  const before = await today();
  const { id, ann, bo } = await duel({ options: { turns: 4 } });
  await playOut(id, [ann, bo]);
  await runAlarm(id);
  expect(await today()).toMatchObject({
    players: before.players + 2,
    tables: before.tables + 1,
    moves: before.moves + 16,
  });
});

describe("running", () => {
  test("each request is logged as JSON with its id, and with no token or table id", async () => {
    const { id, ann } = await duel();
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    const { headers } = await ann.get(`/tables/${id}`);
    const [line] = log.mock.calls.at(-1);
    expect(JSON.parse(line)).toEqual({
      level: "info",
      event: "request",
      request: headers.get("X-Request-Id"),
      method: "GET",
      route: "/api/tables/:id",
      status: 200,
      ms: expect.any(Number),
    });
  });

  test("a spent quota says so, and when it resets", async () => {
    const ann = await newPlayer();
    const spent = new Error("D1_ERROR: Your account has exceeded D1's free tier daily row read limit.");
    vi.spyOn(Object.getPrototypeOf(env.DB.prepare("SELECT 1")), "raw").mockRejectedValue(spent);
    const answer = await ann.get("/me");
    expect([await refusal(answer), answer.body.error.message]).toEqual([
      "503 quota",
      expect.stringContaining("00:00 UTC"),
    ]);
    const resetsAt = Date.now() + 1000 * Number(answer.headers.get("Retry-After"));
    expect(Math.abs(resetsAt - Math.round(resetsAt / 86_400_000) * 86_400_000)).toBeLessThan(5000);
  });
});

test("players are listed a page at a time, each once, and found whatever the case of their accents", async () => {
  const made = await Promise.all(Array.from({ length: 53 }, (_, i) => newPlayer(`ÉLODIE Ørn ${i}`)));
  const search = `/admin/players?search=${encodeURIComponent("élodie øRN")}`;
  const first = await okay(operator.get(search));
  const second = await okay(operator.get(`${search}&cursor=${first.cursor}`));
  expect([first.players.length, second.cursor]).toEqual([50, null]);
  const ids = (players) => players.map(({ id }) => id).sort();
  expect(ids([...first.players, ...second.players])).toEqual(ids(made));
});

test("the log names its players as they now are, and not once they have gone", async () => {
  const ann = await newPlayer("Ann");
  await okay(operator.patch(`/admin/players/${ann.id}`, { name: "Annie" }));
  const nameInLog = async () => (await okay(operator.get("/admin/overview"))).names[ann.id];
  expect(await nameInLog()).toBe("Annie");
  await okay(ann.delete("/me"));
  expect(await nameInLog()).toBe(null);
});

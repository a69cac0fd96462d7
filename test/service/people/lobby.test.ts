import { env } from "cloudflare:workers";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../../worker/db/database.ts";
import { client, newPlayer, okay, stranger } from "../client.ts";
import { ban, ME, runAlarm } from "../tables.ts";
import { clubOf, why } from "./club-steps.ts";

beforeEach(async () => {
  await openDatabase(env.DB);
  await env.DB.prepare("DELETE FROM listings").run();
});

const lobbyOf = async (viewer) => (await okay(viewer.get("/lobby"))).tables.map(({ id }) => id);
const match = (player, game = "pool") => okay(player.post("/lobby/match", { game }));
const list = async (host, request = {}) => (await host.create({ game: "pool", listed: true, ...request })).id;

async function setSite(change) {
  env.ADMIN_TOKEN = "operator";
  const set = (to) => okay(client("operator").patch("/admin/site", to));
  await set(change);
  onTestFinished(() => set({ closed: false, lobby: true }));
}

test("twenty who ask at once to play anyone make ten full tables", async () => {
  const players = await Promise.all(Array.from({ length: 20 }, () => newPlayer()));
  const tables = await Promise.all(players.map((player) => match(player)));
  const ids = [...new Set(tables.map(({ id }) => id))];
  const seated = await Promise.all(
    ids.map(async (id) => (await stranger.table(id)).seats.map(({ playerId }) => playerId)),
  );
  expect([ids.length, seated.flat().sort()]).toEqual([10, players.map(({ id }) => id).sort()]);
  expect(await lobbyOf(stranger)).toEqual([]);
});

test.each(["spheres", "pool", "words", "hopper"])(
  "asking twice for %s lists one table, for two",
  async (game) => {
    const [ann, bo] = [await newPlayer("Ann"), await newPlayer()];
    const [first, second] = await Promise.all([match(ann, game), match(ann, game)]);
    expect((await okay(bo.get("/lobby"))).tables).toMatchObject([
      { id: second.id, game, host: { id: ann.id, name: "Ann" } },
    ]);
    const joined = await match(bo, game);
    expect([joined.id, joined.seats.some(({ kind }) => kind === "open"), await lobbyOf(bo)]).toEqual([
      first.id,
      false,
      [],
    ]);
  },
);

test("the longest-waiting seat is taken, unless either has blocked the other", async () => {
  const [ann, bo, cy, di, you] = await Promise.all(Array.from({ length: 5 }, () => newPlayer()));
  await Promise.all([okay(ann.put(`/me/blocks/${you.id}`)), okay(you.put(`/me/blocks/${bo.id}`))]);
  const ids = [];
  for (const host of [ann, bo, cy, di]) ids.push(await list(host));
  expect([await lobbyOf(stranger), await lobbyOf(you)]).toEqual([ids, ids.slice(2)]);
  expect((await match(you)).id).toBe(ids[2]);
});

test.each([
  ["cancels", (host, id) => okay(host.delete(`/tables/${id}`))],
  ["takes it off", (host, id) => okay(host.put(`/tables/${id}/listing`, { listed: false }))],
  [
    "gives the seat to the computer",
    (host, id) => okay(host.put(`/tables/${id}/seats/1`, { kind: "bot", level: 1 })),
  ],
  ["is banned", ban],
  ["deletes themselves", (host) => okay(host.delete("/me"))],
])("a table leaves the lobby when its host %s", async (_, act) => {
  const host = await newPlayer();
  const id = await list(host);
  expect(await lobbyOf(stranger)).toEqual([id]);
  await act(host, id);
  expect(await env.DB.prepare("SELECT * FROM listings").first()).toBe(null);
});

test("a table listed for a club is shown there alone, and only by a member", async () => {
  const { club, people, path } = await clubOf("Ann", "Bo");
  const [ann, bo] = people;
  const seatsShown = async () => (await okay(bo.get(`${path}/page`))).openSeats.map(({ id }) => id);
  const id = await list(ann);
  expect(await why(bo.put(`/tables/${id}/listing`, { listed: false }))).toBe("403 lobby.host-lists");
  await okay(ann.put(`/tables/${id}/listing`, { listed: true, club: club.id }));
  expect([await lobbyOf(bo), await seatsShown()]).toEqual([[], [id]]);
  expect(JSON.stringify(await stranger.table(id))).not.toContain(club.id);
  expect(await why((await newPlayer()).post("/tables", { game: "pool", club: club.id }))).toBe(
    "404 club.no-club",
  );
  await okay(bo.delete(`${path}/members/${bo.id}`));
  await okay(bo.post("/clubs/join", { invite: club.invite }));
  await okay(ann.delete(`${path}/members/${ann.id}`));
  await okay(ann.patch("/me", { name: "Annie" }));
  expect(await seatsShown()).toEqual([]);
});

test("a table with no open seat, and a ninth, cannot be listed", async () => {
  const ann = await newPlayer();
  expect(await why(ann.post("/tables", { game: "pool", seats: [ME, ME], listed: true }))).toBe(
    "400 lobby.no-open-seat",
  );
  for (let n = 0; n < 8; n++) await list(ann);
  expect(await why(ann.post("/tables", { game: "pool", listed: true }))).toBe("429 lobby.too-many-listed");
});

test("a closed site shows its lobby only to its players, since a table's link lets anyone in", async () => {
  const ann = await newPlayer();
  const id = await list(ann);
  await setSite({ closed: true });
  expect([await lobbyOf(stranger), (await okay(stranger.get("/home"))).lobby, await lobbyOf(ann)]).toEqual([
    [],
    [],
    [id],
  ]);
});

test("the operator can switch the lobby off, and clubs keep their own", async () => {
  const { club, people } = await clubOf("Ann");
  const [ann] = people;
  await list(ann);
  await setSite({ lobby: false });
  const asked = [
    ann.post("/lobby/match", { game: "pool" }),
    ann.post("/tables", { game: "pool", listed: true }),
  ];
  expect([await lobbyOf(ann), ...(await Promise.all(asked.map(why)))]).toEqual([
    [],
    "403 lobby.off",
    "403 lobby.off",
  ]);
  await list(ann, { club: club.id });
});

test("strangers chat only while both have it on, in a rematch too", async () => {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  await match(ann);
  const { id } = await match(bo);
  const say = (who, at = id) => why(who.post(`/tables/${at}/chat`, { text: "Hello" }));
  const turn = (who, on) => okay(who.put(`/tables/${id}/chat`, { on }));
  const heard = async (who) => (await okay(who.get(`/tables/${id}/chat`))).messages.length;
  await turn(ann, true);
  expect([await say(ann), await say(bo)]).toEqual(["403 table.chat-off", "403 table.chat-off"]);
  expect((await turn(bo, true)).chatConsent).toEqual({ you: true, others: true });
  expect([await say(ann), await heard(bo)]).toEqual(["200 undefined", 1]);
  expect(await turn(bo, false)).toMatchObject({ chat: 0, unread: 0 });
  expect([await say(ann), await heard(bo)]).toEqual(["403 table.chat-off", 0]);
  await okay(bo.post(`/tables/${id}/resign`, {}));
  expect(await say(ann, (await okay(ann.post(`/tables/${id}/rematch`, {}))).id)).toBe("403 table.chat-off");
});

test("Home has the site, the player, their clubs, the lobby and the day's best", async () => {
  const [ann] = (await clubOf("Ann")).people;
  const listed = await list(ann);
  const { id } = await ann.create({ game: "words", options: { daily: true } });
  for (const type of ["start", "stop"]) await okay(ann.move(id, { type }));
  await runAlarm(id);
  const home = await okay(ann.get("/home"));
  expect(home).toMatchObject({
    site: { name: "Parlour" },
    player: { name: "Ann" },
    clubs: [{ name: "The Oaks" }],
    lobby: [{ id: listed }],
    leaders: [{ board: "words-daily", player: { name: "Ann" } }],
  });
  expect(JSON.stringify(await okay((await newPlayer("Bo")).get("/home")))).not.toContain(id);
});

// Sign-outs, bans and deletions, against sockets that are open and requests that are under way.
import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { LIMITS } from "#lib/limits.ts";
import { client, newPlayer, ORIGIN, okay, refusal, request, stranger } from "../client.ts";
import { ban, duel, evict, ME, OPEN, playOut, stubOf } from "../tables.ts";

const codeOf = async (player) => (await okay(player.post("/me/device-links"))).code;
const ownDeviceId = async (player) =>
  (await okay(player.get("/me/devices"))).devices.find(({ current }) => current).id;
const signOut = async (player) => okay(player.delete(`/me/devices/${await ownDeviceId(player)}`));

/** A socket whose client never answers a Close frame. */
async function stubbornSocket(player, id) {
  const headers = { Upgrade: "websocket" };
  const { webSocket } = await request("GET", `/api/tables/${id}/socket`, { token: player.token, headers });
  const socket = { heard: 0, closed: false, send: (message) => webSocket.send(JSON.stringify(message)) };
  webSocket.addEventListener("message", () => void socket.heard++);
  webSocket.addEventListener("close", () => {
    socket.closed = true;
  });
  webSocket.accept({ allowHalfOpen: true });
  await expect.poll(() => socket.heard).toBe(1);
  return socket;
}

describe("a socket that ignores its Close frame", () => {
  async function expectShutOut(socket, id, bo) {
    await expect.poll(() => socket.closed).toBe(true);
    const { heard } = socket;
    socket.send({ type: "move", id: "late", move: { square: 0 } });
    await scheduler.wait(100);
    await okay(bo.post(`/tables/${id}/chat`, { text: "Still there?" }));
    expect([(await bo.table(id)).moved, socket.heard]).toEqual([[], heard]);
  }

  test.for([
    ["a sign-out", signOut],
    ["a ban", ban],
    ["a deletion", (player) => okay(player.delete("/me"))],
  ])("neither moves nor hears after %s", async ([, end]) => {
    const { id, ann, bo } = await duel();
    const socket = await stubbornSocket(ann, id);
    await end(ann);
    await expectShutOut(socket, id, bo);
  });

  test("nor once the table has slept", async () => {
    const { id, ann, bo } = await duel();
    const socket = await stubbornSocket(ann, id);
    await evict(id);
    await signOut(ann);
    await evict(id);
    await expectShutOut(socket, id, bo);
  });

  test("nor after it was closed for being one too many", async () => {
    const { id, ann, bo } = await duel();
    const socket = await stubbornSocket(ann, id);
    await scheduler.wait(5);
    for (let i = 0; i < LIMITS.socketsEach; i++) await ann.socket(id);
    await expectShutOut(socket, id, bo);
  });
});

test("a socket that reaches the table just after its device's sign-out is closed", async () => {
  const { id, ann } = await duel();
  const caller = { playerId: ann.id, deviceId: await ownDeviceId(ann), address: "192.0.2.1" };
  await signOut(ann);
  const { webSocket } = await stubOf(id).fetch(ORIGIN, {
    headers: { Upgrade: "websocket", Caller: JSON.stringify(caller) },
  });
  const closed = new Promise((resolve) => webSocket.addEventListener("close", ({ code }) => resolve(code)));
  webSocket.accept();
  expect(await closed).toBe(1012);
});

describe("a browser that has signed in twice as one player", () => {
  async function signInTwice(extra) {
    const jar = new Map();
    async function browse(method, path, body) {
      const headers = { ...extra, Cookie: [...jar].map((pair) => pair.join("=")).join("; ") };
      const answer = await request(method, `/api${path}`, { body, headers });
      for (const cookie of answer.headers.getSetCookie()) jar.set(...cookie.split(";")[0].split("="));
      return answer;
    }
    const ann = await newPlayer("Ann");
    await okay(browse("POST", "/players", { name: "Kid" }));
    const tokens = [];
    for (let twice = 0; twice < 2; twice++)
      tokens.push((await okay(browse("POST", "/devices", { code: await codeOf(ann) }))).token);
    const { devices } = await okay(browse("GET", "/me/devices"));
    async function expectSignedOut() {
      expect((await okay(browse("GET", "/browser/players"))).players).toMatchObject([{ name: "Kid" }]);
      for (const token of tokens) expect(await refusal(client(token).get("/me"))).toBe("401 no-identity");
      expect((await okay(ann.get("/me/devices"))).devices).toHaveLength(1);
    }
    return { ann, browse, path: `/me/devices/${devices.find(({ current }) => current).id}`, expectSignedOut };
  }

  test("loses both tokens when it signs out, even if they are listed as two devices", async () => {
    const { browse, path, expectSignedOut } = await signInTwice({});
    await okay(browse("DELETE", path));
    await expectSignedOut();
  });

  test("loses both when another device signs it out", async () => {
    const { ann, path, expectSignedOut } = await signInTwice({ Origin: ORIGIN });
    expect((await okay(ann.get("/me/devices"))).devices).toHaveLength(2);
    await okay(ann.delete(path));
    await expectSignedOut();
  });
});

/** As if the table had not yet been told. */
const banUnheard = (player) =>
  env.DB.prepare("UPDATE players SET banned = 1 WHERE id = ?").bind(player.id).run();
const deleteUnheard = (player) => env.DB.prepare("DELETE FROM players WHERE id = ?").bind(player.id).run();

describe.for([
  ["banned", ban],
  ["banned, before the table has heard", banUnheard],
  ["deleted, before the table has heard", deleteUnheard],
])("a player who is %s", ([, remove]) => {
  test("is not seated in a rematch", async () => {
    const { id, ann, bo } = await duel({ options: { turns: 1 } });
    await playOut(id, [ann, bo]);
    await remove(bo);
    const { seats } = await okay(ann.post(`/tables/${id}/rematch`));
    expect(seats.map(({ kind }) => kind)).toEqual(["player", "open", "player", "open"]);
  });

  test("cannot have a claim approved", async () => {
    const { id, ann } = await duel();
    const claimant = await newPlayer();
    await okay(claimant.post(`/tables/${id}/claims`, { seat: 1 }));
    await remove(claimant);
    expect(await refusal(ann.put(`/tables/${id}/claims/${claimant.id}`, { approve: true }))).toBe(
      "404 not-found",
    );
  });
});

describe.for([
  ["deletion", (player) => player.delete("/me"), { playerId: null, resigned: true }],
  ["rename", (player) => player.patch("/me", { name: "Zed" }), { name: "Zed" }],
  ["ban", ban, { resigned: true }],
])("a %s", ([, change, seat]) => {
  test("sent together with new tables, joins and rematches reaches them all", async () => {
    const [ann, zebedee] = [await newPlayer("Ann"), await newPlayer("Zebedee")];
    const open = await Promise.all(Array.from({ length: 6 }, () => ann.create({ game: "pool" })));
    const over = await Promise.all(Array.from({ length: 6 }, () => zebedee.create({ game: "pool" })));
    for (const { id } of over) {
      await okay(ann.join(id));
      await okay(ann.post(`/tables/${id}/resign`));
    }
    const [, ...answers] = await Promise.all([
      change(zebedee),
      ...open.map(({ id }) => zebedee.join(id)),
      ...open.map(() => zebedee.post("/tables", { game: "pool" })),
      ...over.map(({ id }) => ann.post(`/tables/${id}/rematch`)),
    ]);
    const ids = answers.flatMap(({ body }) => body.id ?? []);
    expect(ids.length).toBeGreaterThanOrEqual(6);
    for (const id of ids) {
      const theirs = (await stranger.table(id)).seats.find(
        ({ kind, name }) => kind === "player" && name !== "Ann",
      );
      expect(theirs ?? seat).toMatchObject(seat);
    }
  });

  test("reaches a table that was joined by a request which it overtook", async () => {
    const [ann, zebedee] = [await newPlayer("Ann"), await newPlayer("Zebedee")];
    const { id } = await ann.create({ game: "pool", seats: [ME, OPEN] });
    const identity = { id: zebedee.id, name: "Zebedee", deviceId: await ownDeviceId(zebedee) };
    await change(zebedee);
    await runInDurableObject(stubOf(id), (table) => table.join(identity, {}, "192.0.2.1"));
    expect((await stranger.table(id)).seats[1]).toMatchObject(seat);
    expect((await okay(ann.get("/me/tables"))).tables[0].seats[1]).toMatchObject(seat);
  });
});

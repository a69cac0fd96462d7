import { expect, test } from "vitest";
import { newPlayer, okay, refusal, request, stranger } from "../client.ts";
import { breakD1, duel, evict, runAlarm } from "../tables.ts";

test("each socket is sent its own view on connecting and after a move, and only the sender an ack", async () => {
  const { id, ann, bo } = await duel();
  const [hers, his, watcher] = await Promise.all([ann, bo, stranger].map((player) => player.socket(id)));
  expect([hers, his, watcher].map(({ messages }) => messages[0].table.you)).toEqual([[0, 2], [1, 3], []]);
  expect(await hers.move({ square: 6 }, { id: "m" })).toMatchObject({
    type: "table",
    ack: "m",
    table: { version: 1 },
  });
  for (const socket of [his, watcher]) {
    const message = await socket.heard(({ table }) => table.version === 1);
    expect(message).toMatchObject({
      moves: [{ n: 3, seat: 0, move: { square: 6 } }],
      table: { state: { board: { 6: 0 } } },
    });
    expect(message).not.toHaveProperty("ack");
  }
});

test("a move repeated on a socket, or over HTTP, is acknowledged and counts once", async () => {
  const { id, ann } = await duel();
  const socket = await ann.socket(id);
  await socket.move({ square: 6 }, { id: "m" });
  expect(await socket.move({ square: 6 }, { id: "m" })).toMatchObject({ ack: "m", table: { version: 1 } });
  expect((await okay(ann.move(id, { square: 6 }, { id: "m" }))).version).toBe(1);
});

test("a refusal carries the whole table, so that nobody is left waiting on a stale one", async () => {
  const { id, ann, bo } = await duel();
  const socket = await bo.socket(id);
  await okay(ann.move(id, { square: 0 }));
  expect(await socket.move({ square: 1 }, { id: "m", version: 0 })).toMatchObject({
    type: "refused",
    id: "m",
    error: { code: "stale-version" },
    table: { version: 1, waitingOn: [1], you: [1, 3] },
  });
});

test.each([
  ["text that is not JSON", "{", "malformed", null],
  ["null", "null", "invalid", null],
  ["an unknown type", { type: "cheat", id: "m" }, "invalid", "m"],
  ["an unknown field", { type: "move", id: "m", move: { square: 0 }, score: 1 }, "unknown-field", "m"],
  ["too many bytes", { type: "move", id: "m", move: "é".repeat(33_000) }, "too-large", null],
])("%s is refused, and the socket plays on", async (_, message, code, messageId) => {
  const { id, ann } = await duel();
  const socket = await ann.socket(id);
  socket.send(message);
  expect(await socket.heard(({ type }) => type === "refused")).toMatchObject({
    id: messageId,
    error: { code },
  });
  expect((await socket.move({ square: 0 })).table.version).toBe(1);
});

test("a watcher's move is refused", async () => {
  const { id } = await duel();
  expect((await (await stranger.socket(id)).move({ square: 0 })).error.code).toBe("no-identity");
  expect((await (await (await newPlayer()).socket(id)).move({ square: 0 })).error.code).toBe("not-allowed");
});

test("sockets outlast hibernation, and ping is answered", async () => {
  const { id, ann, bo } = await duel();
  const [hers, his] = [await ann.socket(id), await bo.socket(id)];
  await evict(id);
  hers.send("ping");
  await hers.heard((message) => message === "pong");
  expect((await hers.move({ square: 0 })).table.you).toEqual([0, 2]);
  await his.heard(({ table }) => table.version === 1);
});

test("a flood of moves is limited, and the other player is not", async () => {
  const { id, ann, bo } = await duel();
  const socket = await bo.socket(id);
  for (let i = 0; i < 200; i++) socket.send({ type: "move", id: `${i}`, move: { square: 0 } });
  await socket.heard((message) => message.id === "199");
  const codes = socket.messages.slice(1).map(({ error }) => error.code);
  expect(codes.slice(0, 100)).toEqual(Array(100).fill("not-your-turn"));
  expect(codes).toContain("rate-limit");
  await okay(ann.move(id, { square: 0 }));
});

test("the hundred-and-first watcher is refused, but never a player; a player's ninth socket ends their first", async () => {
  const { id, ann } = await duel();
  await Promise.all(Array.from({ length: 100 }, () => stranger.socket(id)));
  expect(
    await refusal(request("GET", `/api/tables/${id}/socket`, { headers: { Upgrade: "websocket" } })),
  ).toBe("429 rate-limit");
  const sockets = [];
  for (let i = 0; i < 9; i++) sockets.push(await ann.socket(id));
  await expect
    .poll(() => sockets.map(({ closedWith }) => closedWith))
    .toEqual([1008, ...Array(8).fill(null)]);
});

test("while D1 is down sockets play on and HTTP answers 503, and afterwards the inbox catches up", async () => {
  const { id, ann, bo } = await duel();
  const socket = await ann.socket(id);
  const mend = await breakD1("devices", "tables");
  expect((await socket.move({ square: 0 })).table.version).toBe(1);
  expect(await refusal(bo.move(id, { square: 1 }))).toBe("503 unavailable");
  await runAlarm(id);
  await mend();
  await runAlarm(id);
  expect((await okay(bo.get("/me/tables"))).tables).toMatchObject([{ id, yourTurn: true }]);
});

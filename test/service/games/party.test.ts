import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { findPath } from "#games/words/board.ts";
import { words } from "#games/words/rules.ts";
import { applyPatch } from "#lib/patch.ts";
import { newPlayer, okay, stranger } from "../client.ts";
import { travel } from "../tables.ts";

const BOARD = "qaicdrneetasnnil";
const PARTY = { pace: "live", rounds: 2, uniqueBonus: true, board: BOARD };
const word = (text) => ({ type: "word", path: findPath(BOARD, text) });

beforeEach(() => Object.assign(env, { RATE_LIMITS: "off" }));

async function party() {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  const { id } = await ann.create({ game: "words", options: PARTY });
  await okay(bo.join(id));
  return { id, ann, bo };
}

async function start(host, id) {
  await okay(host.move(id, { type: "start" }));
  travel(3000);
}

test("only the host's key shows a screen the board, it takes no seat, and it can be taken back", async () => {
  const { id, ann, bo } = await party();
  expect([
    (await bo.post(`/tables/${id}/screen`)).status,
    (await bo.delete(`/tables/${id}/screen`)).status,
  ]).toEqual([403, 403]);
  const { key } = await okay(ann.post(`/tables/${id}/screen`));
  const on = (given, viewer = stranger) => okay(viewer.get(`/tables/${id}?screen=${given}`));
  expect((await on(key)).state.board).toBe(null);
  await start(ann, id);
  expect(await on(key, ann)).toMatchObject({ you: [], bigScreen: true, state: { board: { length: 16 } } });
  for (const table of [await on(""), await on("0000000000"), await stranger.table(id)])
    expect(table.state.board).toBe(null);
  for (const path of [`/tables/${id}`, "/me/export"]) expect((await bo.get(path)).text).not.toContain(key);
  await okay(ann.delete(`/tables/${id}/screen`));
  expect((await on(key)).state.board).toBe(null);

  const ownTime = await ann.create({ game: "words" });
  expect((await ann.post(`/tables/${ownTime.id}/screen`)).status).toBe(403);
});

test("the host begins the next round, which seats everyone, keeps the totals and the screen, and verifies", async () => {
  const { id, ann, bo } = await party();
  const { key } = await okay(ann.post(`/tables/${id}/screen`));
  await start(ann, id);
  await okay(bo.move(id, word("quart")));
  for (const player of [ann, bo]) await okay(player.move(id, { type: "stop" }));
  expect((await bo.post(`/tables/${id}/rematch`)).status).toBe(403);
  const next = await okay(ann.post(`/tables/${id}/rematch`));
  expect((await okay(bo.post(`/tables/${id}/rematch`))).id).toBe(next.id);
  expect([next.invited, next.state.party.round, next.state.party.totals.slice(0, 3)]).toEqual([
    [],
    2,
    [0, 4, 0],
  ]);
  // It would seem to have stopped a key that still works at the next table.
  expect((await ann.delete(`/tables/${id}/screen`)).status).toBe(403);
  await start(ann, next.id);
  expect((await okay(stranger.get(`/tables/${next.id}?screen=${key}`))).state.board).toHaveLength(16);
  await okay(ann.move(next.id, { type: "close" }));
  for (const one of [id, next.id])
    expect(verifyReplay(words, await okay(stranger.get(`/tables/${one}/replay`))).ok).toBe(true);
});

test("32 can play, the 33rd can watch, and a crowd hears counts a little later, as patches", async () => {
  const { id, ann, bo } = await party();
  for (let seated = 2; seated < 32; seated++) await okay((await newPlayer()).join(id));
  const late = await newPlayer("Late");
  expect((await late.join(id)).status).toBe(409);
  expect((await late.table(id)).you).toEqual([]);

  const [own, other] = [await ann.socket(id), await bo.socket(id, "?brief=true&patches=true")];
  await start(ann, id);
  for (const text of ["ran", "rain", "train"]) await own.move(word(text));
  const seenByOther = () =>
    other.messages.reduce((table, message) => message.table ?? applyPatch(table, message.patch), null);
  await expect.poll(() => seenByOther().state.players[0].count, { timeout: 10_000 }).toBe(3);
  expect(other.messages.filter(({ table }) => table)).toHaveLength(1);
  expect({ ...seenByOther(), now: 0 }).toEqual({
    ...(await okay(bo.get(`/tables/${id}?brief=true`))),
    now: 0,
  });

  await okay(ann.move(id, { type: "close" }));
  await okay(ann.post(`/tables/${id}/seen`));
  expect(
    (await env.DB.prepare("SELECT * FROM opponents WHERE player_id = ?").bind(ann.id).all()).results,
  ).toEqual([]);
}, 60_000);

test("at a table of two, a socket that asks is sent patches in Words, and whole tables in Spheres", async () => {
  const { id, ann, bo } = await party();
  const [asking, other] = [await ann.socket(id, "?patches=true"), await bo.socket(id)];
  await start(ann, id);
  for (const text of ["ran", "rain"]) await okay(ann.move(id, word(text)));
  const seen = () =>
    asking.messages.reduce((table, message) => message.table ?? applyPatch(table, message.patch), null);
  await expect.poll(() => seen().state.players[0].count).toBe(2);
  expect({ ...seen(), now: 0 }).toEqual({ ...(await ann.table(id)), now: 0 });
  expect(asking.messages.filter(({ table }) => table)).toHaveLength(1);
  expect(other.messages.filter(({ patch }) => patch)).toEqual([]);

  const spheres = await ann.create();
  const socket = await ann.socket(spheres.id, "?patches=true");
  await okay(ann.move(spheres.id, { square: 0 }));
  await expect.poll(() => socket.messages.at(-1).table?.version).toBe(1);
});

import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { findPath } from "#games/words/board.ts";
import { LIMITS, RATES } from "#lib/limits.ts";
import { client, newPlayer, okay, stranger } from "../client.ts";
import { ME } from "../tables.ts";

const BOARD = "qaicdrneetasnnil";
const operator = client("operator");
const dispute = (player, word) => player.post("/me/disputes", { word });
const counts = async () =>
  (await okay(operator.get("/admin/disputes"))).disputes.map(({ word, players }) => [word, players]);
const wordNumber = (n) => `zz${[...`${n}`].map((digit) => "abcdefghij"[digit]).join("")}`;

beforeEach(async () => {
  Object.assign(env, { ADMIN_TOKEN: "operator", RATE_LIMITS: "off" });
  for (const [word] of await counts()) await okay(operator.delete(`/admin/disputes/${word}`));
});

test("each player counts once, and a word that the operator adds is settled and accepted at new tables", async () => {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  async function tryWord() {
    const { id } = await ann.create({ game: "words", options: { board: BOARD }, seats: [ME] });
    await okay(ann.move(id, { type: "start" }));
    return (await ann.move(id, { type: "word", path: findPath(BOARD, "tnc") })).status;
  }
  for (const [player, word] of [
    [ann, "tnc"],
    [ann, "tnc"],
    [bo, "tnc"],
    [bo, "zzyzx"],
  ])
    await okay(dispute(player, word));
  expect([await counts(), await tryWord()]).toEqual([
    [
      ["tnc", 2],
      ["zzyzx", 1],
    ],
    422,
  ]);

  await okay(operator.patch("/admin/words", { add: ["tnc"] }));
  await okay(dispute(ann, "tnc"));
  expect([await counts(), await tryWord()]).toEqual([[["zzyzx", 1]], 200]);
  await okay(operator.delete("/admin/disputes/zzyzx"));
  expect(await counts()).toEqual([]);
});

test("only a player can dispute, only a playable word, and only the operator sees or settles it", async () => {
  const ann = await newPlayer("Ann");
  const bad = await Promise.all(
    ["<b>hi</b>", "ab", "two words", "a".repeat(26), 7].map((word) => dispute(ann, word)),
  );
  expect(bad.map(({ status }) => status)).toEqual([400, 400, 400, 400, 400]);
  const others = [
    await dispute(stranger, "abc"),
    await ann.get("/admin/disputes"),
    await ann.delete("/admin/disputes/abc"),
  ];
  expect(others.map(({ status }) => status)).toEqual([401, 403, 403]);
  expect(await counts()).toEqual([]);
});

test("disputes are exported, are not counted during a ban, and go with their player", async () => {
  const ann = await newPlayer("Ann");
  await okay(dispute(ann, "zzyzx"));
  expect((await okay(ann.get("/me/export"))).disputes).toEqual([{ word: "zzyzx", at: expect.any(Number) }]);
  await okay(operator.patch(`/admin/players/${ann.id}`, { banned: true }));
  expect(await counts()).toEqual([]);
  await okay(operator.patch(`/admin/players/${ann.id}`, { banned: false }));
  expect(await counts()).toEqual([["zzyzx", 1]]);
  await okay(ann.delete("/me"));
  expect(
    (await env.DB.prepare("SELECT * FROM disputes WHERE player_id = ?").bind(ann.id).all()).results,
  ).toEqual([]);
});

test("one player can dispute only so fast, and so many", async () => {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  await env.DB.prepare("INSERT INTO disputes SELECT ?, value, 0 FROM json_each(?)")
    .bind(bo.id, JSON.stringify(Array.from({ length: LIMITS.disputes }, (_, n) => wordNumber(n))))
    .run();
  expect([(await dispute(bo, "zzyzx")).status, (await dispute(bo, wordNumber(0))).status]).toEqual([
    429, 204,
  ]);
  env.RATE_LIMITS = "on";
  const statuses = [];
  for (let n = 0; n <= RATES.disputes.burst; n++) statuses.push((await dispute(ann, wordNumber(n))).status);
  expect(statuses).toEqual([...Array(RATES.disputes.burst).fill(204), 429]);
});

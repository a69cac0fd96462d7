import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { findPath } from "#games/words/board.ts";
import { words } from "#games/words/rules.ts";
import { pointsFor } from "../../../worker/clubs/points.ts";
import { loadResources } from "../../../worker/table/runtime/resources.ts";
import { client, newPlayer, okay, stranger } from "../client.ts";
import { cupOf, matchOf } from "../people/tournament-steps.ts";
import { ME } from "../tables.ts";
import { playWords } from "./words-steps.ts";

const BOARD = "cañionsaquetrlmd";
const operator = client("operator");

beforeEach(() => void Object.assign(env, { ADMIN_TOKEN: "operator", RATE_LIMITS: "off" }));

async function tryWord(player, language, board, word) {
  const { id } = await player.create({ game: "words", options: { language, board }, seats: [ME] });
  await okay(player.move(id, { type: "start" }));
  return (await player.move(id, { type: "word", path: findPath(board, word) })).status;
}

test("a table fetches only its own language's dictionary", async () => {
  const asked = [];
  const ASSETS = { fetch: (url) => asked.push(new URL(url).pathname) && env.ASSETS.fetch(url) };
  const { dictionary } = await loadResources({ ...env, ASSETS }, findListing("words"), { language: "de" });
  expect([asked, dictionary.has("baeume"), dictionary.has("trees")]).toEqual([
    ["/dictionary/de.bin"],
    true,
    false,
  ]);
});

test("an unknown language is refused by name", async () => {
  const ann = await newPlayer("Ann");
  for (const answer of [
    await ann.post("/tables", { game: "words", options: { language: "pt" } }),
    await ann.get("/today?language=pt"),
    await ann.post("/me/disputes", { word: "casa", language: "pt" }),
  ])
    expect([answer.status, answer.body.error.message]).toEqual([
      400,
      expect.stringContaining('"pt" is not one of'),
    ]);
});

test("a French game's replay verifies, and its rematch is in French", async () => {
  const ann = await newPlayer("Ann");
  const { id } = await playWords(
    ann,
    { options: { language: "fr", board: "cinqoqteesrclauo" }, seats: [ME] },
    20,
  );
  const replay = await okay(ann.get(`/tables/${id}/replay`));
  const { schemas } = findListing("words");
  expect(verifyReplay(words, { ...replay, setup: schemas.setup.parse(replay.setup) }).ok).toBe(true);
  const next = await okay(ann.post(`/tables/${id}/rematch`, {}));
  expect(next.options.language).toBe("fr");
});

test("a series deals everyone the same German board", async () => {
  const { people, start } = await cupOf(2, { game: "words", format: "series", options: { language: "de" } });
  const cup = await start();
  const begin = (player) => okay(player.move(matchOf(cup, player).tableId, { type: "start" }));
  const [first, second] = [await begin(people[0]), await begin(people[1])];
  expect([second.options.language, second.state.board]).toEqual(["de", first.state.board]);
});

test("each language has its own daily, and Today gives the one asked for", async () => {
  const ann = await newPlayer("Ann");
  const daily = (language) => ({ options: { daily: true, language }, seats: [ME] });
  const spanish = await playWords(ann, daily("es"), 3);
  const wordsToday = async (query) =>
    (await okay(ann.get(`/today${query}`))).challenges.filter(({ game }) => game === "words");
  await expect
    .poll(() => wordsToday("?language=es"), { timeout: 10_000 })
    .toMatchObject([{ language: "es", status: "played", tableId: spanish.id, rank: 1, streak: 1 }]);
  expect(await wordsToday("")).toMatchObject([{ status: "new", streakToKeep: 0 }]);

  const ids = [];
  for (const language of ["es", "en", undefined])
    ids.push((await ann.create({ game: "words", ...daily(language) })).id);
  expect([ids[0] === spanish.id, ids[1] === spanish.id, ids[1] === ids[2]]).toEqual([true, false, true]);
  const leaders = async (query) =>
    (await okay(stranger.get(`/home${query}`))).leaders.map(({ board }) => board);
  expect([await leaders("?locale=es"), await leaders("?locale=pt")]).toEqual([["words-daily-es"], []]);
});

test("a member's club points count one Words daily a day, their best", () => {
  const [high, low] = [
    [-20, 0],
    [-10, 0],
  ];
  const dailies = {
    "words-daily": { ann: high, bo: low },
    "words-daily-es": { ann: high, cy: low },
    "words-daily-fr": { ann: low, bo: high },
    "pool-daily": { ann: high, bo: low },
  };
  expect(pointsFor({ games: [], dailies })).toEqual({ ann: [6, 2, 2], bo: [4, 2, 1], cy: [1, 1, 0] });
});

test("disputes and the operator's words belong to one language", async () => {
  const ann = await newPlayer("Ann");
  await okay(ann.post("/me/disputes", { word: "ñas", language: "es" }));
  await okay(ann.post("/me/disputes", { word: "rlm", language: "es" }));
  await okay(operator.delete(`/admin/disputes/${encodeURIComponent("ñas")}?language=es`));
  expect((await okay(operator.get("/admin/disputes"))).disputes).toMatchObject([
    { word: "rlm", language: "es" },
  ]);
  expect((await okay(ann.get("/me/export"))).disputes).toMatchObject([{ word: "rlm", language: "es" }]);

  await okay(operator.patch("/admin/words", { add: ["rlm"], delete: ["cañí"], language: "es" }));
  expect(await okay(operator.get("/admin/words?language=es"))).toEqual({ added: ["rlm"], deleted: ["cañi"] });
  expect(await okay(operator.get("/admin/words"))).toEqual({ added: [], deleted: [] });
  expect((await okay(operator.get("/admin/disputes"))).disputes).toEqual([]);
  const plain = BOARD.replace("ñ", "n");
  expect([await tryWord(ann, "es", BOARD, "rlm"), await tryWord(ann, "en", plain, "rlm")]).toEqual([
    200, 422,
  ]);
});

test("Play anyone pairs only those who play Words in the same language", async () => {
  const [ann, bo, cy] = await Promise.all(["Ann", "Bo", "Cy"].map((name) => newPlayer(name)));
  const match = (player, language) => okay(player.post("/lobby/match", { game: "words", language }));
  const [german, english] = [await match(ann, "de"), await match(bo, undefined)];
  expect((await okay(cy.get("/lobby"))).tables.map(({ language }) => language)).toEqual(["de", undefined]);
  expect([english.id === german.id, (await match(cy, "de")).id]).toEqual([false, german.id]);
});

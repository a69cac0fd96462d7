import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { findPath } from "#games/words/board.ts";
import { readWordList } from "#games/words/dictionary/word-list.ts";
import { words } from "#games/words/rules.ts";
import { loadResources } from "../../../worker/table/runtime/resources.ts";
import { newPlayer, okay, refusal, request, stranger } from "../client.ts";
import { alarmOf, evict, ME, OPEN, runAlarm, stubOf, travel } from "../tables.ts";

const BOARD = "qaicdrneetasnnil";
const DAY = 24 * 3_600_000;
const [START, STOP, CLOSE] = ["start", "stop", "close"].map((type) => ({ type }));
const word = (text, board = BOARD) => ({ type: "word", path: findPath(board, text) });

async function sitDown(options, seats = [ME, OPEN, OPEN]) {
  const [ann, bo] = await Promise.all([newPlayer("Ann"), newPlayer("Bo")]);
  const { id } = await ann.create({ game: "words", options, seats });
  await okay(bo.join(id));
  return { id, ann, bo };
}

async function play(player, id, ...moves) {
  let table = await player.table(id);
  for (const move of moves) table = await okay(player.move(id, move));
  return table;
}

/** The state as stored, read without waking the table's own checks. */
const stored = (id) =>
  runInDurableObject(
    stubOf(id),
    (_, { storage }) =>
      JSON.parse(storage.sql.exec("SELECT json FROM facts WHERE name = 'record'").one().json).state,
  );

/** All the text that a client can get about a table, by every route. */
async function everythingFor(client, id, socket) {
  const paths = [`/tables/${id}`, `/tables/${id}/moves`, `/tables/${id}/replay`, "/me/tables", "/me/export"];
  const answers = await Promise.all([
    ...paths.map((path) => client.get(path)),
    request("GET", `/t/${id}`, { token: client.token }),
    client.move(id, { type: "word", path: [0, 15, 3] }),
  ]);
  return [...answers.map(({ text }) => text), JSON.stringify(socket.messages)].join("\n");
}

const marksOfBoard = ({ board, botSeed }) => [
  board,
  botSeed,
  JSON.stringify([...board].map((face) => face.replace("q", "qu"))),
];
const marksOfWord = (text, board) => [
  new RegExp(`("word":|[[,])"${text}"(?!:)`),
  text.toUpperCase(),
  JSON.stringify(word(text, board).path),
];
const leaks = (text, marks) => marks.filter((mark) => mark.test?.(text) ?? text.includes(mark));
const longest = ({ solution }) => solution.common.toSorted((a, b) => b.length - a.length);

test.for([{}, { board: BOARD }])(
  "with %j, nobody learns the board or a rival's words early, by any route",
  async (options) => {
    const { id, ann, bo } = await sitDown(options);
    const [bos, watchers] = await Promise.all([bo.socket(id), stranger.socket(id)]);
    const state = await stored(id);
    const [found, missed] = longest(state);
    const secretWords = [found, missed].flatMap((text) => marksOfWord(text, state.board));
    const secrets = [...marksOfBoard(state), ...secretWords];
    expect(leaks(await everythingFor(ann, id, watchers), secrets)).toEqual([]);

    const { revision } = await play(ann, id, START, word(found, state.board), STOP);
    await Promise.all(
      [bos, watchers].map((socket) => socket.heard(({ table }) => table.revision >= revision)),
    );
    // A refusal must not spell out the dice of a path that is tried blind.
    expect((await bo.move(id, word(found, state.board))).body.error).toEqual({
      code: "not-started",
      reason: "words.not-started",
      message: "Your round has not started.",
    });
    expect(leaks(await everythingFor(bo, id, bos), secrets)).toEqual([]);

    const playing = await play(bo, id, START);
    expect(playing.state.players[0]).toEqual({ progress: "done", count: 1, points: null, words: null });
    expect(leaks(await everythingFor(bo, id, bos), [state.botSeed, ...secretWords])).toEqual([]);

    await play(bo, id, STOP);
    expect(leaks(await everythingFor(stranger, id, watchers), secrets)).toEqual([]);
    await play(bo, id, CLOSE);
    expect(leaks(await everythingFor(stranger, id, watchers), secrets)).toEqual(
      expect.arrayContaining(marksOfBoard(state)),
    );
    expect(verifyReplay(words, await okay(stranger.get(`/tables/${id}/replay`))).ok).toBe(true);
  },
);

test("a round ends from the alarm alone, is posted, and takes no word afterwards", async () => {
  const ann = await newPlayer("Ann");
  const { id } = await ann.create({ game: "words", options: { seconds: 30 }, seats: [ME] });
  const { board, solution } = await stored(id);
  const [first, second] = solution.common.filter((text) => text.length === 4);
  const { state } = await play(ann, id, START, word(first, board));
  expect(await alarmOf(id)).toBeLessThanOrEqual(state.endsAt + 1000);

  await evict(id);
  travel(31_000);
  await runAlarm(id);
  expect((await stored(id)).finishedAt).toBe(state.endsAt + 1000);
  await expect.poll(async () => (await okay(ann.get("/leaderboards/words-4x4"))).you?.value).toBe(1);
  expect(await refusal(ann.move(id, word(second, board)))).toBe("409 time-up");
});

test("each refusal has its status, its code and a sentence", async () => {
  const { id, ann, bo } = await sitDown({ board: BOARD, containedWords: false, pace: "live" });
  expect(await refusal(bo.move(id, START))).toBe("403 not-allowed");
  await play(ann, id, START, word("train"));
  const paths = [
    [9, 10],
    [9, 10, 2],
    [9, 10, 9],
    [12, 13, 14],
    word("train").path,
    word("rain").path,
    [0, 1, 16],
    [0, -1],
    Array(9000).fill(1),
  ];
  expect(await Promise.all(paths.map((path) => refusal(ann.move(id, { type: "word", path }))))).toEqual([
    ...["too-short", "not-adjacent", "die-reused", "not-a-word", "already-found", "contained"].map(
      (code) => `422 ${code}`,
    ),
    ...Array(3).fill("400 invalid"),
  ]);
  expect(await refusal(ann.move(id, { type: "word", word: "rain" }))).toBe("400 unknown-field");
});

test("the host removes a player, whose words are hidden from the seat's next holder, and a rematch carries the log", async () => {
  const { id, ann, bo } = await sitDown({ board: BOARD });
  const cy = await newPlayer("Cy");
  await play(bo, id, START, word("train"), word("quart"));
  await okay(ann.put(`/tables/${id}/seats/1`, { kind: "open" }));
  expect(await refusal(bo.move(id, word("rain")))).toBe("403 not-allowed");
  expect(await refusal(bo.join(id))).toBe("403 not-allowed");

  await okay(cy.join(id));
  await play(cy, id, START);
  expect((await cy.get(`/tables/${id}/moves`)).text).not.toContain("path");
  await play(cy, id, STOP);
  await play(ann, id, START, word("train"), word("rain"), STOP);
  const next = await okay(cy.post(`/tables/${id}/rematch`, {}));
  expect((await ann.table(id)).result.scores).toEqual([1, 0, null]);
  expect(next.seats.map(({ name }) => name)).toEqual(["Ann", "Cy", undefined]);
  expect(next.state.log[0].results[0]).toEqual({ seat: 0, points: 1, words: ["rain"], cancelled: ["train"] });
});

test("the operator's changes reach new tables, and a table keeps the words that it began with", async () => {
  const before = await sitDown({ board: BOARD });
  await env.DB.prepare("INSERT INTO word_changes VALUES ('nnil', 1), ('rain', 0)").run();
  onTestFinished(() => env.DB.prepare("DELETE FROM word_changes").run());
  const statuses = async ({ ann, id }) => {
    await play(ann, id, START);
    return Promise.all(["nnil", "rain"].map(async (text) => (await ann.move(id, word(text))).status));
  };
  expect(await statuses(await sitDown({ board: BOARD }))).toEqual([200, 422]);
  expect(await statuses(before)).toEqual([422, 200]);
});

test("a daily is one board for all, one attempt each, and secret from others until the day is over", async () => {
  travel(DAY - (Date.now() % DAY) + 1000);
  const [ann, bo] = await Promise.all([newPlayer("Ann"), newPlayer("Bo")]);
  const daily = (player) => player.create({ game: "words", options: { daily: true } });
  const [{ id }, bos] = await Promise.all([daily(ann), daily(bo)]);
  const state = await stored(id);
  const [found] = longest(state);
  const socket = await bo.socket(id);
  const ended = await play(ann, id, START, word(found, state.board), STOP);
  expect([(await daily(ann)).id, (await stored(bos.id)).board]).toEqual([id, state.board]);
  expect([ended.scores[0].board, ended.state.review.all.common]).toEqual([
    "words-daily",
    state.solution.common,
  ]);

  const secrets = [...marksOfBoard(state), ...marksOfWord(found, state.board)];
  const next = await okay(ann.post(`/tables/${id}/rematch`, {}));
  expect(
    leaks((await everythingFor(bo, id, socket)) + JSON.stringify(await bo.table(next.id)), secrets),
  ).toEqual([]);
  travel(DAY);
  expect((await okay(bo.get(`/tables/${id}/replay`))).setup.board).toBe(state.board);
});

test("each day has a new board, and a streak counts days in a row until one is missed", async () => {
  const ann = await newPlayer("Ann");
  const boards = new Set();
  async function streakAfter(days) {
    travel(days * DAY - (Date.now() % DAY) + 1000);
    const { id } = await ann.create({ game: "words", options: { daily: true } });
    const { board, solution } = await stored(id);
    boards.add(board);
    await play(ann, id, START, word(solution.common[0], board), STOP);
    travel(60_000);
    await runAlarm(id);
    const landing = () => okay(ann.get(`/tables/${id}/landing`));
    await expect.poll(async () => (await landing()).pending).toBe(false);
    return (await landing()).score.streak;
  }
  const streaks = [];
  for (const days of [1, 1, 1, 2]) streaks.push(await streakAfter(days));
  expect([streaks, boards.size]).toEqual([[1, 2, 3, 1], 4]);
});

test("only a table that plays Words is given the dictionary", async () => {
  const given = await Promise.all(
    ["spheres", "pool", "hopper", "words"].map((game) => loadResources(env, findListing(game), {})),
  );
  expect(given.map(({ dictionary }) => dictionary?.has("quart"))).toEqual([
    undefined,
    undefined,
    undefined,
    true,
  ]);
});

test("word lists in UTF-16 can be read inside the Worker too", () => {
  const bigEndian = Uint8Array.of(0xfe, 0xff, 0, 67, 0, 65, 0, 84);
  const littleEndian = Uint8Array.of(0xff, 0xfe, 67, 0, 65, 0, 84, 0);
  expect([bigEndian, littleEndian].map((bytes) => readWordList(bytes).words)).toEqual([["cat"], ["cat"]]);
});

// One suite for both forms of session. The remote one talks to a real server, and the local one to IndexedDB.
import "fake-indexeddb/auto";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { bot } from "#games/spheres/bot.ts";
import { descriptor } from "#games/spheres/descriptor.ts";
import { spheres } from "#games/spheres/rules.ts";
import { openLocalSession } from "../../client/table/session/local.ts";
import { loadTable, serverTransport } from "../../client/table/session/remote.ts";
import { TableSession } from "../../client/table/session/table-session.ts";
import { finish } from "../games/finish.ts";
import { newPlayer } from "../program/client.ts";
import { Server } from "../support/server.ts";
import { Network } from "./network.ts";

const [ME, BOT] = [{ kind: "me" }, { kind: "bot", level: 1 }];
const ALONE = [ME, ME, ME, ME];
const rules = { game: spheres };
const think = async ({ state, seat, seed }) => finish(bot(state, seat, createRandom(seed)));

const server = await Server.start();
afterAll(() => server.stop());
const player = await newPlayer(server.url);

// As much of a browser as the socket and the requests use, with the player's token in place of the cookie.
const [realFetch, RealSocket] = [fetch, WebSocket];
const headers = { Authorization: `Bearer ${player.token}` };
vi.stubGlobal("location", new URL(server.url));
vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
vi.stubGlobal("window", globalThis);
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("fetch", (url, init) => realFetch(new URL(url, server.url), { ...init, headers }));
vi.stubGlobal(
  "WebSocket",
  class extends RealSocket {
    constructor(url) {
      super(url, { headers });
    }
  },
);

/** Each makes a table, and gives a function that opens a session at it. */
const FORMS = {
  async remote(options, seats) {
    const { id } = await player.post("/tables", { game: "spheres", options, seats });
    return async ({ through, ...page }) =>
      TableSession.open(await loadTable(id), {
        descriptor,
        rules,
        transport: through(serverTransport(id)),
        ...page,
      });
  },
  async local(options, seats) {
    const game = { descriptor, rules: [rules], options, seats, names: [], slot: crypto.randomUUID() };
    return async (page) =>
      (await openLocalSession({ ...game, bots: { think, onFailure: expect.unreachable } }, page)).session;
  },
};

const until = (read) => expect.poll(read, { interval: 5, timeout: 20_000 });
const squaresIn = (entries) => entries.map(({ move }) => move.square);

describe.for(Object.keys(FORMS))("a %s session", (form) => {
  /** A device with a table. Each `load` is a new page on it, which closes the one before. */
  async function device(seats = ALONE, options = {}) {
    const open = await FORMS[form]({ ...descriptor.defaults, ...options }, seats);
    const kept = new Map();
    const memory = {
      recall: (key, fallback) => JSON.parse(kept.get(key) ?? "null") ?? fallback,
      remember: (key, value) => kept.set(key, JSON.stringify(value)),
    };
    const late = [];
    let session = null;
    onTestFinished(() => session.close());
    async function load() {
      session?.close();
      const network = new Network();
      session = await open({
        memory,
        onLateRefusal: (refusal) => late.push(refusal),
        through: network.through,
      });
      await until(() => session.link.value).toBe("live");
      return { session, network };
    }
    return { ...(await load()), load, late };
  }

  test("holds a move as pending until the table has it, and plays to the end", async () => {
    const { session } = await device(ALONE, { turns: 1 });
    const answer = session.send({ square: 12 });
    expect([squaresIn(session.pending.value), session.table.value.version]).toEqual([[12], 0]);
    expect(await answer).toBeNull();
    expect([session.pending.value, session.backlog.value, session.table.value.state.board[12]]).toEqual([
      [],
      [],
      0,
    ]);
    for (const square of [0, 1, 2]) await session.send({ square });
    expect(session.table.value).toMatchObject({
      status: "finished",
      ending: { reason: "played" },
      waitingOn: [],
    });
    expect(await session.send({ square: 3 })).toMatchObject({ code: "finished", reason: "game.finished" });
  });

  test("gives a refusal as a code, and leaves the table as it was", async () => {
    const { session } = await device([ME, ME, BOT, ME]);
    expect(await session.send({ square: 0 }, 1)).toMatchObject({
      reason: "spheres.whose-turn",
      params: { seat: 0 },
    });
    expect(await session.send({ square: 0 }, 2)).toMatchObject({ reason: "game.not-your-seat" });
    expect([session.table.value.version, session.pending.value]).toEqual([0, []]);
    expect(await session.send({ square: 0 }, 0)).toBeNull();
  });

  test("keeps the bots' moves, with their details, until each has been shown", async () => {
    const { session } = await device([ME, BOT, BOT, BOT]);
    await session.send({ square: 12 });
    for (const seat of [1, 2, 3]) {
      await until(() => session.backlog.value[0]).toMatchObject({
        n: seat + 1,
        seat,
        detail: { points: expect.any(Number) },
      });
      session.shown(seat + 1);
    }
    expect([session.backlog.value, session.table.value.waitingOn]).toEqual([[], [0]]);
  });

  test("that hears its news backwards ends with the newest table, and every move answered", async () => {
    const { session, network } = await device();
    network.held = [];
    const answers = [5, 6, 7].map((square) => session.send({ square }));
    await until(() => network.held.filter(({ answer }) => answer).length).toBe(3);
    const versions = [];
    session.table.subscribe(({ version }) => versions.push(version));
    network.releaseBackwards();
    expect(await Promise.all(answers)).toEqual([null, null, null]);
    expect([[...new Set(versions)], session.backlog.value]).toEqual([[0, 3], []]);
  });

  test("chooses the right version for a move while the answer to the last is lost", async () => {
    const { session, network } = await device();
    network.held = [];
    void session.send({ square: 5 });
    await until(() => network.held.some(({ answer }) => answer)).toBe(true);
    network.held = network.held.map(({ table, moves }) => ({ table, moves }));
    network.releaseBackwards();
    await until(() => session.table.value.version).toBe(1);
    expect(await session.send({ square: 6 })).toBeNull();
  });

  test("whose moves and news are all repeated plays and shows each once", async () => {
    const { session, network } = await device([ME, ME, BOT, ME]);
    network.echoing = true;
    expect(await Promise.all([session.send({ square: 5 }, 0), session.send({ square: 6 }, 1)])).toEqual([
      null,
      null,
    ]);
    await until(() => session.table.value.version).toBe(3);
    expect(session.backlog.value.map(({ n }) => n)).toEqual([3]);
    expect((await session.log()).map(({ seat }) => seat)).toEqual([0, 1, 2]);
  });

  test("keeps moves made while it is cut off, and sends them in order on reconnecting", async () => {
    const { session, network } = await device();
    network.cut();
    const answers = [5, 6].map((square) => session.send({ square }));
    expect([session.link.value, squaresIn(session.pending.value)]).toEqual(["lost", [5, 6]]);
    network.mend();
    expect(await Promise.all(answers)).toEqual([null, null]);
    expect([session.link.value, squaresIn(await session.log())]).toEqual(["live", [5, 6]]);
  });

  test("sends a move again if its answer was lost, and the table takes it once", async () => {
    const { session, network } = await device();
    network.deaf = true;
    const answer = session.send({ square: 5 });
    await until(async () => (await session.log()).length).toBe(1);
    network.mend();
    expect(await answer).toBeNull();
    expect([squaresIn(await session.log()), session.backlog.value]).toEqual([[5], []]);
  });

  test("plays on by requests where the socket is blocked", async () => {
    const { session, network } = await device();
    network.cut("socketBlocked");
    expect(await Promise.all([5, 6].map((square) => session.send({ square })))).toEqual([null, null]);
    expect(await session.send({ square: 7 }, 0)).toMatchObject({ code: "not-your-turn" });
    expect(session.table.value.version).toBe(2);
  });

  test("after a reload has the game as it stood, and sends what was unsent, once", async () => {
    const { session, network, load } = await device();
    await session.send({ square: 5 });
    network.deaf = true;
    void session.send({ square: 6 });
    await until(async () => (await session.log()).length).toBe(2);
    network.cut();
    void session.send({ square: 7 });
    const next = (await load()).session;
    await until(() => next.pending.value).toEqual([]);
    expect([squaresIn(await next.log()), next.table.value.version]).toEqual([[5, 6, 7], 3]);
  });

  test("after a reload names a move that is then refused", async () => {
    const { session, network, load, late } = await device();
    network.cut();
    void session.send({ square: 5 }, 3);
    const next = (await load()).session;
    await until(() => late).toMatchObject([{ reason: "spheres.whose-turn" }]);
    expect(next.pending.value).toEqual([]);
  });

  test("after a reload shows the moves that were missed, and not those already shown", async () => {
    const { session, load } = await device([ME, BOT, ME, ME]);
    await session.send({ square: 5 });
    await until(() => session.backlog.value.length).toBe(1);
    const second = (await load()).session;
    expect(second.backlog.value.map(({ n }) => n)).toEqual([2]);
    second.shown();
    expect((await load()).session.backlog.value).toEqual([]);
  });
});

test("a saved local game keeps its rules when newer ones come, and the next game has the newest", async () => {
  const second = { game: { ...spheres, rules: 2 } };
  const game = { descriptor, options: descriptor.defaults, seats: ALONE, names: [], slot: "versions" };
  const open = async (versions) => (await openLocalSession({ ...game, rules: versions })).session;
  await (await open([rules])).send({ square: 0 });
  const resumed = await open([second, rules]);
  expect([resumed.rules, resumed.table.value.version]).toEqual([rules, 1]);
  await resumed.send({ type: "end" }, 0);
  const next = await open([second, rules]);
  expect([next.rules, next.table.value.version]).toEqual([second, 0]);
});

describe("a local game in a slot", () => {
  const game = { descriptor, rules: [rules], options: descriptor.defaults, seats: ALONE, names: [] };
  async function open(settings) {
    const { session } = await openLocalSession({ ...game, ...settings });
    onTestFinished(() => session.close());
    return session;
  }

  test("tells another tab of each move, and that tab then opens it as it stands", async () => {
    const onChangedElsewhere = vi.fn();
    const first = await open({ slot: "tabs" });
    await open({ slot: "tabs", onChangedElsewhere });
    await first.send({ square: 3 });
    await until(() => onChangedElsewhere.mock.calls.length).toBeGreaterThan(0);
    expect((await open({ slot: "tabs" })).table.value.state.board[3]).toBe(0);
  });

  test("is condensed to one move once its log is long", async () => {
    const settings = { slot: "long", condense: ({ last }) => ({ square: last }) };
    const long = await open(settings);
    for (let i = 0; i < 100; i++) await long.send({ type: "flip" });
    await long.send({ square: 7 });
    expect(squaresIn(await (await open(settings)).log())).toEqual([7]);
  });

  test("is played all the same where storage is forbidden", async () => {
    const forbidden = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
      throw new DOMException("Forbidden.", "SecurityError");
    });
    onTestFinished(() => forbidden.mockRestore());
    expect(await (await open({ slot: "forbidden" })).send({ square: 0 })).toBeNull();
  });
});

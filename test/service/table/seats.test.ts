import { describe, expect, test } from "vitest";
import { newPlayer, okay, refusal, stranger } from "../client.ts";
import { afterBots, bot, duel, ME, OPEN, playOut, runAlarm, travel } from "../tables.ts";

describe("making a table", () => {
  test("the usual table is you, a bot, an open seat and a bot, and you may move at once", async () => {
    const ann = await newPlayer("Ann");
    const answer = await ann.post("/tables", { game: "spheres" });
    expect(answer.status).toBe(201);
    expect(answer.body).toMatchObject({
      id: expect.stringMatching(/^[0-9A-HJKMNP-TV-Z]{10}$/),
      options: { turns: 15, rotation: "reverse", first: 0, scoring: "own" },
      status: "playing",
      version: 0,
      seats: [{ kind: "player", name: "Ann", playerId: ann.id }, bot(2), OPEN, bot(2)],
      you: [0],
      waitingOn: [0],
      deadline: null,
      result: null,
    });
    await okay(ann.move(answer.body.id, { square: 12 }));
    expect(await afterBots(ann, answer.body.id)).toMatchObject({ version: 2, waitingOn: [2] });
  });

  test("a retried request gets the same table, and another player's does not", async () => {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    const tables = await Promise.all([ann, ann, ann, bo].map((player) => player.create({ id: "request" })));
    expect(new Set(tables.map(({ id }) => id)).size).toBe(2);
    expect((await okay(ann.get("/me/tables"))).tables).toHaveLength(1);
  });

  test("bots that go first move without being asked", async () => {
    const ann = await newPlayer();
    const { id } = await ann.create({ seats: [bot(1), bot(1), ME, OPEN] });
    const socket = await ann.socket(id);
    expect((await socket.heard(({ table }) => table.version === 2)).table.waitingOn).toEqual([2]);
  });
});

describe("joining", () => {
  test("twenty simultaneous joins for one seat seat exactly one", async () => {
    const { id } = await (await newPlayer()).create();
    const players = await Promise.all(Array.from({ length: 20 }, () => newPlayer()));
    const answers = await Promise.all(players.map((player) => refusal(player.join(id))));
    expect(answers.toSorted()).toEqual(["200 undefined", ...Array(19).fill("409 table-full")]);
    expect((await stranger.table(id)).seats[2].playerId).toBe(players[answers.indexOf("200 undefined")].id);
  });

  test("joining again changes nothing, and a join does not make a move stale", async () => {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ seats: [ME, OPEN, OPEN, OPEN] });
    const { revision } = await okay(bo.join(id));
    expect(await okay(bo.join(id))).toMatchObject({ revision, you: [1], version: 0 });
    await okay(ann.move(id, { square: 0 }, { version: 0 }));
  });

  test("a seat belongs to a player, not to a name", async () => {
    const { id } = await duel();
    const namesake = await newPlayer("Ann");
    expect(await refusal(namesake.join(id, { seat: 0 }))).toBe("409 table-full");
    expect(await refusal(namesake.move(id, { square: 0 }))).toBe("403 not-allowed");
  });

  test("one player may take a further seat, under another name, and move for each in turn", async () => {
    const ann = await newPlayer("Ann");
    const { id } = await ann.create({
      seats: [ME, { kind: "me", name: "Kid" }, OPEN, ME],
      options: { turns: 1 },
    });
    const table = await okay(ann.join(id, { seat: 2, name: "Gran" }));
    expect(table.seats.map(({ name }) => name)).toEqual(["Ann", "Kid", "Gran", "Ann"]);
    expect((await playOut(id, [ann])).version).toBe(4);
  });
});

describe("changing seats", () => {
  test("a player hands their seat to a bot and takes it back", async () => {
    const { id, ann, bo } = await duel();
    await okay(ann.put(`/tables/${id}/seats/0`, bot(1)));
    expect(await afterBots(ann, id)).toMatchObject({
      version: 1,
      you: [0, 2],
      seats: { 0: { kind: "bot", playerId: ann.id } },
    });
    expect(await refusal(bo.join(id, { seat: 0 }))).toBe("409 table-full");
    expect((await okay(ann.join(id, { seat: 0 }))).seats[0].kind).toBe("player");
  });

  test("with bots in every seat, play goes a round at a time", async () => {
    const ann = await newPlayer();
    const { id } = await ann.create({ seats: [ME, bot(1), bot(1), bot(1)] });
    await okay(ann.put(`/tables/${id}/seats/0`, bot(1)));
    expect(await refusal(ann.move(id, { square: 0 }))).toBe("403 not-allowed");
    travel(4100);
    await runAlarm(id);
    expect((await ann.table(id)).version).toBe(4);
  });

  test("only the host gives an open seat to a bot, or opens a bot's", async () => {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ seats: [ME, OPEN, OPEN, bot(1)] });
    await okay(bo.join(id));
    expect(await refusal(bo.put(`/tables/${id}/seats/2`, bot(1)))).toBe("403 not-allowed");
    expect(await refusal(bo.put(`/tables/${id}/seats/3`, OPEN))).toBe("403 not-allowed");
    expect(await refusal(ann.put(`/tables/${id}/seats/1`, bot(1)))).toBe("403 not-allowed");
    expect(await refusal(ann.put(`/tables/${id}/seats/4`, bot(1)))).toBe("400 invalid");
    await okay(ann.put(`/tables/${id}/seats/2`, bot(3)));
    expect((await okay(ann.put(`/tables/${id}/seats/3`, OPEN))).seats.slice(2)).toMatchObject([bot(3), OPEN]);
  });

  test("the host frees a seat until its player has moved, and the leaver's open socket loses the seat", async () => {
    const [ann, gatecrasher, bo] = [await newPlayer(), await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ seats: [ME, OPEN, ME, ME] });
    await okay(gatecrasher.join(id));
    const socket = await gatecrasher.socket(id);
    await okay(ann.move(id, { square: 0 }));
    await okay(ann.put(`/tables/${id}/seats/1`, OPEN));
    await okay(bo.join(id));
    expect(await socket.move({ square: 1 })).toMatchObject({
      error: { code: "not-allowed" },
      table: { you: [] },
    });
    expect((await okay(gatecrasher.get("/me/tables"))).tables).toEqual([]);
    await okay(bo.move(id, { square: 1 }));
    expect(await refusal(ann.put(`/tables/${id}/seats/1`, OPEN))).toBe("403 not-allowed");
  });
});

describe("resigning", () => {
  test("a bot plays on for the resigner, who is placed last and cannot return", async () => {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ options: { turns: 3 } });
    await okay(bo.join(id));
    const { revision } = await okay(bo.post(`/tables/${id}/resign`, {}));
    expect(await okay(bo.post(`/tables/${id}/resign`, {}))).toMatchObject({ revision, status: "playing" });
    expect(await refusal(bo.join(id, { seat: 2 }))).toBe("403 not-allowed");
    expect((await playOut(id, [ann])).result.places[2]).toBe(4);
  });

  test("the game ends when no person is left, and a watcher cannot resign", async () => {
    const ann = await newPlayer();
    const { id } = await ann.create();
    expect(await refusal((await newPlayer()).post(`/tables/${id}/resign`, {}))).toBe("403 not-allowed");
    expect((await okay(ann.post(`/tables/${id}/resign`))).result.places).toEqual([3, 1, null, 1]);
    expect(await refusal(ann.move(id, { square: 0 }))).toBe("409 finished");
  });
});

describe("a rematch", () => {
  test("asked for by both at once is one table, with the same seats, the next colour first and the tally", async () => {
    const { id, ann, bo } = await duel({ options: { turns: 1 } });
    expect(await refusal(ann.post(`/tables/${id}/rematch`, {}))).toBe("409 not-finished");
    for (const player of [ann, bo, ann, bo]) await okay(player.move(id, { square: 0 }));
    const [hers, his] = await Promise.all(
      [ann, bo].map((player) => okay(player.post(`/tables/${id}/rematch`, {}))),
    );
    expect(hers).toMatchObject({
      id: his.id,
      you: [0, 2],
      options: { first: 1 },
      series: { games: 1, wins: [1, 1, 1, 1] },
    });
    expect(his.you).toEqual([1, 3]);
    expect((await stranger.table(id)).rematch.id).toBe(his.id);
    expect(await refusal((await newPlayer()).post(`/tables/${id}/rematch`, {}))).toBe("403 not-allowed");
  });

  test("appears in the other player's inbox", async () => {
    const { id, ann, bo } = await duel({ options: { turns: 1 } });
    await playOut(id, [ann, bo]);
    const next = await okay(ann.post(`/tables/${id}/rematch`, {}));
    expect((await okay(bo.get("/me/tables"))).tables[0]).toMatchObject({ id: next.id, yourTurn: true });
  });
});

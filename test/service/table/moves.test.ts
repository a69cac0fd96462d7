import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { addUnrankedSentence } from "#games/contract/listing.ts";
import { replaySnapshots } from "#games/contract/replay.ts";
import { spheres } from "#games/spheres/rules.ts";
import { newPlayer, okay, refusal, stranger } from "../client.ts";
import { alarmOf, bot, duel, evict, ME, playOut, runAlarm, travel } from "../tables.ts";

describe("a move's id", () => {
  test("sent twenty times at once counts once", async () => {
    const ann = await newPlayer();
    const { id } = await ann.create({ seats: [ME, ME, ME, ME] });
    const tables = await Promise.all(
      Array.from({ length: 20 }, () => okay(ann.move(id, { square: 4 }, { id: "m" }))),
    );
    expect(tables.map(({ version }) => version)).toEqual(Array(20).fill(1));
    expect((await okay(ann.get(`/tables/${id}/moves`))).moves).toHaveLength(1);
  });

  test("once accepted succeeds before any other check, even after the end", async () => {
    const { id, ann, bo } = await duel({ options: { turns: 1 } });
    await okay(ann.move(id, { square: 4 }, { id: "m" }));
    await playOut(id, [ann, bo]);
    expect((await okay(ann.move(id, { square: 99 }, { id: "m", version: 0 }))).version).toBe(4);
  });

  test("is per player, compared exactly, and forgotten if refused", async () => {
    const { id, ann, bo } = await duel();
    expect(await refusal(bo.move(id, { square: 0 }, { id: "a" }))).toBe("409 not-your-turn");
    const ids = ["a", "A", "a ", "a\u0000", "\ud800", "\ud801", "1", "1.0"];
    for (const moveId of ids) {
      for (const player of [ann, bo]) await okay(player.move(id, { square: 0 }, { id: moveId }));
    }
    expect((await ann.table(id)).version).toBe(2 * ids.length);
  });
});

test("a table evicted between every two moves plays the same game", async () => {
  const play = async (between) => {
    const { id, ann, bo } = await duel({ options: { turns: 4 } });
    let table = await ann.table(id);
    while (table.status === "playing") {
      travel(10_000);
      await between(id);
      table = await okay([ann, bo][table.version % 2].move(id, { square: (table.version * 7) % 25 }));
    }
    const { state, result, version, logged } = table;
    return { state, result, version, logged };
  };
  const undisturbed = await play(async () => {});
  expect(undisturbed.version).toBe(16);
  expect(await play(evict)).toEqual(undisturbed);
});

test("a bot cut off while thinking is finished by the alarm alone", async () => {
  const ann = await newPlayer();
  const { id } = await ann.create({ seats: [ME, bot(3), bot(3), bot(3)] });
  expect((await okay(ann.move(id, { square: 12 }))).version).toBe(1);
  await abortAllDurableObjects();
  expect(await alarmOf(id)).not.toBeNull();
  await runAlarm(id);
  expect((await okay(ann.get("/me/tables"))).tables[0]).toMatchObject({ waitingOn: [0], yourTurn: true });
  expect((await ann.table(id)).version).toBe(4);
});

test("the log is read on from any entry, and the replay gives the table's own state", async () => {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  const { id } = await ann.create({ options: { turns: 3 } });
  await okay(bo.join(id));
  const table = await playOut(id, [ann, bo]);

  const { moves, next } = await okay(stranger.get(`/tables/${id}/moves`));
  expect([moves.length, next]).toEqual([13, null]);
  expect(moves.slice(0, 2)).toMatchObject([
    { event: { type: "joined", seat: 2 } },
    { seat: 0, move: { square: 0 } },
  ]);
  expect((await okay(stranger.get(`/tables/${id}/moves?after=10`))).moves).toEqual(moves.slice(10));
  expect(await refusal(stranger.get(`/tables/${id}/moves?after=x`))).toBe("400 invalid");

  const replay = await okay(stranger.get(`/tables/${id}/replay`));
  expect(replay).toMatchObject({ format: 1, game: "spheres", rules: 1, result: table.result });
  expect(replay.seats.map(({ name }) => name)).toEqual(["Ann", "Computer", "Bo", "Computer"]);
  expect(addUnrankedSentence(spheres.view(replaySnapshots(spheres, replay).value.at(-1).state))).toEqual(
    table.state,
  );
});

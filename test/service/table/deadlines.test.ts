import { describe, expect, test } from "vitest";
import { newPlayer, okay, refusal } from "../client.ts";
import { mockPushService } from "../push-service.ts";
import { afterBots, alarmOf, duel, evict, ME, OPEN, runAlarm, travel } from "../tables.ts";

const HOUR = 3_600_000;

async function lateTable() {
  const table = await duel({ turnHours: 1 });
  travel(HOUR + 1000);
  return table;
}

test("reminder, deadline and closing each fire from the alarm alone, once, across evictions", async () => {
  const subscribe = mockPushService();
  const { id, ann, bo } = await duel({ turnHours: 10 });
  const { deadline } = await ann.table(id);
  await runAlarm(id);
  const [hers, his] = [await subscribe(ann), await subscribe(bo)];
  const socket = await bo.socket(id);

  async function sleepUntil(at) {
    expect(await alarmOf(id)).toBe(at);
    travel(at - Date.now());
    for (let twice = 0; twice < 2; twice++) {
      await evict(id);
      await runAlarm(id);
    }
  }
  await sleepUntil(deadline - 2 * HOUR);
  expect([hers.titles(), his.titles()]).toEqual([["Your time is nearly up at Spheres"], []]);
  await sleepUntil(deadline);
  expect([hers.titles().length, his.titles()]).toEqual([1, ["Ann is late at Spheres"]]);
  expect((await socket.heard(({ table }) => table.late === 0)).table.status).toBe("playing");
  await sleepUntil(deadline + 30 * 24 * HOUR);
  await socket.heard(({ table }) => table.seats[0].resigned);

  const { moves } = await okay(bo.get(`/tables/${id}/moves`));
  expect(moves.filter(({ event }) => event?.type === "resigned").map(({ event }) => event.seat)).toEqual([
    0, 2,
  ]);
});

test("the time is 72 hours by default, counted once the seat is taken and afresh for each turn", async () => {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  const { id } = await ann.create({ seats: [ME, OPEN, ME, ME] });
  await okay(ann.move(id, { square: 0 }));
  travel(200 * HOUR);
  expect((await ann.table(id)).deadline).toBeNull();
  const joined = await okay(bo.join(id));
  expect(joined.deadline - joined.now).toBeCloseTo(72 * HOUR, -3);
  travel(HOUR);
  await okay(ann.post(`/tables/${id}/chat`, { text: "Chat is no move." }));
  expect((await ann.table(id)).deadline).toBe(joined.deadline);
  expect((await okay(bo.move(id, { square: 1 }))).deadline - joined.deadline).toBeGreaterThanOrEqual(HOUR);
});

test("turnHours 0 gives no deadline", async () => {
  const { id, ann } = await duel({ turnHours: 0 });
  await runAlarm(id);
  expect([(await ann.table(id)).deadline, await alarmOf(id)]).toEqual([null, null]);
});

describe("once a deadline has passed", () => {
  const choose = (player, id, action) => player.post(`/tables/${id}/late`, { action });

  test("any request finds it so, nothing is forfeited, and the late player may still move", async () => {
    const { id, ann, bo } = await lateTable();
    expect(await bo.table(id)).toMatchObject({ late: 0, status: "playing" });
    expect((await okay(ann.move(id, { square: 0 }))).late).toBeNull();
    expect(await refusal(choose(bo, id, "resign"))).toBe("409 not-late");
  });

  test("neither the late player nor a watcher may choose", async () => {
    const { id, ann } = await lateTable();
    expect(await refusal(choose(ann, id, "wait"))).toBe("403 not-allowed");
    expect(await refusal(choose(await newPlayer(), id, "resign"))).toBe("403 not-allowed");
  });

  test("the other may keep waiting, for another turn's time", async () => {
    const { id, bo } = await lateTable();
    const { late, deadline, now } = await okay(choose(bo, id, "wait"));
    expect(late).toBeNull();
    expect(deadline - now).toBeCloseTo(HOUR, -3);
  });

  test("the other may hand the seat to a bot, and its player may take it back", async () => {
    const { id, ann, bo } = await lateTable();
    await okay(choose(bo, id, "bot"));
    expect((await afterBots(bo, id)).waitingOn).toEqual([1]);
    expect((await okay(ann.join(id, { seat: 2 }))).seats[2].kind).toBe("player");
  });

  test("the other may resign the seat", async () => {
    const { id, bo } = await lateTable();
    expect((await okay(choose(bo, id, "resign"))).seats.map(({ resigned }) => resigned)).toEqual([
      true,
      undefined,
      true,
      undefined,
    ]);
  });
});

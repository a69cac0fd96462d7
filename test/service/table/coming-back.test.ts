import { describe, expect, test } from "vitest";
import { newPlayer, okay, refusal, stranger } from "../client.ts";
import { mockPushService } from "../push-service.ts";
import { bot, duel, evict, ME, OPEN, playOut, runAlarm, travel } from "../tables.ts";

const rowsOf = async (player) => (await okay(player.get("/me/tables"))).tables;
const rowOf = async (player, id) => {
  await runAlarm(id);
  return (await rowsOf(player)).find((row) => row.id === id);
};

async function pair(request, players = []) {
  const [ann = await newPlayer("Ann"), bo = await newPlayer("Bo")] = players;
  const { id } = await ann.create(request);
  await okay(bo.join(id));
  return { id, ann, bo };
}

describe("a game that ends while a player is away", () => {
  test("is unseen, for them alone, until they say that they have seen it", async () => {
    const { id, ann, bo } = await pair({ game: "pool" });
    await okay(ann.post(`/tables/${id}/resign`));
    expect((await rowOf(ann, id)).unseen).toBe(false);
    await evict(id);
    expect((await bo.table(id)).unseen).toBe(true);
    const row = await rowOf(bo, id);
    expect(row.unseen).toBe(true);
    expect(await refusal((await newPlayer()).post(`/tables/${id}/seen`))).toBe("403 not-allowed");
    for (const _ of [1, 2]) await okay(bo.post(`/tables/${id}/seen`));
    expect(await rowsOf(bo)).toEqual([{ ...row, unseen: false }]);
  });

  test("is not seen in advance", async () => {
    const { id, ann, bo } = await pair({ game: "pool" });
    await okay(bo.post(`/tables/${id}/seen`));
    await okay(ann.post(`/tables/${id}/resign`));
    expect((await rowOf(bo, id)).unseen).toBe(true);
  });

  test("counts what was said to them, before its end and after", async () => {
    const { id, ann, bo } = await pair({ game: "pool" });
    await okay(ann.post(`/tables/${id}/chat`, { text: "I give up" }));
    await okay(ann.post(`/tables/${id}/resign`));
    expect([(await rowOf(ann, id)).unread, (await rowOf(bo, id)).unread]).toEqual([0, 1]);
    await okay(bo.post(`/tables/${id}/seen`));
    await okay(bo.post(`/tables/${id}/chat`, { text: "Good game" }));
    expect([(await rowOf(ann, id)).unread, (await rowOf(bo, id)).unread]).toEqual([1, 0]);
  });

  test("stays on the first page behind any number of newer games, and is listed once", async () => {
    const { id, ann, bo } = await pair({ game: "pool" });
    await okay(ann.post(`/tables/${id}/resign`));
    await runAlarm(id);
    for (let i = 0; i < 17; i++) {
      const own = await bo.create({ game: "hopper" });
      await okay(bo.post(`/tables/${own.id}/resign`));
      await runAlarm(own.id);
    }
    const first = await okay(bo.get("/me/tables"));
    const second = await okay(bo.get(`/me/tables?cursor=${first.cursor}`));
    expect(first.tables.filter((row) => row.unseen).map((row) => row.id)).toEqual([id]);
    expect([first.tables.length, second.tables.length]).toEqual([16, 2]);
  });
});

test("a table says which seats have a socket open, and tells the others when that changes", async () => {
  const { id, ann, bo } = await pair({ game: "words" });
  const hers = await ann.socket(id);
  await stranger.socket(id);
  const his = await bo.socket(id);
  expect((await stranger.table(id)).present).toEqual([0, 1]);
  his.close();
  await expect.poll(() => hers.messages.map(({ table }) => table.present)).toEqual([[0], [0, 1], [0]]);
});

test("on a shared device, one seat resigns and the others play on", async () => {
  const ann = await newPlayer();
  const pool = await ann.create({ game: "pool", seats: [ME, ME] });
  expect((await okay(ann.post(`/tables/${pool.id}/resign`, { seat: 1 }))).result.places).toEqual([1, 2]);
  const { id, bo } = await duel({}, [ann]);
  expect(await refusal(bo.post(`/tables/${id}/resign`, { seat: 0 }))).toBe("403 not-allowed");
  expect(await okay(bo.post(`/tables/${id}/resign`, { seat: 3 }))).toMatchObject({
    status: "playing",
    departures: [null, null, null, "resigned"],
  });
});

test.for([
  ["words", "stop"],
  ["hopper", "quit"],
])("%s says who is winning once two have played, and either makes it final", async ([game, end]) => {
  const { id, ann, bo } = await pair({ game, seats: [ME, OPEN, OPEN] });
  for (const player of [ann, bo]) {
    expect((await ann.table(id)).leading).toEqual([]);
    for (const type of ["start", end]) await okay(player.move(id, { type }));
  }
  expect((await rowOf(ann, id)).leading).toEqual([0, 1]);
  expect(await okay(bo.move(id, { type: "close" }))).toMatchObject({
    leading: [],
    result: { places: [1, 1, null] },
  });
});

describe("a claim", () => {
  async function claimed() {
    const { id, ann, bo } = await pair({ game: "pool" });
    const cy = await newPlayer("Cy");
    await okay(cy.post(`/tables/${id}/claims`, { seat: 1 }));
    const judge = (approve) => okay(ann.put(`/tables/${id}/claims/${cy.id}`, { approve }));
    return { id, ann, bo, cy, judge };
  }

  test("can be withdrawn before it is answered", async () => {
    const { id, ann, cy } = await claimed();
    for (const _ of [1, 2]) await okay(cy.delete(`/tables/${id}/claims`));
    expect((await ann.table(id)).claims).toEqual([]);
  });

  test("can be withdrawn after it is approved, which gives the seat back", async () => {
    const { id, bo, cy, judge } = await claimed();
    await judge(true);
    await okay(bo.delete(`/tables/${id}/claims`));
    expect(await okay(cy.delete(`/tables/${id}/claims`))).toMatchObject({ you: [], lostClaim: null });
    expect((await bo.table(id)).you).toEqual([1]);
  });

  test("that is refused says so to its maker alone", async () => {
    const { id, bo, cy, judge } = await claimed();
    await judge(false);
    expect([(await cy.table(id)).lostClaim, (await bo.table(id)).lostClaim]).toEqual(["refused", null]);
  });

  test("whose seat is taken back tells its maker", async () => {
    const subscribe = mockPushService();
    const { id, bo, cy, judge } = await claimed();
    await judge(true);
    const browser = await subscribe(cy);
    await okay(bo.post(`/tables/${id}/claims`, { seat: 1 }));
    await runAlarm(id);
    expect((await cy.table(id)).lostClaim).toBe("taken-back");
    expect(browser.titles()).toEqual(["The seat that you claimed at Pool was taken back"]);
  });
});

test("a notice tells whoever is removed, and whoever the computer now plays for", async () => {
  const subscribe = mockPushService();
  const removed = await pair({ game: "pool" });
  const browser = await subscribe(removed.bo);
  await okay(removed.ann.put(`/tables/${removed.id}/seats/1`, OPEN));
  await runAlarm(removed.id);
  const seats = [ME, OPEN, bot(1), bot(1)];
  const { id, ann } = await pair({ seats, options: { first: 1 }, turnHours: 1 }, [removed.ann, removed.bo]);
  travel(3_600_001);
  await okay(ann.post(`/tables/${id}/late`, { action: "bot" }));
  await runAlarm(id);
  expect(browser.titles().filter((title) => !title.includes("nearly up"))).toEqual([
    "The host removed you from a game of Pool",
    "You ran out of time, so the computer is playing for you at Spheres",
  ]);
});

test("a rated game is still shown as rated once the opponent has deleted themselves", async () => {
  const { id, ann, bo } = await pair({ options: { turns: 1 } });
  await playOut(id, [ann, bo]);
  await runAlarm(id);
  const before = await okay(ann.get(`/tables/${id}/landing`));
  expect(before.rating.before).toBe(1500);
  await okay(bo.delete("/me"));
  await expect.poll(async () => (await ann.table(id)).seats[2].playerId).toBeNull();
  expect(await okay(ann.get(`/tables/${id}/landing`))).toEqual(before);
});

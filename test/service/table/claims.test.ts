import { describe, expect, test } from "vitest";
import { newPlayer, okay, refusal, stranger } from "../client.ts";
import { ban, bot, evict, ME, OPEN, playOut, runAlarm, travel } from "../tables.ts";

const HOUR = 3_600_000;
const CONTESTED = "table.seat-contested";

const claim = (player, id, seat = 1) => player.post(`/tables/${id}/claims`, { seat });
const approve = (judge, id, claimant) => judge.put(`/tables/${id}/claims/${claimant.id}`, { approve: true });
const resign = (player, id) => player.post(`/tables/${id}/resign`);
const reasonOf = async (pending) => (await pending).body.error?.reason;

/** Ann has seat 0, and Bo seat 1. */
async function pair(request = {}) {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  const { id } = await ann.create({ seats: [ME, OPEN, bot(1), bot(1)], ...request });
  await okay(bo.join(id));
  return { id, ann, bo };
}

/** Ann approves a new player's claim on seat 1. */
async function usurp({ id, ann }) {
  const claimant = await newPlayer("Claimant");
  await okay(claim(claimant, id));
  await okay(approve(ann, id, claimant));
  return claimant;
}

const GAMES = [
  { game: "spheres" },
  { game: "pool", seats: [ME, OPEN], options: { first: 1 } },
  { game: "words", seats: [ME, OPEN, OPEN] },
  { game: "hopper", seats: [ME, OPEN, OPEN] },
];

describe.for(GAMES)("a claimed seat at $game", (request) => {
  test("cannot be resigned, handed to a bot or opened, and its holder takes it back", async () => {
    const table = await pair(request);
    const { id, ann, bo } = table;
    const claimant = await usurp(table);
    await evict(id);
    expect((await claimant.table(id)).contested).toEqual([1]);
    expect(await reasonOf(resign(claimant, id))).toBe(CONTESTED);
    expect(await reasonOf(claimant.put(`/tables/${id}/seats/1`, bot(1)))).toBe(CONTESTED);
    expect(await reasonOf(ann.put(`/tables/${id}/seats/1`, OPEN))).toBe(CONTESTED);
    expect(await okay(claim(bo, id))).toMatchObject({ you: [1], contested: [], status: "playing" });
    await okay(resign(bo, id));
  });

  test.for([
    ["deletes themselves", (claimant) => okay(claimant.delete("/me"))],
    ["is banned", ban],
  ])("goes back to its holder if the claimant %s", async ([, leave]) => {
    const table = await pair(request);
    await leave(await usurp(table));
    const { you, status, seats } = await table.bo.table(table.id);
    expect([you, status, seats[1]]).toEqual([
      [1],
      "playing",
      { kind: "player", name: "Bo", playerId: table.bo.id },
    ]);
  });
});

test.for([
  ["a turn's time", { turnHours: 5 }, 5],
  ["72 hours with no deadline", { turnHours: 0 }, 72],
  ["72 hours in a game without turns", { ...GAMES[2], turnHours: 1 }, 72],
])("a claimant may resign after %s", async ([, request, hours]) => {
  const table = await pair(request);
  const claimant = await usurp(table);
  travel(hours * HOUR - 60_000);
  expect(await reasonOf(resign(claimant, table.id))).toBe(CONTESTED);
  travel(60_000);
  expect((await okay(resign(claimant, table.id))).seats[1].resigned).toBe(true);
});

test("a late seat that is claimed has a whole turn before it can be resigned", async () => {
  const table = await pair({ ...GAMES[1], turnHours: 5 });
  const resignLate = () => table.ann.post(`/tables/${table.id}/late`, { action: "resign" });
  travel(6 * HOUR);
  expect((await table.ann.table(table.id)).late).toBe(1);
  await usurp(table);
  travel(5 * HOUR - 60_000);
  expect(await refusal(resignLate())).toBe("409 not-late");
  travel(61_000);
  await okay(resignLate());
});

test("approving a claim gives the judge's own turn no more time", async () => {
  const table = await pair({ turnHours: 5 });
  const { deadline } = await table.ann.table(table.id);
  travel(HOUR);
  await usurp(table);
  expect((await table.ann.table(table.id)).deadline).toBe(deadline);
});

test("a table is not closed on a contested seat, nor from one", async () => {
  const table = await pair(GAMES[2]);
  const { id, ann, bo } = table;
  const claimant = await usurp(table);
  expect(await reasonOf(ann.move(id, { type: "close" }))).toBe(CONTESTED);
  expect(await reasonOf(bo.join(id))).toBe("table.claim-other-seat");
  for (const player of [ann, claimant])
    for (const type of ["start", "stop"]) await okay(player.move(id, { type }));
  expect(await reasonOf(claimant.move(id, { type: "close" }))).toBe(CONTESTED);
  expect(await reasonOf(claimant.post(`/tables/${id}/rematch`))).toBe(CONTESTED);
  expect([(await claimant.table(id)).closable, (await ann.table(id)).closable]).toEqual([false, true]);
});

describe("a seat is taken back", () => {
  test("after a second claim, and then neither claimant can take it again", async () => {
    const table = await pair();
    const { id, bo } = table;
    const claimants = [await usurp(table), await usurp(table)];
    expect((await okay(claim(bo, id))).you).toEqual([1]);
    for (const claimant of claimants) expect((await okay(claim(claimant, id))).you).toEqual([]);
  });

  test("by its first holder, though the first claimant took it back from the second", async () => {
    const table = await pair();
    const [first] = [await usurp(table), await usurp(table)];
    expect(await okay(claim(first, table.id))).toMatchObject({ you: [1], contested: [1] });
    expect((await okay(claim(table.bo, table.id))).you).toEqual([1]);
  });

  test("from the computer", async () => {
    const table = await pair();
    const claimant = await usurp(table);
    travel(73 * HOUR);
    await okay(claimant.put(`/tables/${table.id}/seats/1`, bot(1)));
    expect((await okay(claim(table.bo, table.id))).seats[1]).toMatchObject({ kind: "player", name: "Bo" });
  });

  test("after the game, whose result is on nobody's record or tally", async () => {
    const table = await pair({ options: { turns: 2 } });
    const { id, ann, bo } = table;
    const claimant = await usurp(table);
    await playOut(id, [ann, claimant]);
    await runAlarm(id);
    expect(await okay(claim(bo, id))).toMatchObject({ you: [1], series: { games: 0 } });
    await runAlarm(id);
    for (const other of [bo, claimant])
      expect((await okay(ann.get(`/players/${other.id}`))).record).toBeNull();
    expect((await okay(claimant.get("/me/tables"))).tables).toEqual([]);
  });
});

test("a resigned player is not shown a claim, and cannot judge it", async () => {
  const { id, ann } = await pair({ seats: [ME, OPEN, OPEN, bot(1)] });
  const [cy, claimant] = [await newPlayer(), await newPlayer()];
  await okay(cy.join(id));
  await okay(claim(claimant, id));
  expect((await okay(resign(ann, id))).claims).toEqual([]);
  expect(await reasonOf(approve(ann, id, claimant))).toBe("table.you-resigned");
  await okay(resign(cy, id));
  expect(await reasonOf(claim(await newPlayer(), id))).toBe("table.claim-no-judge");
});

describe("a removed player", () => {
  test.for(GAMES)("can neither join nor claim a seat at $game", async (request) => {
    const { id, ann, bo } = await pair(request);
    await okay(ann.put(`/tables/${id}/seats/1`, OPEN));
    expect(await reasonOf(bo.join(id))).toBe("table.you-were-removed");
    await okay((await newPlayer()).join(id));
    expect(await reasonOf(claim(bo, id))).toBe("table.you-were-removed");
    expect([(await bo.table(id)).barred, (await stranger.table(id)).barred]).toEqual([true, false]);
  });

  test("stays out of the rematch, whose id anyone watching can see", async () => {
    const { id, ann, bo } = await pair(GAMES[2]);
    await okay(ann.put(`/tables/${id}/seats/1`, OPEN));
    await okay(resign(ann, id));
    await okay(ann.post(`/tables/${id}/rematch`));
    expect(await reasonOf(bo.join((await bo.table(id)).rematch.id))).toBe("table.you-were-removed");
  });

  test("cannot retake one seat from another", async () => {
    const { id, ann, bo } = await pair({ seats: [ME, OPEN, OPEN, ME] });
    await okay(bo.join(id, { seat: 2 }));
    await okay(ann.put(`/tables/${id}/seats/1`, OPEN));
    expect(await reasonOf(bo.join(id, { seat: 1 }))).toBe("table.you-were-removed");
  });
});

describe("earlier chat", () => {
  const say = (player, id, text) => okay(player.post(`/tables/${id}/chat`, { text }));
  const read = async (player, id) =>
    (await okay(player.get(`/tables/${id}/chat`))).messages.map(({ text }) => text);

  test("greets a seat's first player, and is hidden from whoever takes it once it is freed", async () => {
    const [ann, bo, cy] = [await newPlayer(), await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ game: "pool" });
    await say(ann, id, "For Bo");
    await okay(bo.join(id));
    expect(await read(bo, id)).toEqual(["For Bo"]);
    await okay(ann.put(`/tables/${id}/seats/1`, OPEN));
    await okay(cy.join(id));
    await say(ann, id, "For Cy");
    expect([await read(ann, id), await read(cy, id)]).toEqual([["For Bo", "For Cy"], ["For Cy"]]);
    await okay(resign(cy, id));
    const next = await okay(ann.post(`/tables/${id}/rematch`));
    await say(ann, next.id, "Again");
    expect(await read(cy, next.id)).toEqual(["For Cy", "Again"]);
  });

  test("is hidden from a claimant, and is all there for the holder who returns", async () => {
    const table = await pair();
    const { id, ann, bo } = table;
    await say(bo, id, "Before");
    const claimant = await usurp(table);
    await say(ann, id, "During");
    expect(await read(claimant, id)).toEqual(["During"]);
    await okay(claim(bo, id));
    expect(await read(bo, id)).toEqual(["Before", "During"]);
    expect(await refusal(claimant.get(`/tables/${id}/chat`))).toBe("403 not-allowed");
  });
});

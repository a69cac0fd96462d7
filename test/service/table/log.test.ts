import { runInDurableObject } from "cloudflare:test";
import { expect, onTestFinished, test, vi } from "vitest";
import { newPlayer, okay } from "../client.ts";
import { evict, ME, stubOf, travel } from "../tables.ts";

/** A practice table with so many shots, and the view before each. */
async function practise(shots) {
  const ann = await newPlayer();
  const { id, state } = await ann.create({ game: "pool", options: { mode: "practice" } });
  const views = [state];
  for (let i = 0; i < shots; i++) {
    const move = { type: "shot", angle: (i * 47_000) % 360_000, power: 300 };
    views.push((await okay(ann.move(id, move, { id: `${i}` }))).state);
  }
  return { ann, id, views };
}

test("a move's detail is not stored, and is the same from wherever the log is read", async () => {
  const { ann, id, views } = await practise(70);
  await evict(id);
  expect(JSON.stringify((await stubOf(id).dump()).value.log)).not.toContain("detail");
  for (const after of [0, 1, 31, 32, 33, 64, 69, 70]) {
    const { moves } = await okay(ann.get(`/tables/${id}/moves?after=${after}`));
    expect(moves.map(({ n, detail }) => [n, detail])).toEqual(
      views.slice(after, 70).map((view, i) => [after + i + 1, view]),
    );
  }
  expect((await okay(ann.get(`/tables/${id}/replay`))).moves.map(({ detail }) => detail)).toEqual(
    views.slice(0, 70),
  );
  const [exported] = (await okay(ann.get("/me/export"))).tables;
  expect(exported.moves.map(({ detail }) => detail)).toEqual(views.slice(0, 70));
});

test("a move from any page is known again after an eviction", async () => {
  const { ann, id } = await practise(34);
  await evict(id);
  for (const moveId of ["0", "31", "32", "33"])
    expect((await okay(ann.move(id, { type: "rerack" }, { id: moveId }))).version).toBe(34);
  expect((await okay(ann.move(id, { type: "rerack" }, { id: "34" }))).version).toBe(35);
});

test("the end of a long log is read from no more rows than its start", async () => {
  const ann = await newPlayer();
  const { id } = await ann.create({ seats: [ME, ME, ME, ME] });
  onTestFinished(() => void vi.restoreAllMocks());
  const [first, last] = await runInDurableObject(stubOf(id), async (table, { storage }) => {
    for (let i = 0; i < 4000; i++) {
      if (i % 100 === 0) travel(10_000);
      await table.move(ann.id, { id: `${i}`, move: { type: "flip" } });
    }
    const exec = vi.spyOn(Object.getPrototypeOf(storage.sql), "exec");
    return [0, 3500].map((after) => {
      exec.mockClear();
      expect(table.log(null, after).value.moves).toHaveLength(500);
      return exec.mock.results.reduce((rows, { value }) => rows + value.rowsRead, 0);
    });
  });
  // 500 entries are 32 pages, or 33 if they begin part way through one.
  expect(first).toBeGreaterThanOrEqual(32);
  expect(last).toBeLessThanOrEqual(first + 1);
});

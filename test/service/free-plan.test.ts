import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAILY, storageLimits } from "../../worker/admin/free-plan.ts";
import { client, okay } from "./client.ts";
import { countD1Rows } from "./rows.ts";
import { duel, evict, runAlarm, stubOf, travel } from "./tables.ts";

const operator = client("the operator's token");

async function limits() {
  const overview = await okay(operator.get("/admin/overview"));
  return Object.fromEntries(overview.limits.map((limit) => [limit.id, limit]));
}

beforeEach(() => {
  env.ADMIN_TOKEN = operator.token;
});
afterEach(() => vi.restoreAllMocks());

test("the overview has every limit, with D1's own size and the day's new tables, and counts old tables once a day", async () => {
  const unused = await limits();
  expect(Object.values(unused).map(({ allowed }) => allowed)).toEqual([
    1e5, 1e5, 13_000, 5e6, 1e5, 5e6, 1e5, 500e6, 5e9,
  ]);
  expect(unused["object-storage"]).toMatchObject({ used: 0, daysLeft: null, measured: false });

  await runAlarm((await duel()).id);
  await env.DB.exec(
    "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999) INSERT INTO tables SELECT i, 'pool', 1, 0, unixepoch() * 1000, '{}' FROM n",
  );
  const used = await limits();
  const { meta } = await env.DB.prepare("SELECT 1").run();
  expect(used["d1-storage"]).toMatchObject({ used: meta.size_after, measured: true });
  expect(meta.size_after).toBeGreaterThan(unused["d1-storage"].used);
  // 1,000 tables of 40,960 bytes a day fill 5 GB in 122 days, of which this is the first.
  expect(used["object-storage"]).toMatchObject({ used: 40_960_000, daysLeft: 121 });
  expect(used["d1-rows-written"].used).toBe(1000 * 25 + 2 * 5);

  travel(86_400_000);
  expect((await limits())["object-storage"]).toMatchObject({ used: 40_960_000, daysLeft: 242 });
  const { read, written } = await countD1Rows(limits);
  expect([read < 200, written]).toEqual([true, 0]);
});

test("storage that is over its limit has no days left", () => {
  expect(storageLimits(600e6, 1000, 10)[0].daysLeft).toBe(0);
});

test("a visit that makes a move reads no more rows than the estimate allows", async ({ annotate }) => {
  const { id, ann, bo } = await duel();
  let objectRows = 0;
  await runInDurableObject(stubOf("counter"), (_, { storage }) => {
    const sql = Object.getPrototypeOf(storage.sql);
    const { exec } = sql;
    vi.spyOn(sql, "exec").mockImplementation(function (query, ...values) {
      // A cursor counts rows as they are taken from it, so each select is run once more, to its end.
      const cursor = exec.call(this, query, ...values);
      const counted = /^\s*select/i.test(query) ? exec.call(this, query, ...values) : cursor;
      if (counted !== cursor) counted.toArray();
      objectRows += counted.rowsRead;
      return cursor;
    });
  });
  const MOVES = 10;
  const d1 = await countD1Rows(async () => {
    for (let move = 0; move < MOVES; move++) {
      const player = [ann, bo][move % 2];
      await evict(id);
      await okay(player.get(`/tables/${id}/visit`));
      await okay(player.move(id, { square: move >> 1 }));
      await evict(id);
      await runAlarm(id);
    }
  });
  await annotate(`A visit reads ${objectRows / MOVES} rows in the table and ${d1.read / MOVES} in D1`);
  expect(objectRows).toBeGreaterThan(MOVES);
  expect(objectRows / MOVES).toBeLessThanOrEqual(DAILY["object-rows-read"].moves);
  // The fullest inbox reads up to 200 more.
  expect(d1.read / MOVES + 200).toBeLessThanOrEqual(DAILY["d1-rows-read"].moves);
});

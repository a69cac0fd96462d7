import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { HOUR } from "#lib/time.ts";
import { okay, stranger } from "../client.ts";
import { alarmOf, breakD1, duel, evict, runAlarm, stubOf, travel } from "../tables.ts";

async function loseAlarm(id) {
  await evict(id);
  await runInDurableObject(stubOf(id), (_, { storage }) => storage.deleteAlarm());
  await evict(id);
}

test("an alarm that can write nothing does not throw, and is set again", async () => {
  const { id, ann } = await duel({ turnHours: 1 });
  await evict(id);
  await runInDurableObject(stubOf(id), (_, { storage }) => {
    const sql = Object.getPrototypeOf(storage.sql);
    const { exec } = sql;
    vi.spyOn(sql, "exec").mockImplementation(function (query, ...values) {
      if (/^(UPDATE|INSERT)/.test(query))
        throw new Error("Exceeded allowed rows written in Durable Objects free tier.");
      return exec.call(this, query, ...values);
    });
  });
  onTestFinished(() => void vi.restoreAllMocks());
  for (let i = 0; i < 8; i++) {
    travel(HOUR);
    expect(await runAlarm(id)).toBe(true);
    expect(await alarmOf(id)).toBeGreaterThan(Date.now() + HOUR / 2);
  }
  vi.restoreAllMocks();
  await runAlarm(id);
  expect((await okay(ann.get("/me/tables"))).tables).toHaveLength(1);
  expect((await ann.table(id)).late).toBe(0);
});

test("a table that has lost its alarm sets it again when it is next woken", async () => {
  const { id } = await duel();
  await loseAlarm(id);
  await stranger.table(id);
  expect(await alarmOf(id)).not.toBeNull();
});

test("a result that was never delivered, and whose alarm is lost, is delivered when the table is next woken", async () => {
  const { id, ann } = await duel();
  const mend = await breakD1("tables");
  await okay(ann.post(`/tables/${id}/resign`));
  await stubOf(id).resign((await ann.table(id)).seats[1].playerId);
  await loseAlarm(id);
  await mend();
  const status = () =>
    env.DB.prepare("SELECT summary ->> 'status' AS status FROM tables WHERE id = ?").bind(id).first("status");
  expect(await status()).toBe("playing");
  await stranger.table(id);
  await expect.poll(status).toBe("finished");
});

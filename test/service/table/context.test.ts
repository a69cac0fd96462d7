import { runInDurableObject } from "cloudflare:test";
import { expect, onTestFinished, test } from "vitest";
import { randomCode } from "#lib/codes.ts";
import { DAY, dayOf, isoDate } from "#lib/time.ts";
import { newPlayer, okay, refusal, request } from "../client.ts";
import { alarmOf, evict, runAlarm, stubOf, travel } from "../tables.ts";

const ADDRESS = { binding: "ORGANISERS", name: "cup" };

/** Binds an organiser that keeps what it is told, unless it is `down`. */
async function organiser() {
  const state = { reports: [], down: false };
  const env = await runInDurableObject(stubOf("any"), (table) => table.env);
  env.ORGANISERS = {
    getByName: (name) => ({
      async takeReport(report) {
        if (state.down) throw new Error("The organiser is down.");
        state.reports.push({ name, ...report });
      },
    }),
  };
  onTestFinished(() => void delete env.ORGANISERS);
  return state;
}

async function match(fields = {}) {
  const [id, ann, bo] = [randomCode(10), await newPlayer("Ann"), await newPlayer("Bo")];
  const players = [ann, bo].map(({ id, name }) => ({ id, name }));
  const create = (more) =>
    stubOf(id).createMatch(id, {
      game: "pool",
      players,
      title: "Cup",
      terms: { endsAt: Date.now() + 90 * DAY, sealed: false },
      organiser: ADDRESS,
      ...fields,
      ...more,
    });
  return { id, ann, bo, players, create };
}

test("the system makes a table with its players seated and no host, once however often it asks", async () => {
  const { id, ann, bo, create } = await match();
  const terms = { endsAt: Date.now() + 90 * DAY, sealed: false };
  const made = () => create({ terms }).then(() => ann.table(id));
  const [first, again] = [await made(), await made()];
  expect(first).toMatchObject({ context: { kind: "match" }, host: { playerId: null, name: "" } });
  expect([again.revision, again.state]).toEqual([first.revision, first.state]);
  for (const [seat, player] of [ann, bo].entries()) {
    expect((await okay(player.get("/me/tables"))).tables).toMatchObject([{ id, you: [seat] }]);
    expect(await refusal(player.delete(`/tables/${id}`))).toBe("403 not-allowed");
    expect(await refusal(player.put(`/tables/${id}/seats/${1 - seat}`, { kind: "open" }))).toBe(
      "403 not-allowed",
    );
  }
  expect((await request("GET", `/t/${id}`)).text).toContain('content="A game of Pool"');
  travel(31 * DAY);
  expect((await ann.table(id)).status).toBe("playing");
});

test("it is refused for the wrong number of players or for bad options, and stores nothing", async () => {
  const { id, ann, players, create } = await match();
  expect((await create({ players: players.slice(1) })).error.reason).toBe("table.seat-count");
  expect((await create({ options: { frames: 2 } })).error.reason).toBe("pool.even-frames");
  expect(await refusal(ann.get(`/tables/${id}`))).toBe("404 no-such-table");
});

test("a player may be named for several seats, and tables with one seed are dealt alike", async () => {
  const [duel, one, other] = [await match({ game: "spheres" }), await match(), await match()];
  await duel.create({ players: [...duel.players, ...duel.players] });
  expect((await duel.bo.table(duel.id)).you).toEqual([1, 3]);
  const seed = "7".repeat(64);
  for (const { create } of [one, other]) await create({ seed });
  expect((await one.ann.table(one.id)).state).toEqual((await other.ann.table(other.id)).state);
});

test("its result reaches the organiser, though that was down and the table has been evicted", async () => {
  const cup = await organiser();
  const { id, bo, create } = await match();
  await create();
  cup.down = true;
  await okay(bo.post(`/tables/${id}/resign`));
  await evict(id);
  await runAlarm(id);
  expect([cup.reports, await alarmOf(id)]).toEqual([[], expect.any(Number)]);

  cup.down = false;
  await evict(id);
  await runAlarm(id);
  expect(await alarmOf(id)).toBeNull();
  const report = {
    name: "cup",
    tableId: id,
    ending: { reason: "resigned", seat: 1 },
    result: { places: [1, 2], scores: [0, 0] },
    finishedAt: expect.any(Number),
    moved: [],
  };
  expect([...new Set(cup.reports.map((one) => JSON.stringify(one)))].map((one) => JSON.parse(one))).toEqual([
    report,
  ]);
  expect(await refusal(bo.post(`/tables/${id}/rematch`))).toBe("403 not-allowed");
});

test("a daily challenge is a context, and an ordinary table has none", async () => {
  const ann = await newPlayer();
  const daily = await ann.create({ game: "words", options: { daily: true } });
  expect([daily.context, daily.cancellable]).toEqual([
    { kind: "daily", date: isoDate(dayOf(daily.now)) },
    false,
  ]);
  expect((await ann.create({ game: "words" })).context).toBeNull();
});

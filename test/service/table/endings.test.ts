import { env } from "cloudflare:workers";
import { expect, onTestFinished, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { DAY, HOUR } from "#lib/time.ts";
import { client, newPlayer, okay, stranger } from "../client.ts";
import { ME, OPEN, playOut, runAlarm, travel } from "../tables.ts";

const POOL = { game: "pool", options: { first: 1 }, turnHours: 1 };
const WORDS = { game: "words", seats: [ME, OPEN, OPEN] };

async function playRound(player, id) {
  await okay(player.move(id, { type: "start" }));
  await okay(player.move(id, { type: "stop" }));
}

async function ban(player) {
  env.ADMIN_TOKEN = "operator";
  onTestFinished(() => void delete env.ADMIN_TOKEN);
  await okay(client("operator").patch(`/admin/players/${player.id}`, { banned: true }));
}

/** Ann makes the table and Bo joins it. Then: what happens, the ending, and what became of Bo's seat. */
const CASES = {
  "played out": [
    { options: { turns: 1 } },
    ({ id, ann, bo }) => playOut(id, [ann, bo]),
    { reason: "played" },
    null,
  ],
  resigned: [
    POOL,
    ({ id, bo }) => bo.post(`/tables/${id}/resign`),
    { reason: "resigned", seat: 1 },
    "resigned",
  ],
  "resigned for being late": [
    POOL,
    ({ id, ann }) => {
      travel(HOUR + 1);
      return okay(ann.post(`/tables/${id}/late`, { action: "resign" }));
    },
    { reason: "late", seat: 1 },
    "late",
  ],
  "left late for a month": [POOL, () => travel(31 * DAY), { reason: "late", seat: 1 }, "late"],
  deleted: [POOL, ({ bo }) => okay(bo.delete("/me")), { reason: "deleted", seat: 1 }, "deleted"],
  banned: [POOL, ({ bo }) => ban(bo), { reason: "banned", seat: 1 }, "banned"],
  "played out by the computer for someone": [
    { options: { turns: 1 } },
    async ({ id, ann, bo }) => {
      await okay(bo.put(`/tables/${id}/seats/2`, { kind: "bot", level: 1 }));
      await playOut(id, [ann]);
    },
    { reason: "played" },
    "handed-over",
  ],
  "played out by the computer for someone late": [
    { options: { turns: 1, first: 2 }, turnHours: 1 },
    async ({ id, ann }) => {
      travel(HOUR + 1);
      await okay(ann.post(`/tables/${id}/late`, { action: "bot" }));
      await playOut(id, [ann]);
    },
    { reason: "played" },
    "late",
  ],
  "closed by the host, after removing someone": [
    WORDS,
    async ({ id, ann }) => {
      await okay(ann.put(`/tables/${id}/seats/1`, OPEN));
      await okay(ann.move(id, { type: "close" }));
    },
    { reason: "closed", seat: 0 },
    "removed",
  ],
  "closed while a round runs out": [
    WORDS,
    async ({ id, ann, bo }) => {
      await okay(bo.move(id, { type: "start" }));
      await okay(ann.move(id, { type: "close" }));
      await okay(bo.move(id, { type: "stop" }));
    },
    { reason: "closed", seat: 0 },
    null,
  ],
  "closed by a rematch": [
    WORDS,
    async ({ id, ann, bo }) => {
      for (const player of [ann, bo]) await playRound(player, id);
      await okay(bo.post(`/tables/${id}/rematch`));
    },
    { reason: "closed", seat: 1 },
    null,
  ],
  "left idle": [WORDS, () => travel(8 * DAY), { reason: "closed" }, null],
  "run out of time, as a round should": [
    { ...WORDS, options: { pace: "live" } },
    async ({ id, ann }) => {
      await okay(ann.move(id, { type: "start" }));
      travel(HOUR);
    },
    { reason: "played" },
    null,
  ],
};

test.for(Object.entries(CASES))(
  "a game that is %s says so at the table, in the inbox and in its replay",
  async ([, [request, happen, ending, departure]]) => {
    const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
    const { id } = await ann.create(request);
    const { you, ...playing } = await okay(bo.join(id));
    expect(playing.ending).toBeNull();
    await happen({ id, ann, bo });
    const departures = playing.seats.map((_, seat) => (seat === you[0] ? departure : null));

    const table = await okay(stranger.get(`/tables/${id}`));
    await runAlarm(id);
    const [row] = (await okay(ann.get("/me/tables"))).tables.filter((one) => one.id === id);
    const replay = await okay(stranger.get(`/tables/${id}/replay`));
    for (const shown of [table, row, replay])
      expect([shown.ending, shown.departures]).toEqual([ending, departures]);

    const { game } = findListing(replay.game);
    expect(verifyReplay(game, replay).ok).toBe(true);
    expect(verifyReplay(game, { ...replay, ending: { reason: "removed" } }).error.params.path).toBe(
      "ending.reason",
    );
  },
);

test("a seat that is taken back from the computer has no departure", async () => {
  const ann = await newPlayer();
  const { id } = await ann.create({ options: { first: 2 } });
  expect((await okay(ann.put(`/tables/${id}/seats/0`, { kind: "bot", level: 1 }))).departures[0]).toBe(
    "handed-over",
  );
  expect((await okay(ann.join(id, { seat: 0 }))).departures[0]).toBeNull();
});

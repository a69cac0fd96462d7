import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { findListing, listings } from "#games/list.ts";
import { newPlayer, okay, refusal } from "./client.ts";
import { bot, ME, playOut, runAlarm } from "./tables.ts";

/** Deploys a second version of Spheres' rules, in which red starts with a hundred points. */
function deploySecond(options = (first) => first) {
  const first = findListing("spheres");
  const start = (...given) => ({ ...first.game.start(...given), scores: [100, 0, 0, 0] });
  const schemas = { ...first.schemas, options: options(first.schemas.options) };
  listings.unshift({ ...first, game: { ...first.game, rules: 2, start }, schemas });
  onTestFinished(() => void listings.shift());
}

async function finishedDuel() {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  const { id } = await ann.create({ options: { turns: 1 } });
  await okay(bo.join(id));
  await playOut(id, [ann, bo]);
  await runAlarm(id);
  return { id, ann, bo };
}

test("a table keeps its rules, and its rematch has the newest, with options read afresh", async () => {
  const { id, ann } = await finishedDuel();
  deploySecond((first) => first.safeExtend({ handicap: z.int().default(100) }));
  expect(await ann.table(id)).toMatchObject({
    rules: 1,
    state: { scores: [0, expect.any(Number), 0, expect.any(Number)] },
  });
  expect(await okay(ann.post(`/tables/${id}/rematch`))).toMatchObject({
    rules: 2,
    options: { turns: 1, handicap: 100 },
    state: { scores: [100, 0, 0, 0] },
  });
});

test("a rematch is refused if the newest rules no longer take its options", async () => {
  const { id, ann } = await finishedDuel();
  deploySecond((first) => first.safeExtend({ turns: z.int().min(5) }));
  const answer = await ann.post(`/tables/${id}/rematch`);
  expect([await refusal(answer), answer.body.error.reason]).toEqual(["400 invalid", "table.rematch-options"]);
  expect((await ann.table(id)).rematch).toBeNull();
});

test("a leaderboard and a rating take only the versions that they name", async () => {
  const solo = { seats: [ME, bot(3), bot(3), bot(3)] };
  const ann = await newPlayer();
  const old = await ann.create(solo);
  deploySecond();
  const next = await ann.create(solo);
  expect((await playOut(old.id, [ann])).scores).toMatchObject([{ board: "spheres-solo" }]);
  expect((await playOut(next.id, [ann])).scores).toMatchObject([{ reason: "unranked.other-rules" }]);
  for (const { id } of [old, next]) await runAlarm(id);
  expect((await okay(ann.get("/leaderboards/spheres-solo"))).you.tableId).toBe(old.id);
  expect((await okay(ann.get("/leaderboards"))).boards[0]).toMatchObject({ id: "spheres-solo", rules: [1] });

  const duel = await finishedDuel();
  expect((await okay(duel.ann.get(`/tables/${duel.id}/landing`))).rating.reason).toBe("unrated.other-rules");
});

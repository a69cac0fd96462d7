import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { newPlayer, okay, stranger } from "../client.ts";
import { bot, ME, OPEN, runAlarm } from "../tables.ts";
import { playWords } from "./words-steps.ts";

/** More than any bot finds. */
const ALL = 100;

/** Once the table has told D1. */
async function ladderAfter(player, { id }) {
  await runAlarm(id);
  return (await okay(player.get("/me/ladder"))).ladder;
}

test("a win against bots climbs to the weakest of them, and never back down", async () => {
  const ann = await newPlayer("Ann");
  const lost = await playWords(ann, { seats: [ME, bot(3)] }, 0);
  expect([lost.ladder, await ladderAfter(ann, lost)]).toEqual([{ level: 3, counts: true, won: false }, []]);
  const won = await playWords(ann, { seats: [ME, bot(3), bot(2)] }, ALL);
  const rung = [{ game: "words", level: 2 }];
  expect([won.ladder, await ladderAfter(ann, won)]).toEqual([{ level: 2, counts: true, won: true }, rung]);
  expect(await ladderAfter(ann, await playWords(ann, { seats: [ME, bot(1)] }, ALL))).toEqual(rung);

  const shown = async () => (await okay(stranger.get(`/players/${ann.id}`))).ladder;
  expect([await shown(), (await okay(ann.get("/me/export"))).ladder]).toEqual([rung, rung]);
  await okay(ann.patch("/me", { hidden: true }));
  expect(await shown()).toEqual([]);
  await okay(ann.delete("/me"));
  await runAlarm(won.id);
  expect(await env.DB.prepare("SELECT * FROM ladder WHERE player_id = ?").bind(ann.id).first()).toBeNull();
});

test("a win with no clock, or against a bot that was made weaker, does not count", async () => {
  const ann = await newPlayer("Ann");
  const untimed = await playWords(ann, { seats: [ME, bot(1)], options: { seconds: 0 } }, ALL);
  const eased = await playWords(ann, { seats: [ME, bot(3)] }, ALL, (id) =>
    okay(ann.put(`/tables/${id}/seats/1`, bot(1))),
  );
  expect([untimed.ladder.counts, eased.ladder]).toEqual([false, { level: 3, counts: false, won: true }]);
  expect([await ladderAfter(ann, untimed), await ladderAfter(ann, eased)]).toEqual([[], []]);
});

test("a table with a seat for anyone else, or with no bot, is not on the ladder", async () => {
  const ann = await newPlayer("Ann");
  for (const seats of [[ME], [ME, bot(1), OPEN], [ME, ME, bot(1)]])
    expect((await ann.create({ game: "words", seats })).ladder).toBeNull();
});

import { expect, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { DAY } from "#lib/time.ts";
import { newPlayer, okay, stranger } from "../client.ts";
import { why } from "../people/club-steps.ts";
import { cupOf, matchOf } from "../people/tournament-steps.ts";
import { bot, ME, OPEN, playOut, runAlarm, travel } from "../tables.ts";

const DUEL = { duel: true, turns: 2 };

test("everyone has one attempt at the same daily, which is ranked, and opens to others when the day ends", async () => {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  const daily = (player) => player.create({ options: { daily: true }, seats: undefined });
  const [first, other] = [await daily(ann), await daily(bo)];
  expect([first.state.board.some((colour) => colour !== null), other.state]).toEqual([true, first.state]);

  const { id, result, state } = await playOut(first.id, [ann]);
  await runAlarm(id);
  expect((await daily(ann)).id).toBe(id);
  expect((await okay(ann.get("/leaderboards/spheres-daily?period=day"))).you.value).toBe(result.scores[0]);
  expect(state.daily.best.points).toBeGreaterThan(result.scores[0]);
  expect((await bo.table(id)).state.board).toEqual(Array(25).fill(null));
  expect((await okay(bo.get(`/tables/${id}/moves`))).moves).toEqual([]);
  expect(await why(bo.get(`/tables/${id}/replay`))).toContain("table.replay-shut");

  travel(DAY);
  const replay = await okay(stranger.get(`/tables/${id}/replay`));
  expect([replay.moves.length, verifyReplay(findListing("spheres").game, replay)]).toEqual([5, { ok: true }]);
});

test.for([[[ME]], [[ME, OPEN, OPEN]], [[ME, bot(1), OPEN, bot(1)]]])(
  "a duel is refused with any number of seats but two: %#",
  async ([seats]) => {
    const answer = (await newPlayer()).post("/tables", { game: "spheres", options: DUEL, seats });
    expect(await why(answer)).toContain("table.seat-count");
  },
);

test("playing anyone makes a duel", async () => {
  const { options, seats } = await okay((await newPlayer()).post("/lobby/match", { game: "spheres" }));
  expect([options.duel, seats.length]).toEqual([true, 2]);
});

test("a duel by link allows no undo, and counts for the rating", async () => {
  const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
  const { id } = await ann.create({ options: DUEL, seats: undefined });
  await okay(bo.join(id));
  await okay(ann.move(id, { square: 2 }));
  expect(await why(ann.move(id, { type: "undo" }))).toContain("spheres.help-is-for-one");
  await playOut(id, [ann, bo]);
  await runAlarm(id);
  expect((await okay(bo.get(`/tables/${id}/landing`))).rating.board).toBe("spheres-rating");
});

test.for(["knockout", "league"])(
  "a %s is played as duels, won on the points of both colours",
  async (format) => {
    const { people, start, settled } = await cupOf(4, { game: "spheres", format, options: { turns: 2 } });
    const { tableId, players } = matchOf(await start(), people[0]);
    const seated = players.map((id) => people.find((person) => person.id === id));
    // Red makes a pair, and so does Blue. Green and Orange keep apart.
    for (const [move, square] of [0, 4, 10, 20, 1, 14, 11, 22].entries())
      await okay(seated[move % 2].move(tableId, { square }));
    expect((await seated[0].table(tableId)).result).toEqual({ places: [1, 2], scores: [2, 0] });
    await runAlarm(tableId);
    const { matches } = (await settled()).rounds[0];
    expect(matches.find((match) => match.tableId === tableId).winner).toBe(players[0]);
  },
);

test("the top level thinks in slices at a table, and a game with a hint does not count for the ladder", async () => {
  const ann = await newPlayer("Ann");
  const { id, ladder } = await ann.create({ options: { turns: 2 }, seats: [ME, bot(4), bot(4), bot(4)] });
  expect(ladder).toEqual({ level: 4, counts: true, won: false });
  await okay(ann.move(id, { type: "hint" }));
  expect(await playOut(id, [ann])).toMatchObject({ ending: { reason: "played" }, ladder: { counts: false } });
});

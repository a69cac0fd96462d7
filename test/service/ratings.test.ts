import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newPlayer, okay, stranger } from "./client.ts";
import { afterBots, alarmOf, bot, duel, evict, ME, OPEN, playOut, runAlarm, travel } from "./tables.ts";

const DAY = 86_400_000;

async function seat(winner, loser) {
  const { id } = await winner.create({ seats: [ME, OPEN, bot(1), bot(1)], options: { turns: 2 } });
  await okay(loser.join(id));
  return id;
}

/** Both have moved and the loser has resigned, so the winner's next move ends it. */
async function nearlyWon(winner, loser) {
  const id = await seat(winner, loser);
  await okay(winner.move(id, { square: 0 }));
  await okay(loser.move(id, { square: 1 }));
  await okay(loser.post(`/tables/${id}/resign`, {}));
  await afterBots(winner, id);
  return id;
}

/** Plays to the end, and gives what it did to the first player's rating. */
async function finish(id, players) {
  await playOut(id, players);
  await runAlarm(id);
  return (await okay(players[0].get(`/tables/${id}/landing`))).rating;
}

const beat = async (winner, loser) => finish(await nearlyWon(winner, loser), [winner]);
const ratingOf = async (player) => (await okay(stranger.get(`/players/${player.id}`))).ratings[0];

test("a win is rated once, whatever is delivered again, and both records show it", async () => {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  const id = await nearlyWon(ann, bo);
  // Weng and Lin's update for two newcomers moves each mu by 2.635, and a unit of mu is 40 points.
  expect(await finish(id, [ann])).toEqual({
    board: "spheres-rating",
    before: 1500,
    after: 1605,
    provisional: true,
  });
  await okay(ann.post(`/tables/${id}/chat`, { text: "Good game" }));
  await runAlarm(id);
  await evict(id);
  expect(await ratingOf(bo)).toMatchObject({ value: 1395, games: 1 });
  expect((await okay(ann.get(`/players/${bo.id}`))).record).toEqual({ wins: 1, draws: 0, losses: 0 });
  expect((await okay(bo.get(`/players/${ann.id}`))).record).toEqual({ wins: 0, draws: 0, losses: 1 });
});

test("twenty games of one player finishing at once give twenty ledger rows that chain", async () => {
  const ann = await newPlayer();
  const ids = await Promise.all(Array.from({ length: 20 }, async () => nearlyWon(ann, await newPlayer())));
  await Promise.all(ids.map((id) => playOut(id, [ann])));
  const settled = async (id) => (await runAlarm(id)) && (await alarmOf(id));
  await expect
    .poll(async () => (await Promise.all(ids.map(settled))).some(Boolean), { timeout: 20_000 })
    .toBe(false);

  const { results: ledger } = await env.DB.prepare("SELECT * FROM ratings WHERE player_id = ? ORDER BY games")
    .bind(ann.id)
    .all();
  expect(ledger.map((row) => row.table_id).sort()).toEqual(ids.toSorted());
  expect(ledger.map((row) => [row.mu_before, row.sigma_before]).slice(1)).toEqual(
    ledger.map((row) => [row.mu, row.sigma]).slice(0, -1),
  );
  expect(ledger.every((row) => row.mu > row.mu_before)).toBe(true);
  expect((await okay(ann.get("/leaderboards/spheres-rating"))).you.value).toBe((await ratingOf(ann)).value);
});

test("ten wins over one accomplice are rated three a day, and give no established rating", async () => {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  travel(DAY - (Date.now() % DAY));
  const rated = [];
  for (let game = 0; game < 10; game++) {
    if (game === 5) travel(DAY);
    rated.push("after" in (await beat(ann, bo)));
  }
  expect(rated).toEqual([true, true, true, false, false, true, true, true, false, false]);
  expect(await ratingOf(ann)).toMatchObject({ games: 6, provisional: true });
});

test("ten wins over fresh players who never moved give no rating", async () => {
  const ann = await newPlayer();
  for (let game = 0; game < 10; game++) {
    const stooge = await newPlayer();
    const id = await seat(ann, stooge);
    await okay(stooge.post(`/tables/${id}/resign`, {}));
    expect(await finish(id, [ann])).toEqual({
      unrated: "It ended before everyone had moved.",
      reason: "unrated.too-early",
    });
  }
  expect(await ratingOf(ann)).toBeUndefined();
});

test("five games against three people establish a rating, which is listed above any provisional one", async () => {
  const [loser, ...winners] = await Promise.all(Array.from({ length: 4 }, () => newPlayer()));
  for (const [i, winner] of [...winners, ...winners].slice(0, 5).entries()) {
    await beat(winner, loser);
    expect((await ratingOf(loser)).provisional).toBe(i < 4);
  }
  const { entries } = await okay(loser.get("/leaderboards/spheres-rating?among=opponents"));
  expect(entries.map(({ provisional }) => provisional)).toEqual([undefined, true, true, true]);
  expect(entries[0].value).toBeLessThan(entries[3].value);
});

describe("a game is unrated", () => {
  test("with one player on several seats", async () => {
    const { id, ann, bo } = await duel({ options: { turns: 1 } });
    expect(await finish(id, [ann, bo])).toEqual({
      unrated: "One player had several seats.",
      reason: "unrated.several-seats",
    });
  });

  test("once a lost seat has been given back", async () => {
    const [ann, bo, again] = [await newPlayer(), await newPlayer(), await newPlayer()];
    const id = await seat(ann, bo);
    await okay(again.post(`/tables/${id}/claims`, { seat: 1 }));
    await okay(ann.put(`/tables/${id}/claims/${again.id}`, { approve: true }));
    expect(await finish(id, [ann, again])).toEqual({
      unrated: "A seat changed hands during the game.",
      reason: "unrated.seat-changed-hands",
    });
  });
});

test("a game is not rated if its host had a hint against a bot, and then opened that seat to a friend", async () => {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  const { id } = await ann.create({ game: "pool", seats: [ME, bot(1)], options: { first: 0 } });
  await okay(ann.move(id, { type: "hint" }));
  await okay(ann.put(`/tables/${id}/seats/1`, OPEN));
  await okay(bo.join(id));
  for (const player of [ann, bo]) await okay(player.move(id, { type: "shot", angle: 0, power: 10 }));
  await okay(bo.post(`/tables/${id}/resign`));
  expect(await finish(id, [ann])).toMatchObject({ reason: "unrated.assisted" });
});

describe("when a seat is handed to a bot", () => {
  /** Both move. Bo then hands his seat over, and takes it back after one move of the bot's or none. */
  async function lend({ botMoves }) {
    const [ann, bo] = [await newPlayer(), await newPlayer()];
    const { id } = await ann.create({ seats: [ME, OPEN, bot(1), bot(1)], options: { turns: 3 } });
    await okay(bo.join(id));
    for (const player of [ann, bo]) await okay(player.move(id, { square: 0 }));
    await okay(bo.put(`/tables/${id}/seats/1`, bot(3)));
    await afterBots(ann, id);
    if (botMoves) await okay(ann.move(id, { square: 2 }));
    await afterBots(ann, id);
    await okay(bo.join(id, { seat: 1 }));
    return { id, ann, bo };
  }

  test("its holder's win is not rated, though they took the seat back for the end", async () => {
    const { id, ann, bo } = await lend({ botMoves: true });
    await okay(ann.post(`/tables/${id}/resign`));
    expect(await finish(id, [bo])).toEqual({
      unrated: "The computer played for the winner.",
      reason: "unrated.computer-won",
    });
  });

  test("their loss is rated", async () => {
    const { id, ann, bo } = await lend({ botMoves: true });
    await okay(bo.post(`/tables/${id}/resign`));
    await finish(id, [ann]);
    expect(await ratingOf(bo)).toMatchObject({ value: 1395, games: 1 });
  });

  test("their win is rated if the bot never moved", async () => {
    const { id, ann, bo } = await lend({ botMoves: false });
    await okay(ann.post(`/tables/${id}/resign`));
    expect(await finish(id, [bo])).toMatchObject({ before: 1500, after: 1605 });
  });

  test("its holder, second of three, gains nothing on the third, and the winner is rated", async () => {
    const players = [await newPlayer(), await newPlayer(), await newPlayer()];
    const [ann, bo, cy] = players;
    const { id } = await ann.create({ seats: [ME, OPEN, OPEN, bot(1)], options: { turns: 3 } });
    for (const player of [bo, cy]) await okay(player.join(id));
    for (const player of players) await okay(player.move(id, { square: 0 }));
    await okay(bo.put(`/tables/${id}/seats/1`, bot(1)));
    await afterBots(ann, id);
    await okay(ann.move(id, { square: 2 }));
    await afterBots(ann, id);
    for (const player of [cy, bo]) await okay(player.post(`/tables/${id}/resign`));
    expect((await finish(id, [ann])).after).toBeGreaterThan(1500);
    expect((await ratingOf(bo)).value).toBe((await ratingOf(cy)).value);
  });
});

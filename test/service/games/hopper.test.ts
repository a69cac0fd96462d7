import { expect, test } from "vitest";
import { createPilot } from "#games/hopper/engine/pilot.ts";
import { idler, playStage } from "../../games/hopper/players.ts";
import { newPlayer, okay, refusal, stranger } from "../client.ts";
import { evict, ME, OPEN, runAlarm, travel } from "../tables.ts";

const DAY = 86_400_000;
const inputs = (from, to, keys = []) => ({ type: "inputs", from, to, keys });

async function sit(request = {}, name = "Ann") {
  const player = await newPlayer(name);
  const { id } = await player.create({ game: "hopper", ...request });
  return { player, id };
}

/** Starts a stage and sends it as a browser would, `lateMs` behind the clock. Gives the table and the scene. */
async function sendStage(player, id, steer, lateMs = 0) {
  let table = await okay(player.move(id, { type: "start" }));
  const played = playStage(table.state.scene, steer);
  travel(lateMs);
  for (const move of played.inputs) {
    travel(Math.ceil((move.to - move.from) / 0.06));
    table = await okay(player.move(id, move));
  }
  return { table, scene: played.scene };
}

async function placeOn(board, player, id) {
  await runAlarm(id);
  return (await okay(player.get(`/leaderboards/${board}`))).you;
}

test("the table plays the keys itself, across an eviction, and posts the score that they give", async () => {
  const { player, id } = await sit();
  expect((await player.table(id)).state).toMatchObject({ stage: 0, seed: null, lives: 3, ranked: true });
  const first = await sendStage(player, id, createPilot());
  await evict(id);
  const { table, scene } = await sendStage(player, id, idler, 20_000);
  expect(table.state.seed).not.toBe(first.table.state.seed);
  expect(table).toMatchObject({
    status: "finished",
    result: { scores: [scene.score] },
    state: { stage: 2, lives: 0 },
  });
  await expect.poll(() => placeOn("hopper", player, id)).toMatchObject({ value: scene.score });
  expect((await okay(stranger.get(`/tables/${id}/replay`))).result).toEqual(table.result);
});

test("a run over 60 seconds behind goes on, and says that it is unranked", async () => {
  const { player, id } = await sit();
  const { table } = await sendStage(player, id, idler, 61_000);
  expect(table.state).toMatchObject({ ending: "lost", ranked: false });
  expect(table.scores).toEqual([
    { seat: 0, reason: "hopper.unranked.behind", unranked: expect.stringContaining("60 seconds") },
  ]);
});

test("bad inputs are refused by name, and the run goes on", async () => {
  const { player, id } = await sit();
  await okay(player.move(id, { type: "start" }));
  const answers = [];
  for (const move of [
    inputs(0, 30_000),
    inputs(10, 20),
    { ...inputs(0, 20), stage: 4 },
    inputs(0, 1e9),
    inputs(20, 20),
    inputs(0, 20.5),
    inputs(0, 20, [[3, 2]]),
    inputs(0, 20, Array(3601).fill([0, 1])),
    { ...inputs(0, 20), score: 9999 },
  ]) {
    answers.push(await refusal(player.move(id, move)));
  }
  expect(answers).toEqual([
    "422 too-fast",
    "422 out-of-order",
    "422 wrong-stage",
    ...Array(5).fill("400 invalid"),
    "400 unknown-field",
  ]);
  expect((await okay(player.move(id, inputs(0, 60), { version: 0 }))).state.tick).toBe(60);
});

test("a friend gets the first run's keys for its ghost, and a watcher gets neither keys nor seed", async () => {
  const { player: ann, id } = await sit({ seats: [ME, OPEN, OPEN] });
  const { table } = await sendStage(ann, id, idler);
  const bo = await newPlayer("Bo");
  const joined = await okay(bo.join(id));
  expect(joined.state).toMatchObject({ seed: null, ranked: false });
  expect((await bo.get(`/tables/${id}/moves`)).text).toContain("keys");
  for (const path of ["", "/moves", "/replay"]) {
    expect((await stranger.get(`/tables/${id}${path}`)).text).not.toMatch(RegExp(`keys|${table.state.seed}`));
  }
  await sendStage(bo, id, idler);
  const next = await okay(bo.post(`/tables/${id}/rematch`));
  expect([(await ann.table(id)).status, next.status]).toEqual(["finished", "playing"]);
});

test("a run that is left for a day is closed by the alarm", async () => {
  const { player, id } = await sit();
  const { scene } = await sendStage(player, id, createPilot());
  travel(DAY);
  await expect.poll(() => placeOn("hopper", player, id)).toMatchObject({ value: scene.score });
});

test("the daily challenge is one attempt each at the same seed, with its replay shut until the day is over", async () => {
  travel(DAY - (Date.now() % DAY) + 3_600_000);
  const daily = { game: "hopper", options: { daily: true } };
  const [ann, bo] = [await sit(daily), await sit(daily, "Bo")];
  const { table, scene } = await sendStage(ann.player, ann.id, idler);
  expect((await okay(bo.player.move(bo.id, { type: "start" }))).state.seed).toBe(table.state.seed);
  expect((await ann.player.create(daily)).id).toBe(ann.id);
  await expect.poll(() => placeOn("hopper-daily", ann.player, ann.id)).toMatchObject({ value: scene.score });
  expect(await placeOn("hopper", ann.player, ann.id)).toBeNull();
  expect(await refusal(stranger.get(`/tables/${ann.id}/replay`))).toBe("403 not-allowed");
  travel(DAY);
  await okay(stranger.get(`/tables/${ann.id}/replay`));

  for (const change of [{ options: { daily: true, speed: "slow" } }, { seats: [ME, OPEN] }]) {
    expect(await refusal(bo.player.post("/tables", { ...daily, ...change }))).toBe("400 invalid");
  }
});

test("daily runs on days in a row make a streak, each day has its own seed, and a missed day ends it", async () => {
  travel(DAY - (Date.now() % DAY) + 3_600_000);
  const player = await newPlayer("Ann");
  const [seeds, streaks] = [new Set(), []];
  for (const days of [0, 1, 1, 2]) {
    travel(days * DAY);
    const { id } = await player.create({ game: "hopper", options: { daily: true } });
    seeds.add((await sendStage(player, id, idler)).table.state.seed);
    expect(await refusal(player.move(id, { type: "start" }))).toBe("409 finished");
    const landing = async () => {
      await runAlarm(id);
      return (await okay(player.get(`/tables/${id}/landing`))).score;
    };
    await expect.poll(landing).toBeTruthy();
    streaks.push((await landing()).streak);
  }
  expect([seeds.size, streaks]).toEqual([4, [1, 2, 3, 1]]);
});

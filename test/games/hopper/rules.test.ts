import { describe, expect, test } from "vitest";
import { hopper } from "#games/hopper/rules.ts";
import { idler } from "./players.ts";
import { STARTED_AT, Table } from "./table.ts";

const DAY = 86_400_000;
const START = { type: "start" };
const QUIT = { type: "quit" };
const inputs = (from, to, keys = [], more = {}) => ({ type: "inputs", from, to, keys, ...more });

function started(options) {
  const table = new Table(options);
  table.send(START);
  return table;
}

describe("inputs", () => {
  test.for([
    ["that overlap", inputs(200, 400), "out-of-order"],
    ["that leave a gap", inputs(301, 400), "out-of-order"],
    [
      "with keys out of order",
      inputs(300, 400, [
        [350, 1],
        [340, 0],
      ]),
      "out-of-order",
    ],
    [
      "with two keys on one tick",
      inputs(300, 400, [
        [350, 1],
        [350, 0],
      ]),
      "out-of-order",
    ],
    ["with a key from before them", inputs(300, 400, [[299, 1]]), "out-of-order"],
    ["with a key from after them", inputs(300, 400, [[400, 1]]), "out-of-order"],
    ["for another stage", inputs(300, 400, [], { stage: 2 }), "wrong-stage"],
    ["one tick more than two seconds early", inputs(300, 421), "too-fast"],
    ["or rather a second start", START, "already-started"],
  ])("%s are refused, and the run goes on from its last good tick", ([, move, code]) => {
    const table = started();
    table.now += 5000;
    table.send(inputs(0, 300));
    expect(table.send(move)).toBe(code);
    expect(table.send(inputs(300, 420))).toBeNull();
    expect(table.view()).toMatchObject({ stage: 1, tick: 420, ranked: true });
  });

  test("need a stage in play", () => {
    const table = new Table({ people: 2 });
    expect(table.send(inputs(0, 60))).toBe("not-started");
    const { scene } = table.playStage();
    expect(table.send(inputs(scene.tick, scene.tick + 1))).toBe("wrong-stage");
    table.send(QUIT);
    expect(table.send(START)).toBe("run-over");
  });
});

describe("a run", () => {
  test("of all six stages is posted with its ticks as the tiebreak, and ends the table", () => {
    const table = new Table();
    const ticks = [1, 2, 3, 4, 5, 6].reduce((sum) => sum + table.playStage().scene.tick, 0);
    const { score, ending } = table.view();
    expect(ending).toBe("won");
    expect(table.scores).toEqual([{ seat: 0, board: "hopper", value: score, tiebreak: ticks }]);
    expect(hopper.outcome(table.state)).toEqual({ places: [1], scores: [score] });
  });

  test("stays ranked through a 20-second outage in every stage of two, and a long rest between", () => {
    const table = new Table();
    const delay = (to) => (to >= 600 && to <= 1800 ? (1800 - to) / 0.06 : 0);
    table.playStage({ delay });
    table.now += 3_600_000;
    table.playStage({ delay });
    expect(table.view()).toMatchObject({ ranked: true, allowanceMs: 40_000 });
  });

  test.for([
    [30_000, true],
    [30_001, false],
  ])("that is 30 s behind in one stage and %i ms in the next has ranked %s", ([lag, ranked]) => {
    const table = new Table();
    table.playStage({ delay: () => 30_000 });
    table.playStage({ delay: () => lag });
    expect(table.view().ranked).toBe(ranked);
    table.playRun(() => idler);
    expect(table.view().stage).toBe(3);
    expect(table.scores).toEqual([{ seat: 0, reason: "hopper.unranked.behind" }]);
  });

  test("gains no time by sending a whole stage at once", () => {
    const table = started();
    table.now += 100_000;
    table.send(inputs(0, 6000));
    expect(table.scores[0].reason).toBe("hopper.unranked.behind");
  });

  test("at another speed is unranked from the start", () => {
    expect(new Table({ speed: "slow" }).view()).toMatchObject({
      ranked: false,
      unrankedReason: "hopper.unranked.speed",
    });
  });

  test("keeps its score when the player quits, and not when they resign", () => {
    const [quitter, resigner] = [new Table(), new Table()];
    const [{ scene }] = [quitter, resigner].map((table) => table.playStage());
    quitter.send(QUIT);
    resigner.apply({ type: "resigned", seat: 0 });
    expect(quitter.scores).toMatchObject([{ board: "hopper", value: scene.score }]);
    expect(resigner.scores).toEqual([{ seat: 0, reason: "hopper.unranked.resigned" }]);
  });

  test("that is left for a day is closed with what it has", () => {
    const table = new Table();
    const { scene } = table.playStage();
    table.now += DAY;
    expect(hopper.timer(table.state)).toBe(table.now);
    table.apply({ type: "timer" });
    expect(table.scores).toMatchObject([{ board: "hopper", value: scene.score }]);
    expect(hopper.timer(table.state)).toBeNull();
  });

  test("ends when a stage has taken ten minutes, and waiting earned nothing", () => {
    const table = started();
    const run = table.state.runs[0];
    table.state.runs = [{ ...run, scene: { ...run.scene, enemies: [] } }];
    const pacing = Array.from({ length: 3600 }, (_, i) => [i * 10, i % 2 ? 1 : -1]);
    for (let from = 0; from < 36_000; from += 300) {
      table.now += 5000;
      expect(table.send(inputs(from, from + 300, pacing.slice(from / 10, from / 10 + 30)))).toBeNull();
    }
    expect(table.view()).toMatchObject({ ending: "out-of-time", score: 0, lives: 3 });
  });
});

describe("a challenge", () => {
  test("gives everyone the same seeds, ranks only the first run, and breaks a tie by ticks", () => {
    const table = new Table({ people: 3 });
    const seeds = [0, 1, 2].map((seat) => {
      table.send(START, seat);
      table.now += 1000;
      table.send(inputs(0, [60, 30, 60][seat]), seat);
      table.send(QUIT, seat);
      return table.view(seat).seed;
    });
    expect(new Set(seeds).size).toBe(1);
    expect(table.scores.map((score) => "board" in score)).toEqual([true, false, false]);
    expect(hopper.outcome(table.state).places).toEqual([2, 1, 2]);
  });

  test("unranks a first run once it reaches a stage that a friend saw before it", () => {
    const table = new Table({ people: 2 });
    table.playStage({ seat: 0 });
    table.playStage({ seat: 1 });
    table.send(START, 1);
    expect(table.view(0).ranked).toBe(true);
    table.send(START, 0);
    expect(table.view(0).unrankedReason).toBe("hopper.unranked.seen");
  });

  test("shows a device the run that it played, and not a later seat of its own that has resigned", () => {
    const table = new Table({ people: 2, open: 1 });
    table.apply({ type: "resigned", seat: 1 });
    table.send(START);
    table.send(QUIT);
    expect(hopper.view(table.state, { seats: [0, 1], now: table.now })).toMatchObject({
      seat: 0,
      status: "over",
    });
  });

  test("shows a run's keys to the others at the table once it is over, and to watchers at the end", () => {
    const table = new Table({ people: 2 });
    table.playStage();
    const shows = (seats) => hopper.showsEntry(table.state, table.log[1], { seats, now: table.now });
    expect([shows([0]), shows([1]), shows([])]).toEqual([true, false, false]);
    table.send(QUIT);
    expect([shows([1]), shows([]), hopper.replayOpensAt(table.state)]).toEqual([true, false, null]);
    table.send({ type: "close" });
    expect([shows([]), hopper.replayOpensAt(table.state)]).toEqual([true, table.now]);
  });

  test("that is closed lets a run under way finish, and no other begin", () => {
    const table = new Table({ people: 3, open: 1 });
    table.send(START, 1);
    expect(table.send({ type: "close" }, 2)).toBe("not-allowed");
    table.send({ type: "close" }, 0);
    expect([table.send(START, 2), hopper.outcome(table.state)]).toEqual(["closed", null]);
    table.send(QUIT, 1);
    expect(hopper.outcome(table.state).places).toEqual([null, 1, null, null]);
  });

  test("finishes by itself a week after the last run", () => {
    const table = new Table({ open: 2 }).playRun(() => idler);
    expect(hopper.timer(table.state)).toBe(table.now + 7 * DAY);
    table.now += 7 * DAY;
    table.apply({ type: "timer" });
    expect(hopper.outcome(table.state).places).toEqual([1, null, null]);
  });
});

describe("the daily challenge", () => {
  const dayEndsAt = STARTED_AT + DAY / 2;

  test("goes to its own leaderboard, and keeps its keys and replay from others until the day is over", () => {
    const table = new Table({ dayEndsAt }).playRun(() => idler);
    expect(table.scores).toMatchObject([{ board: "hopper-daily" }]);
    expect(hopper.replayOpensAt(table.state)).toBe(dayEndsAt);
    const shows = (now) => hopper.showsEntry(table.state, table.log[1], { seats: [], now });
    expect([shows(dayEndsAt - 1), shows(dayEndsAt)]).toEqual([false, true]);
    expect(hopper.view(table.state, { seats: [], now: table.now })).toMatchObject({
      seed: null,
      scene: null,
    });
    expect(hopper.rematch(table.state, table.options).options.daily).toBe(false);
  });

  test("is unranked if it ends after the day has", () => {
    const table = new Table({ dayEndsAt: STARTED_AT + 10_000 }).playRun(() => idler);
    expect(table.scores[0].reason).toBe("hopper.unranked.late");
  });
});

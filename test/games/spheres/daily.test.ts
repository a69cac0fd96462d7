import { describe, expect, test } from "vitest";
import { spheres } from "#games/spheres/rules.ts";
import { options } from "#games/spheres/schemas.ts";
import { parse } from "#lib/parse.ts";
import { bestGreedyPoints, DAY_END, playDaily, startDaily } from "./dailies.ts";
import { board, RED } from "./drawn.ts";

const SQUARES = [12, 7, 17, 2, 22];
const [owner, watcher] = [[RED], []].map((seats) => ({ seats, now: DAY_END - 1 }));
const first = startDaily("a day");
const done = playDaily(first, SQUARES);

test("a seed gives everyone one position and the same answers to the same play, and another seed another", () => {
  expect(playDaily(startDaily("a day"), SQUARES)).toEqual(done);
  expect(startDaily("the next day").board).not.toEqual(first.board);
});

test("each computer answers with the square that scores most, and the turn comes back", () => {
  const drawn = { ...first, board: board("GG.GG ..... BB.BB ..... OO.OO") };
  expect(playDaily(drawn, [5])).toMatchObject({
    board: board("GGGGG R.... BBBBB ..... OOOOO"),
    scores: [0, 27, 27, 27],
    turn: RED,
  });
});

test("the player's points in five turns are the score", () => {
  expect(spheres.outcome(playDaily(first, SQUARES.slice(0, 4)))).toBeNull();
  const value = done.recent.filter(({ seat }) => seat === RED).reduce((sum, { points }) => sum + points, 0);
  expect(value).toBeGreaterThan(0);
  expect(spheres.outcome(done)).toEqual({ places: [1], scores: [value] });
  expect(spheres.scores(done)).toEqual([{ seat: RED, board: "spheres-daily", value, tiebreak: 0 }]);
});

test.for(["one", "two", "three"])(
  "on day %s the best line is shown afterwards, and beats every greedy one",
  (seed) => {
    const state = startDaily(seed);
    expect(spheres.view(state, owner).daily.best).toBeNull();
    const { squares, points } = spheres.view(playDaily(state, SQUARES), owner).daily.best;
    const own = squares.filter((_, move) => move % 4 === 0);
    expect(playDaily(state, own).scores[RED]).toBe(points);
    expect(points).toBeGreaterThanOrEqual(bestGreedyPoints(state) + 9);
  },
);

test("until the day ends, a finished attempt shows a watcher its score and nothing else", () => {
  const entry = { at: 0, seat: RED, move: { square: 12 } };
  expect(spheres.view(done, watcher)).toMatchObject({
    board: Array(25).fill(null),
    scores: [done.scores[RED], 0, 0, 0],
    last: null,
    recent: [],
    daily: { hidden: true, best: null },
  });
  expect([spheres.showsEntry(done, entry, watcher), spheres.glimpse(done)]).toEqual([false, null]);
  expect([spheres.replayOpensAt(first), spheres.replayOpensAt(done)]).toEqual([null, DAY_END]);

  const later = { ...watcher, now: DAY_END };
  expect(spheres.view(done, later)).toEqual(spheres.view(done, owner));
  expect(spheres.showsEntry(done, entry, later)).toBe(true);
});

describe("an attempt is unranked", () => {
  test("from the start, if its day is past", () => {
    const old = startDaily("a day", DAY_END);
    const reason = "spheres.unranked.earlier-day";
    expect(spheres.view(old, { ...owner, now: DAY_END }).unrankedReason).toBe(reason);
    expect(spheres.scores(playDaily(old, SQUARES, DAY_END))).toEqual([{ seat: RED, reason }]);
  });

  test("if the day ends first, which it says before the next move", () => {
    const begun = playDaily(first, SQUARES.slice(0, 4));
    const reason = "spheres.unranked.late";
    expect(spheres.view(begun, { ...owner, now: DAY_END }).unrankedReason).toBe(reason);
    expect(spheres.scores(playDaily(begun, [0], DAY_END))).toEqual([{ seat: RED, reason }]);
  });

  test("if it is left, and it closes a day after its own", () => {
    expect(spheres.timer(first)).toBe(DAY_END + 24 * 3_600_000);
    const closed = spheres.apply(first, { type: "timer" });
    expect(spheres.scores(closed)).toEqual([{ seat: RED, reason: "spheres.unranked.late" }]);
  });
});

test.for(["hint", "undo", "flip"])("it allows no %s", (type) => {
  expect(spheres.play(playDaily(first, [0]), RED, { type }, 0).error.reason).toBe("spheres.not-in-daily");
});

test.for([{ turns: 5 }, { duel: true }, { scoring: "any" }])("it cannot be asked for with %j", (other) => {
  expect(parse(options, { daily: true, ...other }).error.reason).toBe("spheres.daily-is-fixed");
});

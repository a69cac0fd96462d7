import { describe, expect, test } from "vitest";
import { botFinds } from "#games/words/round/bots.ts";
import { MOST_UNCHECKED_WORDS, words } from "#games/words/rules.ts";
import { BOARD, bot, OPEN, person, Table } from "./table.ts";

const WEEK = 7 * 24 * 3_600_000;
const table = (options = {}, seats = undefined) => new Table({ board: BOARD, ...options }, seats);
const started = (options) => table(options).play(0, "START");
const THREE = [person(0), person(1), person(2)];

describe("a word", () => {
  test("scores 1, 1, 2, 3, 5 and 11 by its letters, and Qu is two of them", () => {
    const { words } = started().play(0, "ran rain quart trance entrain entrance centennial qua").view(0);
    expect(words.map(({ points }) => points)).toEqual([1, 1, 2, 3, 5, 11, 11, 1]);
  });

  test.each([
    ["too-short", [9, 10]],
    ["too-short", []],
    ["not-adjacent", [9, 10, 2]],
    ["not-adjacent", [3, 4, 5]],
    ["die-reused", [9, 10, 9]],
    ["not-a-word", [12, 13, 14]],
    ["already-found", [5, 10, 6]],
    ["invalid", [9, 10, 16]],
  ])("is refused as %s by the path %j", (code, path) => {
    expect(started().play(0, "ran").try(0, { type: "word", path })).toBe(code);
  });

  test("of three letters is too short where the minimum is four", () => {
    expect(started({ minLength: 4 }).tryWord(0, "ran")).toBe("too-short");
  });

  test("inside another is refused or struck out, where contained words are not allowed", () => {
    const game = started({ containedWords: false }).play(0, "rain ran train");
    expect(game.view(0)).toMatchObject({ words: [{ word: "ran" }, { word: "train" }], struck: ["rain"] });
    expect(["rai", "rain", "train"].map((word) => game.tryWord(0, word))).toEqual([
      "contained",
      "contained",
      "already-found",
    ]);
    expect(game.play(0, "STOP CLOSE").outcome.scores[0]).toBe(3);
  });

  test("need only be a chain of dice where nothing is looked up, up to a limit", () => {
    const game = started({ lookUp: false }).play(0, "nnil");
    expect(game.try(0, { type: "word", path: [0, 1, 15] })).toBe("not-adjacent");
    game.state.rounds[0].words = Array(MOST_UNCHECKED_WORDS).fill("nnil");
    expect(game.tryWord(0, "ran")).toBe("too-many-words");
  });

  test("can be added or removed by the house", () => {
    const game = started({ addWords: ["nnil"], removeWords: ["rain"] });
    expect(["nnil", "rain"].map((word) => game.tryWord(0, word))).toEqual([null, "not-a-word"]);
  });

  test("that is rude is accepted, and never listed", () => {
    const game = started({ board: "shitxxxxxxxxxxxx" }).play(0, "shit STOP");
    expect(Object.values(game.view(0).review.all).flat()).not.toContain("shit");
  });
});

describe("the clock", () => {
  test("takes a word during the second of grace, and none after it", () => {
    const game = table({ seconds: 5 });
    expect(game.tryWord(0, "ran")).toBe("not-started");
    game.play(0, "START").wait(5999).play(0, "ran").wait(1);
    expect([game.tryWord(0, "rain"), game.try(0, { type: "start" })]).toEqual(["time-up", "already-started"]);
  });

  test("is the host's to start for all at a live table, and a latecomer gets what is left", () => {
    const game = table({ pace: "live" }, [person(0), person(1), OPEN, OPEN]);
    expect([game.try(1, { type: "start" }), words.waitingOn(game.state)]).toEqual(["not-allowed", [0]]);
    game.play(0, "START").wait(60_000).apply({ type: "joined", seat: 2, holder: 2 });
    expect([0, 1, 2].map((seat) => game.view(seat).endsAt)).toEqual([180_000, 180_000, 180_000]);
    expect(game.play(0, "STOP").play(1, "STOP").outcome).toBeNull();
    expect(game.play(2, "ran STOP").outcome).toEqual({ places: [2, 2, 1, null], scores: [0, 0, 1, null] });
  });

  test("is anyone's to start once a live table's host has left", () => {
    expect(table({ pace: "live" }).apply({ type: "resigned", seat: 0 }).try(1, { type: "start" })).toBeNull();
  });

  test("runs out after a close only where each has their own", () => {
    const closed = (options) => table(options, THREE).play(0, "START CLOSE");
    expect(closed({ pace: "live" }).outcome).not.toBeNull();
    expect(closed({ seconds: 0 }).outcome).not.toBeNull();
    const game = closed({}).play(0, "ran");
    expect([game.outcome, game.try(1, { type: "start" })]).toEqual([null, "closed"]);
    expect(game.wait(181_000).outcome.scores).toEqual([1, null, null]);
  });

  test("closes a table a week after its last round, and ends an untimed round that was left", () => {
    const game = table().play(0, "START STOP");
    expect(game.wait(WEEK - 1).outcome).toBeNull();
    expect(game.wait(1).outcome).not.toBeNull();
    expect(
      table({ seconds: 0 }, [person(0)])
        .play(0, "START")
        .wait(WEEK).outcome,
    ).not.toBeNull();
  });

  test("lets a guest close the table only once everyone seated has played", () => {
    const game = table({}, [person(0), person(1), OPEN]).play(1, "START STOP");
    expect(game.try(1, { type: "close" })).toBe("not-allowed");
    expect(game.play(0, "START STOP").play(1, "CLOSE").outcome).not.toBeNull();
  });
});

describe("a shared word", () => {
  const race = (options, seats) =>
    table(options, seats).play(0, "START rain train STOP").play(1, "START train");

  test("scores for nobody, unless cancelling is off", () => {
    expect(race({}).play(1, "STOP").outcome.scores).toEqual([1, 0]);
    expect(race({ cancelDuplicates: false }).play(1, "STOP").outcome.scores).toEqual([3, 2]);
  });

  test("is not seen to be shared until the rival's round is over", () => {
    const { words, players } = race({}).view(0);
    expect(words).toEqual([
      { word: "rain", points: 1 },
      { word: "train", points: 2 },
    ]);
    expect(players[1]).toEqual({ progress: "playing", count: 1, points: null, words: null });
  });

  test("stays cancelled after the other finder resigns or is removed", () => {
    expect(race({}).apply({ type: "resigned", seat: 1 }).outcome).toEqual({ places: [1, 2], scores: [1, 0] });
    const game = race({}).apply({ type: "opened", seat: 1 });
    expect(words.veto(game.state, { type: "joined", seat: 1, holder: 1 })?.code).toBe("not-allowed");
    expect(game.play(0, "CLOSE").outcome.scores).toEqual([1, null]);
  });

  test("always has another finder to show, though they struck it out or were removed", () => {
    const game = table({ containedWords: false }, [...THREE, OPEN])
      .play(0, "START rain sail STOP")
      .play(1, "START rain train STOP")
      .play(2, "START sail dance STOP")
      .apply({ type: "opened", seat: 2 });
    expect(game.view(0).words.filter(({ cancelled }) => cancelled)).toHaveLength(2);
    expect(game.view(0).review.alsoFound).toEqual([
      { seat: 1, words: ["rain"] },
      { seat: null, words: ["sail"] },
    ]);
    expect(words.rematch(game.state, game.setup.options, game.setup).carried[0].results).toEqual([
      { seat: 0, points: 0, words: [], cancelled: ["rain", "sail"] },
      { seat: 1, points: 2, words: ["train"], cancelled: ["rain"] },
      { seat: null, points: 0, words: [], cancelled: ["sail"] },
    ]);
  });

  test("costs a bot, and never the person", () => {
    const game = table({}, [person(0), bot(1)]);
    const [{ word }, ...rest] = botFinds(game.state, 1, 1);
    expect(game.play(0, `START ${word} STOP`).outcome.scores).toEqual([1, rest.length]);
  });
});

test("on one device seats play in turn, and nothing shows between them", () => {
  const game = table({}, [person(0), person(0)]).play(0, "START rain");
  expect(game.try(1, { type: "start" })).toBe("not-your-turn");
  expect(game.play(0, "STOP").view(0, 1)).toMatchObject({
    phase: "ready",
    seat: 1,
    board: null,
    words: [],
    review: null,
  });
  expect(JSON.stringify(game.play(1, "START").view(0, 1))).not.toContain("rain");
  expect(game.play(1, "STOP").view(0, 1).players[0].words).toEqual([{ word: "rain", points: 1 }]);
});

test("a table that does not show words gives only their number", () => {
  const { review } = started({ board: "catxxxxxxxxxxxxx", showWords: false }).play(0, "STOP").view(0);
  // CAT and TAX.
  expect(review).toEqual({ total: { words: 2, points: 2 }, all: null, alsoFound: [] });
});

test("a rematch rolls a new board and carries everyone's words, until a seat changes hands", () => {
  const game = table({}, [person(0), person(1), OPEN]).play(0, "START rain train STOP");
  expect(words.rematch(game.state, game.state.options, game.setup)).toBeNull();
  const { options, carried } = words.rematch(
    game.play(1, "START train STOP").state,
    game.state.options,
    game.setup,
  );
  const next = new Table(options, undefined, { carried });
  expect(next.state.board).not.toBe(BOARD);
  const results = [
    { seat: 0, points: 1, words: ["rain"], cancelled: ["train"] },
    { seat: 1, points: 0, words: [], cancelled: ["train"] },
  ];
  expect(next.log).toEqual([{ number: 1, board: BOARD, results }]);
  expect(next.apply({ type: "opened", seat: 1 }).log[0].results[1].seat).toBeNull();
});

test("the log of past rounds keeps the latest twenty, and fewer if they are very long", () => {
  const numbersAfter = (count, found) => {
    const past = (_, i) => ({
      number: i + 1,
      board: BOARD,
      results: [{ seat: 0, points: 0, words: found, cancelled: [] }],
    });
    const game = new Table({}, [person(0)], { carried: Array.from({ length: count }, past) }).play(
      0,
      "START STOP",
    );
    return words.rematch(game.state, game.state.options, game.setup).carried.map(({ number }) => number);
  };
  expect(numbersAfter(20, [])).toEqual(Array.from({ length: 20 }, (_, i) => i + 2));
  // Each of these is 100,000 characters of JSON, so two fit in 256 KB.
  expect(numbersAfter(5, Array(10_000).fill("letters"))).toEqual([4, 5, 6]);
});

import { expect, test } from "vitest";
import { wordsListing } from "#games/words/listing.ts";
import { words } from "#games/words/rules.ts";
import { BOARD, person, Table } from "./table.ts";

const DAY = 24 * 3_600_000;
const shortWord = ({ state }) => state.solution.common.find((word) => word.length === 4);
const unranked = (seat) => ({ seat, reason: expect.stringMatching(/^words\.unranked\./) });

test("each leaderboard's own table counts for it", () => {
  expect(wordsListing.descriptor.leaderboards.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["words-4x4", "words-5x5", "words-daily"]),
  );
  for (const { id, play } of wordsListing.descriptor.leaderboards) {
    const game = new Table(play.options, [person(0)]);
    expect(game.play(0, `START ${shortWord(game)} STOP`).scores).toEqual([
      { seat: 0, board: id, value: 1, tiebreak: 0 },
    ]);
  }
});

test.each([
  { lookUp: false },
  { seconds: 0 },
  { seconds: 181 },
  { board: BOARD },
  { minPoints: 1 },
  { addWords: ["zorp"] },
  { removeWords: ["cat"] },
])("with %j a round is unranked, and says so beforehand", (options) => {
  const game = new Table(options);
  const said = game.view(0).unrankedReason;
  expect(game.play(0, "START STOP").scores).toEqual([{ seat: 0, reason: said }]);
});

test("live, everyone is ranked on their points before cancelling", () => {
  const game = new Table({ pace: "live" });
  game.play(0, `START ${shortWord(game)} STOP`).play(1, `${shortWord(game)} STOP`);
  expect([game.outcome.scores, game.scores.map(({ value }) => value)]).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test("in their own time, only the first to start is ranked", () => {
  const game = new Table().play(1, "START");
  expect(game.view(0).unrankedReason).toBe("words.unranked.not-first");
  expect(game.play(0, "START STOP").play(1, "STOP").scores).toMatchObject([
    unranked(0),
    { board: "words-4x4" },
  ]);
});

test("seats on one device are unranked, and so is a round that is resigned", () => {
  expect(new Table({}, [person(0), person(0)]).play(0, "START STOP").scores).toEqual([unranked(0)]);
  expect(new Table().play(0, "START").apply({ type: "resigned", seat: 0 }).scores).toEqual([unranked(0)]);
});

const daily = () => new Table({ daily: true }, [person(0)], { dayEndsAt: DAY });

test("a daily shows its player the missed words at once, and others anything only once its day is over", () => {
  const game = daily().play(0, "START STOP");
  expect([game.view(0).review.all.common, game.view().board, words.replayOpensAt(game.state)]).toEqual([
    game.state.solution.common,
    null,
    DAY,
  ]);
  expect(words.glimpse(game.state).board).toBeNull();
  expect(words.rematch(game.state, game.state.options)).toMatchObject({
    options: { daily: false },
    carried: [],
  });
  game.wait(DAY);
  expect([game.view(0).review.all.common, game.view().board.length]).toEqual([
    game.state.solution.common,
    16,
  ]);
});

test("a daily that ends after its day is unranked, and says so beforehand if the day is already over", () => {
  const startedAt = (time) => daily().wait(time).play(0, "START").wait(181_000).scores;
  expect(startedAt(DAY - 180_000)).toMatchObject([{ board: "words-daily" }]);
  expect(startedAt(DAY - 179_999)).toEqual([unranked(0)]);
  expect(
    daily()
      .wait(DAY + 1)
      .view(0).unrankedReason,
  ).toBe("words.unranked.day-over");
});

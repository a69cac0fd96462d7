import { expect, test } from "vitest";
import { firstView, pool } from "#games/pool/rules.ts";
import { newsOf, recap } from "../../../client/games/pool/shot/report.ts";
import { describeCall, explainCall, tell } from "../../../client/games/pool/text.ts";

const start = (mode) => firstView({ mode, frames: 3, first: 0, seed: "" }, 0);

function flashed(mode, before, after): string | null {
  const news = newsOf({ ...start(mode), ...before }, { ...start(mode), ...after }, ["Ann", "Bo"]);
  return news && `${news.title} / ${news.detail}`.replace(/[\u2068\u2069]/g, "");
}

const REDS = { colours: ["red", "yellow"] };

test.for([
  ["a foul", "match", {}, { foul: "in-off", turn: 1 }, "Foul / Two shots to Bo"],
  ["the first pot", "match", {}, REDS, "Ann is on reds / Clear them, then the black."],
  ["a later pot", "match", REDS, REDS, null],
  ["a frame", "match", {}, { winner: 1, frames: [0, 1] }, "Bo wins the frame / 1–0"],
  [
    "a match thrown away",
    "match",
    {},
    { winner: 1, over: true, frames: [0, 2], foul: "early-black" },
    "Bo wins / The black went down too soon.",
  ],
  ["a clearance", "speed", {}, { time: 83_400 }, "01:23.4 / The table is clear."],
  ["a break that ends", "break", { current: 4, best: 9 }, { best: 9 }, "Break of 4 / The best is still 9."],
  ["a break that goes on", "break", { current: 4 }, { current: 5 }, null],
])("what is flashed over the table after %s", ([, mode, before, after, expected]) => {
  expect(flashed(mode, before, after)).toBe(expected);
});

test.for([
  ["before any frame is won", [0, 0]],
  ["by the player who is ahead", [1, 0]],
])("after a resignation %s, the referee gives no score and pots no black", ([, frames]) => {
  const before = { ...start("match"), frames };
  const seats = [0, 1].map((holder) => ({ kind: "player", holder }));
  const { view } = pool.apply({ seats, seed: "", view: before }, { type: "resigned", seat: 0 });
  const names = ["Ann", "Bo"];
  expect([describeCall(view), explainCall(view, names)]).toEqual([
    "Match over",
    "It was not played to the end.",
  ]);
  expect(newsOf(before, view, names)).toBeNull();
  expect(recap({ view: before, trajectory: { potted: [] } }, names, view, names)).toBe(
    "Ann potted nothing. Match over. It was not played to the end.",
  );
});

test("a match that is played out is given with its score, the winner's frames first", () => {
  const won = { ...start("match"), call: "wins-match", turn: 1, winner: 1, frames: [1, 2], over: true };
  expect([describeCall(won), explainCall(won, ["Ann", "Bo"])]).toEqual(["Wins match", "Bo wins 2–\u20601."]);
});

test.for([
  [{}, "Your turn at Pool. The table is open."],
  [REDS, "Your turn at Pool. You have 7 reds left."],
  [
    { ...REDS, turn: 1, call: "free-shot-s", balls: [{ colour: "yellow", x: 900, y: 400 }] },
    "Your turn at Pool. I fouled, so it is a free shot. You have 1 yellow left.",
  ],
  [{ ...REDS, balls: [] }, "Your turn at Pool. You are on the black."],
])("the next player is told what they need: %#", ([change, line]) => {
  expect(tell({ ...start("match"), ...change })).toBe(line);
});

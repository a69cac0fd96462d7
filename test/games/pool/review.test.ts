import { expect, test } from "vitest";
import { describeVerdict } from "../../../client/games/pool/coach/text.ts";
import { framesIn, tallyOf } from "../../../client/games/pool/review/frames.ts";

const shot = (seat, power) => ({ seat, move: { type: "shot", angle: 0, power } });
const view = (turn, frames = [0, 0]) => ({ mode: "match", turn, frames });

test("a review has each frame's shots, without those that were taken back or the replies to them", () => {
  const entries = [
    shot(0, 1),
    shot(0, 2),
    shot(1, 3),
    { seat: 0, move: { type: "undo" } },
    shot(0, 4),
    shot(1, 5),
  ];
  const views = [view(0), view(0), view(1), view(0), view(0), view(1, [1, 0])];
  expect(framesIn(entries, views).map((shots) => shots.map(({ move }) => move.power))).toEqual([[1, 4], [5]]);
});

test("a run ends at a miss or a foul, and accuracy leaves out the break and safeties", () => {
  const [made, missed] = [{ isDown: true }, { isDown: false }];
  const played = [
    [0, 2, null, null],
    [0, 1, made, null],
    [0, 0, missed, null],
    [1, 1, made, null],
    [1, 0, null, null],
    [0, 1, made, null],
    [0, 0, made, "in-off"],
  ];
  const shots = played.map(([turn]) => ({ view: view(turn) }));
  const verdicts = played.map(([, pots, attempt, foul]) => ({ pots, attempt, foul }));
  expect([0, 1].map((seat) => tallyOf(shots, verdicts, seat))).toEqual([
    { pots: 4, fouls: 1, bestRun: 3, tried: 4, made: 2 },
    { pots: 1, fouls: 0, bestRun: 1, tried: 1, made: 1 },
  ]);
});

test("a verdict says how hard the pot was, why it missed, and what was better", () => {
  const ball = { colour: "solid", number: 3 };
  const attempt = { ball, chance: 0.5, isDown: false, fault: "thin" };
  const better = { ball, chance: 1, shot: { power: 250, height: -300 } };
  expect(describeVerdict({ pots: 0, foul: "in-off", attempt, better }, view(0))).toBe(
    "Missed the 3: a fair chance (50%). It was hit too thin. Foul: the cue ball went down. " +
      "The blue line is better. Pot the 3 (99%) with screw, at power 50.",
  );
});

test("a ball that was never touched is not said to have been hit too thin", () => {
  const attempt = { ball: { colour: "solid", number: 7 }, chance: 0.2, isDown: false, fault: "thin" };
  expect(describeVerdict({ pots: 0, foul: "no-hit", attempt, better: null }, view(0))).toContain(
    "Missed the 7: a hard pot (20%). Foul: no ball was hit.",
  );
});

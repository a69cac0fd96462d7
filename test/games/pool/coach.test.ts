import { expect, test } from "vitest";
import { adviseShot, hintFor } from "#games/pool/coach/advice.ts";
import { judgeShot } from "#games/pool/coach/verdict.ts";
import { firstView, nextView } from "#games/pool/rules.ts";
import { ball } from "./told.ts";

const racked = (variant?) => firstView({ mode: "match", frames: 1, first: 0, seed: "seed", variant }, 0);
const onReds = (...balls) => ({
  ...racked(),
  ...{ call: "one-shot", breaking: null, inHand: false, colours: ["red", "yellow"] },
  balls: [...balls, ball("y", 200, 700), ball("b", 1600, 600)],
});
const shot = (angle, power, more = {}) => ({ type: "shot", angle, power, ...more });

/** The red goes straight down into the middle pocket if the white gets to (914.4, 299.2), which lies at 300° from it. */
const CUT = onReds(ball("w", 764.4, 559), ball("r", 914.4, 250));

test.for([
  ["thick", shot(298_200, 200)],
  ["thin", shot(301_800, 200)],
  ["soft", shot(300_000, 45)],
])("a miss is called %s when it is", ([fault, move]) => {
  expect(judgeShot(CUT, move)).toMatchObject({ pots: 0, attempt: { ball: { colour: "red" }, fault } });
});

test("a pot has no fault, and an easy one is rated above a long one", () => {
  const long = onReds(ball("w", 300, 150), ball("r", 1100, 550));
  const made = judgeShot(CUT, shot(300_200, 200));
  expect(made).toMatchObject({ pots: 1, foul: null, attempt: { fault: null } });
  expect(made.attempt.chance).toBeGreaterThan(0.6);
  expect(judgeShot(long, shot(26_560, 250)).attempt.chance).toBeLessThan(0.3);
});

test("an in-off is named, costs the lead, and gets a better shot that pots and stays up", () => {
  const straight = onReds(ball("w", 914.4, 400), ball("r", 914.4, 100));
  const { foul, better, standing } = judgeShot(straight, shot(270_000, 200, { height: 450 }));
  expect([foul, standing < 0.5]).toEqual(["in-off", true]);
  expect(nextView(straight, better.shot, 0, "").value).toMatchObject({
    foul: null,
    turn: 0,
    balls: { length: 3 },
  });
});

test("a shot at no pocket is not counted as a miss, and a break gets no advice", () => {
  expect(judgeShot(CUT, shot(120_000, 100)).attempt).toBeNull();
  expect(judgeShot(racked(), shot(0, 900))).toMatchObject({ isBreak: true, better: null, cost: 0 });
});

test("the advice is the pot that an ordinary player makes, and not the long one that wins more when perfect", () => {
  const { ball: chosen, chance } = adviseShot(
    onReds(ball("w", 914.4, 400), ball("r", 1500, 800), ball("r", 914.4, 120)),
  );
  expect([chosen.y, chance > 0.9]).toEqual([120, true]);
});

test("advice on the 8 with ball in hand places the cue ball and calls the pocket", () => {
  const balls = [ball("w", 300, 300), ball("9", 1000, 600), ball("8", 2100, 950)];
  const view = {
    ...racked("american"),
    call: "ball-in-hand",
    breaking: null,
    colours: ["solid", "stripe"],
    balls,
  };
  const { shot: advised } = adviseShot(view);
  expect(advised).toMatchObject({ pocket: 5, from: { x: expect.any(Number) } });
  expect(nextView(view, advised, 0, "").value.winner).toBe(0);
});

test("in nine-ball, a plant on the 9 is advised as a pot, and not as a safety", () => {
  // The white, the 1 and the 9 are in line with a side pocket, which the 9 hangs over.
  const balls = [ball("w", 1168.4, 450), ball("1", 1168.4, 200), ball("9", 1168.4, 50)];
  const view = { ...racked("nine-ball"), call: "play-on", breaking: null, inHand: false, balls };
  const advice = adviseShot(view);
  expect(nextView(view, advice.shot, 0, "").value.winner).toBe(0);
  expect([advice.ball?.number, advice.chance > 0.7]).toEqual([9, true]);
});

test("the hint after a break that left the pack whole is to break again", () => {
  expect(hintFor(nextView(racked(), shot(0, 10), 0, "seed").value)).toEqual({ decision: { type: "rerack" } });
});

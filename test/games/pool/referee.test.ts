import { describe, expect, test } from "vitest";
import { type Frame, newFrame } from "#games/pool/frame.ts";
import { ENGLISH } from "#games/pool/physics/constants.ts";
import { isSnookered } from "#games/pool/position.ts";
import { nominate, referee, rerack } from "#games/pool/referee/referee.ts";

import { ball, told } from "./told.ts";

const after = (frame: Frame, story: string, { table = "w r1 r2 y1 y2 b", moved = {} } = {}): Frame =>
  referee(frame, told(story, table, moved));

const BREAK = newFrame(0);
const OPEN: Frame = { ...BREAK, call: "one-shot", breaking: null, inHand: false };
/** Seat 0 is to play, on reds. */
const ONE: Frame = { ...OPEN, colours: ["red", "yellow"] };
const TWO: Frame = { ...ONE, call: "two-shots", chances: 2 };
const FREE: Frame = { ...TWO, call: "free-shot" };
const ON_BLACK = { table: "w y1 y2 b" };
const LOSES = { call: "wins-frame", turn: 1 };
const WINS = { call: "wins-frame", turn: 0, foul: null };
const foul = (kind) => ({ call: "free-shot", turn: 1, chances: 2, foul: kind });

describe("the calls", () => {
  test("Break opens a frame, from the D, with no colours", () => {
    expect(newFrame(1)).toMatchObject({ call: "break", turn: 1, inHand: true, colours: [null, null] });
  });

  test("One Shot: a pot keeps the table and a miss gives it up", () => {
    expect(after(ONE, "hit r1, pot r1")).toEqual(ONE);
    expect(after(ONE, "hit r1")).toEqual({ ...ONE, turn: 1 });
  });

  test("Two Shots: a miss leaves One Shot", () => {
    expect(after(TWO, "hit r1")).toEqual(ONE);
  });

  test.for([
    ["", "no-hit"],
    ["cushion w", "no-hit"],
    ["hit r1, pot w", "in-off"],
    ["hit y1, hit r1", "wrong-ball"],
    ["hit b, hit r1, pot r1", "wrong-ball"],
    ["hit r1, pot y1", "opponents-ball"],
  ])("Free Shot follows a foul: %s", ([story, kind]) => {
    expect(after(ONE, story)).toMatchObject(foul(kind));
  });

  test("Free Shot S: a foul that leaves a snooker offers the D", () => {
    const moved = { r1: [400, 457], y1: [900, 457], y2: [1000, 470] };
    expect(after(ONE, "", { moved })).toMatchObject({
      call: "free-shot-s",
      turn: 1,
      chances: 2,
      inHand: true,
    });
    expect(after(ONE, "hit r1", { moved })).toMatchObject({ call: "one-shot", turn: 1, inHand: false });
  });

  test("Free Shot B follows a bad break", () => {
    expect(after(BREAK, "hit r1, cushion r1")).toMatchObject({ call: "free-shot-b", turn: 1, inHand: false });
  });

  test("Please Rebreak: the black on the break changes nobody's standing", () => {
    expect(after(BREAK, "hit r1, pot b")).toEqual({ ...BREAK, call: "rebreak" });
  });

  test("Nominate: both colours on an open table, and the player plays on with the one chosen", () => {
    const asked = after({ ...OPEN, turn: 1 }, "hit r1, pot r1, pot y1");
    expect(asked).toMatchObject({ call: "nominate", turn: 1, colours: [null, null] });
    expect(nominate(asked, "red")).toMatchObject({ call: "one-shot", turn: 1, colours: ["yellow", "red"] });
  });

  test("Wins Frame: the black potted legally, or by the opponent illegally", () => {
    expect(after(ONE, "hit b, pot b", ON_BLACK)).toMatchObject(WINS);
    expect(after(ONE, "hit r1, pot b")).toMatchObject({ ...LOSES, foul: "early-black" });
  });
});

describe("the rulings", () => {
  test("two shots carry, on the black too", () => {
    expect(after(TWO, "hit r1, pot r1")).toEqual(TWO);
    expect(after(TWO, "hit r1, pot r1", { table: "w r1 y1 b" })).toEqual(TWO);
    expect(after(TWO, "hit b", ON_BLACK)).toEqual(ONE);
  });

  test("after a free shot, a pot leaves Two Shots and a miss leaves One Shot", () => {
    expect(after(FREE, "hit r1, pot r1")).toEqual(TWO);
    expect(after(FREE, "hit r1")).toEqual(ONE);
  });

  test("two shots carry through a nomination", () => {
    const asked = after({ ...FREE, colours: [null, null] }, "hit b, pot r1, pot y1");
    expect(nominate(asked, "red")).toEqual(TWO);
  });

  test("a foul while holding two gives a free shot, and nothing stacks", () => {
    expect(after(TWO, "hit y1")).toEqual(after(ONE, "hit y1"));
    expect(after(FREE, "")).toMatchObject(foul("no-hit"));
  });

  test.for(["free-shot", "free-shot-b", "free-shot-s"])(
    "on a %s any ball may be hit first, and an opponent's ball counts as a pot",
    (call) => {
      expect(after({ ...FREE, call }, "hit b")).toEqual(ONE);
      expect(after({ ...FREE, call }, "hit y1, pot y1")).toEqual(TWO);
    },
  );

  test("on a free shot the black wins only if you were already on it", () => {
    expect(after(FREE, "hit y1, pot y1, pot b", ON_BLACK)).toMatchObject(WINS);
    expect(after(FREE, "hit b, pot b")).toMatchObject(LOSES);
  });

  test("the black with the cue ball, with your last colour, or with any foul loses", () => {
    expect(after(ONE, "hit b, pot b, pot w", ON_BLACK)).toMatchObject(LOSES);
    expect(after(ONE, "hit r1, pot r1, pot b", { table: "w r1 y1 b" })).toMatchObject(LOSES);
    expect(after(ONE, "hit y1, pot b", ON_BLACK)).toMatchObject(LOSES);
    expect(after(ONE, "hit b, pot b, pot y1", ON_BLACK)).toMatchObject(LOSES);
  });

  test("the black on the break is a rebreak, whatever else happened", () => {
    expect(after(BREAK, "hit r1, pot r1, pot w, pot b")).toEqual({ ...BREAK, call: "rebreak" });
    expect(after(rerack(FREE), "hit r1, pot b")).toEqual({ ...rerack(FREE), call: "rebreak" });
  });

  test("an in-off while on the black, with the black still up, is only a foul", () => {
    expect(after(ONE, "hit b, pot w", ON_BLACK)).toMatchObject(foul("in-off"));
  });

  test("your own and an opponent's ball together is a foul", () => {
    expect(after(ONE, "hit r1, pot r1, pot y1")).toMatchObject(foul("opponents-ball"));
  });

  test("the first legal pot assigns the colours, on the break too", () => {
    expect(after(OPEN, "hit r1, pot y1")).toEqual({ ...ONE, colours: ["yellow", "red"] });
    expect(after(BREAK, "hit r1, pot r2")).toEqual(ONE);
  });

  test("a foul never assigns the colours", () => {
    for (const frame of [OPEN, BREAK])
      expect(after(frame, "hit r1, pot r1, pot w").colours).toEqual([null, null]);
  });

  test("while the table is open either colour may be hit first, but not the black", () => {
    for (const name of ["r1", "y1"]) expect(after(OPEN, `hit ${name}`)).toEqual({ ...OPEN, turn: 1 });
    expect(after(OPEN, "hit b, pot r1")).toMatchObject({ ...foul("wrong-ball"), colours: [null, null] });
  });

  test("when the opponent pots your last ball, you are on the black", () => {
    const yours = after({ ...ONE, turn: 1 }, "hit y1, pot r1", { table: "w r1 y1 y2 b" });
    expect(after(yours, "hit b, pot b", ON_BLACK)).toMatchObject(WINS);
  });

  test("the D is offered after an in-off, and not after a foul that leaves a ball in sight", () => {
    expect(after(ONE, "hit r1, pot w").inHand).toBe(true);
    expect(after(ONE, "hit y1").inHand).toBe(false);
  });

  test("snookered means no ball can be hit centre to centre, and your own balls do not block", () => {
    const withBlocker = (name, y) => [ball("w", 300, 457), ball("r", 900, 457), ball(name, 600, y)];
    expect(isSnookered(withBlocker("y", 457 + 49), ["red"], ENGLISH)).toBe(true);
    expect(isSnookered(withBlocker("b", 457), ["red"], ENGLISH)).toBe(true);
    expect(isSnookered(withBlocker("y", 457 + 49.5), ["red"], ENGLISH)).toBe(false);
    expect(isSnookered(withBlocker("r", 457), ["red"], ENGLISH)).toBe(false);
  });

  test("a jaw can snooker", () => {
    expect(isSnookered([ball("w", 914, 10), ball("r", 1500, 26)], ["red"], ENGLISH)).toBe(true);
  });

  test("a good break is a pot, or two different object balls to a cushion, and no in-off", () => {
    expect(after(BREAK, "hit r1, cushion r1, cushion y1")).toEqual({ ...OPEN, turn: 1 });
    expect(after(BREAK, "hit r1, cushion r1, cushion r1, cushion w").call).toBe("free-shot-b");
    expect(after(BREAK, "").call).toBe("free-shot-b");
    expect(after(BREAK, "hit r1, pot r1, pot w")).toMatchObject({ call: "free-shot-b", inHand: true });
  });

  test("after a bad break, a re-rack is broken with two shots and the test waived", () => {
    const again = rerack(after(BREAK, "hit r1"));
    expect(again).toMatchObject({ call: "two-shots", turn: 1, inHand: true });
    expect(after(again, "hit r1")).toEqual({ ...OPEN, turn: 1 });
    expect(after(again, "hit r1, pot w")).toMatchObject({ call: "free-shot", turn: 0 });
  });

  test("no cushion is needed after contact", () => {
    expect(after(ONE, "hit r1").foul).toBeNull();
  });
});

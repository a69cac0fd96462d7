import { describe, expect, test } from "vitest";
import { AMERICAN } from "#games/pool/physics/constants.ts";
import { angleOf, wrap } from "#games/pool/physics/maths.ts";
import { withSpotted } from "#games/pool/placing.ts";
import { checkPosition, distance } from "#games/pool/position.ts";
import { rack } from "#games/pool/rack.ts";
import { rule } from "#games/pool/referee/ruling.ts";
import { firstView, nextView } from "#games/pool/rules.ts";
import { address, shoot } from "#games/pool/shot.ts";
import { ball, told } from "./told.ts";

const { table } = AMERICAN;
const FOOT_SPOT = { x: expect.closeTo(1752.6), y: 584.2 };
const racked = (variant, mode = "match") =>
  firstView({ mode, frames: 1, first: 0, seed: "seed", variant }, 0);
const underWay = (variant, changes = {}) => ({
  ...racked(variant),
  call: "play-on",
  breaking: null,
  inHand: false,
  ...changes,
});
const move = (view, played) => nextView(view, played, 0, "seed");
const shot = (more = {}) => ({ type: "shot", angle: 0, power: 10, ...more });

const judge =
  (usual) =>
  (view, story, { balls = usual, ...declared } = {}) => {
    const { frame, balls: left } = rule(view, told(story, balls), declared);
    return { ...view, ...frame, balls: left };
  };

const KEEPS = { call: "play-on", turn: 0, foul: null, inHand: false };
const ENDS = { ...KEEPS, turn: 1 };
const foul = (kind) => ({ call: "ball-in-hand", turn: 1, inHand: true, foul: kind });
const loses = (kind) => ({ call: "wins-frame", turn: 1, foul: kind });
const WINS = { call: "wins-frame", turn: 0, foul: null };

describe("the table", () => {
  const run = (x, y, angle, power) =>
    shoot(address([ball("w", x, y)], shot({ angle: wrap(angle), power }), { variant: "american" }).value);

  test("its facings leave the cushions at 142° in the corners and 104° at the sides", () => {
    const turns = table.faces
      .slice(6)
      .map(({ tx, ty }) => Math.round((Math.atan(Math.abs(ty / tx)) * 180) / Math.PI));
    expect(turns).toEqual([38, 52, 76, 76, 38, 52, 38, 52, 76, 76, 38, 52]);
  });

  test("a ball sent straight at any pocket drops without touching the rubber", () => {
    for (const [other, { x, y, inward }] of table.pockets.entries()) {
      const { events } = run(x - 500 * inward.x, y - 500 * inward.y, angleOf(inward.x, inward.y), 200);
      expect(events).toMatchObject([{ type: "pot", other }]);
    }
  });

  test("a ball run along the cushion passes the side pocket, and drops in the corner off the far facing", () => {
    expect(run(700, 29, 0, 130).events.map(({ type }) => type)).toEqual(["cushion", "pot"]);
  });

  test("with no nap, a slow ball across the table rolls straight", () => {
    expect(run(800, 100, 90_000, 60).after[0].x).toBe(800);
  });
});

describe("eight-ball", () => {
  const after = judge("w 1 2 9 10 8");
  const [BREAK, OPEN] = [racked("american"), underWay("american")];
  const SOLIDS = { ...OPEN, colours: ["solid", "stripe"] };
  const ON_EIGHT = { balls: "w 9 10 8", pocket: 2 };

  test("the rack has its apex on the foot spot, the 8 in the middle, and one of each group at the back corners", () => {
    for (const seed of "abcdef") {
      const [, ...pack] = checkPosition(rack(seed, "american"), "american").value;
      expect(pack).toHaveLength(15);
      expect(distance(pack[0], table.spot)).toBeLessThan(0.02);
      expect([pack[4].number, pack[10].colour, pack[14].colour]).toEqual([8, "solid", "stripe"]);
    }
  });

  test("the break is from behind the head string", () => {
    expect(move(BREAK, shot({ from: { x: 584.2, y: 100 } })).ok).toBe(true);
    expect(move(BREAK, shot({ from: { x: 585, y: 100 } })).error.code).toBe("outside-kitchen");
  });

  test("a pot on the break keeps the table, which stays open", () => {
    expect(after(BREAK, "hit 1, pot 1")).toMatchObject({ ...KEEPS, colours: [null, null] });
  });

  test("a break that pots nothing must send four balls to a cushion", () => {
    const three = "hit 1, cushion 1, cushion 1, cushion w, cushion 2, cushion 9";
    expect(after(BREAK, three)).toMatchObject({ call: "illegal-break", turn: 1, inHand: false });
    expect(after(BREAK, `${three}, cushion 8`)).toMatchObject(ENDS);
  });

  test("after an illegal break the opponent may play on, break, or make the offender break again", () => {
    const offered = move(BREAK, shot()).value;
    expect(offered).toMatchObject({ call: "illegal-break", foul: "no-hit", inHand: true });
    expect(move(offered, shot()).ok).toBe(true);
    expect(move(offered, { type: "rerack" }).value).toMatchObject({ call: "break", turn: 1, racks: 2 });
    expect(move(offered, { type: "pass" }).value).toMatchObject({ call: "break", turn: 0, racks: 2 });
    expect(move(OPEN, { type: "pass" }).error.code).toBe("no-pass");
  });

  test("the 8 on the break is spotted, and whoever is to play may break again", () => {
    const spotted = after(BREAK, "hit 1, pot 8");
    expect(spotted).toMatchObject({ call: "eight-spotted", turn: 0 });
    expect(spotted.balls.at(-1)).toMatchObject({ number: 8, ...FOOT_SPOT });
    expect(move(spotted, { type: "rerack" }).value).toMatchObject({ call: "break", turn: 0 });
    expect(after(BREAK, "hit 1, pot 8, pot w")).toMatchObject({
      call: "eight-spotted",
      turn: 1,
      inHand: true,
    });
  });

  test("on an open table the first ball down gives the groups, unless it is a foul", () => {
    expect(after(OPEN, "hit 1, pot 9, pot 1")).toMatchObject({ ...KEEPS, colours: ["stripe", "solid"] });
    expect(after({ ...OPEN, turn: 1 }, "hit 9, pot 9").colours).toEqual(["solid", "stripe"]);
    expect(after(OPEN, "hit 1, pot 1, pot w").colours).toEqual([null, null]);
  });

  test("a ball of one's own group must be hit first, and never the 8 on an open table", () => {
    expect(after(SOLIDS, "hit 9, pot 1")).toMatchObject(foul("wrong-ball"));
    expect(after(OPEN, "hit 8, cushion 8")).toMatchObject(foul("wrong-ball"));
    expect(after(SOLIDS, "cushion w")).toMatchObject(foul("no-hit"));
  });

  test("after contact, some ball must reach a cushion or a pocket", () => {
    expect(after(SOLIDS, "cushion w, hit 1")).toMatchObject(foul("no-cushion"));
    expect(after(SOLIDS, "hit 1, cushion w")).toMatchObject(ENDS);
  });

  test("potting an opponent's ball is no foul, and does not keep the table", () => {
    expect(after(SOLIDS, "hit 1, pot 9")).toMatchObject(ENDS);
    expect(after(SOLIDS, "hit 1, pot 9, pot 2")).toMatchObject(KEEPS);
  });

  test("a foul gives ball in hand anywhere, but not on a ball or off the table", () => {
    const inHand = after(SOLIDS, "hit 1, pot w");
    const placing = (x, y) => move(inHand, shot({ from: { x, y } })).error?.code;
    expect(inHand).toMatchObject(foul("in-off"));
    expect([
      placing(2200, 1100),
      placing(1200, 180),
      placing(2320, 600),
      placing(1168.4, -10),
      placing(-500, 0),
    ]).toEqual([undefined, "overlap", "off-table", "off-table", "off-table"]);
    expect(move(SOLIDS, shot({ from: { x: 300, y: 300 } })).error.code).toBe("not-in-hand");
  });

  test("only the 8 is called, and a shot at it with no call is refused", () => {
    const onEight = { ...SOLIDS, balls: told("", ON_EIGHT.balls).before };
    expect(move(onEight, shot()).error.code).toBe("call-pocket");
    expect([move(onEight, shot({ pocket: 0 })).ok, move(SOLIDS, shot()).ok]).toEqual([true, true]);
    expect(move(racked(undefined), shot({ pocket: 0 })).error.code).toBe("no-call");
  });

  test("the 8 wins in the called pocket, and loses in another", () => {
    expect(after(SOLIDS, "hit 8, pot 8 2", ON_EIGHT)).toMatchObject(WINS);
    expect(after(SOLIDS, "hit 8, pot 8 3", ON_EIGHT)).toMatchObject(loses("wrong-pocket"));
  });

  test("the 8 loses too soon, with the last of the group, or with a foul", () => {
    expect(after(SOLIDS, "hit 1, pot 8")).toMatchObject(loses("early-black"));
    expect(after(SOLIDS, "hit 1, pot 1, pot 8", { balls: "w 1 9 8" })).toMatchObject(loses("early-black"));
    expect(after(SOLIDS, "hit 8, pot 8 2, pot w", ON_EIGHT)).toMatchObject(loses("in-off"));
  });

  test("a scratch that leaves the 8 up is only a foul", () => {
    expect(after(SOLIDS, "hit 8, pot w", ON_EIGHT)).toMatchObject(foul("in-off"));
  });
});

describe("nine-ball", () => {
  const after = judge("w 2 3 5 7 9");
  const [BREAK, PLAYING] = [racked("nine-ball"), underWay("nine-ball")];
  const AFTER_BREAK = { ...PLAYING, call: "may-push-out" };
  const PUSH = { pushOut: true };

  test("the rack is a diamond with the 1 at its apex and the 9 on the foot spot", () => {
    const [, ...pack] = checkPosition(rack("seed", "nine-ball"), "nine-ball").value;
    expect(pack).toHaveLength(9);
    expect([pack[0].number, pack[4]]).toMatchObject([1, { number: 9, ...FOOT_SPOT }]);
  });

  test("the lowest ball must be hit first, and then any pot keeps the table", () => {
    expect(after(PLAYING, "hit 3, pot 2")).toMatchObject(foul("wrong-ball"));
    expect(after(PLAYING, "hit 2, pot 7")).toMatchObject(KEEPS);
    expect(after(PLAYING, "hit 2")).toMatchObject(foul("no-cushion"));
  });

  test("the 9 wins on any fair shot, even the break", () => {
    for (const view of [BREAK, PLAYING]) expect(after(view, "hit 2, pot 9")).toMatchObject(WINS);
  });

  test("the 9 potted in a foul is spotted, and the other balls stay down", () => {
    const { balls } = after(PLAYING, "hit 3, pot 3, pot 9");
    expect(balls.map(({ number }) => number)).toEqual([undefined, 2, 5, 7, 9]);
    expect(balls.at(-1)).toMatchObject(FOOT_SPOT);
  });

  test("a ball whose spot is taken goes behind it, or in front if there is no room", () => {
    const line = (count) => Array.from({ length: count }, (_, i) => ball("1", table.spot.x + 58 * i, 584.2));
    const placed = (count) => withSpotted(line(count), ball("9", 0, 0)).at(-1).x - table.spot.x;
    expect([placed(1), placed(10)]).toEqual([expect.closeTo(57.25), expect.closeTo(-57.25)]);
  });

  test("a break that pots nothing and sends fewer than four balls to a cushion is a foul", () => {
    expect(after(BREAK, "hit 2, cushion 3")).toMatchObject(foul("bad-break"));
  });

  test("a push-out is on offer only for the shot after a fair break", () => {
    expect(after(BREAK, "hit 2, pot 3")).toMatchObject({ call: "may-push-out", turn: 0 });
    expect(after(BREAK, "hit 2, cushion 2, cushion 3, cushion 5, cushion 7")).toMatchObject({
      call: "may-push-out",
      turn: 1,
    });
    for (const view of [BREAK, PLAYING, after(BREAK, "hit 2, pot w")])
      expect(move(view, shot(PUSH)).error.code).toBe("no-push-out");
  });

  test("a push-out need hit nothing, and the opponent chooses who plays next", () => {
    const pushed = move(AFTER_BREAK, shot(PUSH)).value;
    expect(pushed).toMatchObject({ call: "pushed-out", turn: 1, foul: null });
    expect(move(pushed, { type: "pass" }).value).toMatchObject(KEEPS);
    expect(move(pushed, shot()).ok).toBe(true);
  });

  test("on a push-out a scratch is still a foul, and the 9 is spotted", () => {
    expect(after(AFTER_BREAK, "pot w", PUSH)).toMatchObject(foul("in-off"));
    expect(after(AFTER_BREAK, "hit 9, pot 9", PUSH)).toMatchObject({
      call: "pushed-out",
      turn: 1,
      balls: { length: 6 },
    });
  });

  test("three fouls in a row lose the rack, and a fair shot clears the count", () => {
    const onTwo = { ...PLAYING, fouls: [2, 1] };
    expect(after(onTwo, "")).toMatchObject(loses("three-fouls"));
    expect(after(onTwo, "hit 2, cushion 2").fouls).toEqual([0, 1]);
    expect(move({ ...onTwo, bestOf: 3 }, shot()).value).toMatchObject({ frames: [0, 1], fouls: [0, 0] });
  });
});

test.for([
  ["american", ball("r", 900, 500), "wrong-variant"],
  ["american", { ...ball("3", 900, 500), colour: "stripe" }, "wrong-variant"],
  ["nine-ball", ball("10", 900, 500), "wrong-variant"],
  [undefined, ball("8", 900, 500), "wrong-variant"],
  ["american", ball("w", 900, 500), "extra-cue-ball"],
])("practice at %s refuses a ball that is not its own: %#", ([variant, other, code]) => {
  expect(
    move(racked(variant, "practice"), { type: "arrange", balls: [ball("w", 300, 300), other] }).error.code,
  ).toBe(code);
});

test("practice refuses the same number twice", () => {
  const balls = [ball("w", 300, 300), ball("3", 500, 300), ball("3", 700, 300)];
  expect(move(racked("american", "practice"), { type: "arrange", balls }).error.code).toBe("repeated-ball");
});

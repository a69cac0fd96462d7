import { describe, expect, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { chancesIn } from "#games/spheres/coach/chances.ts";
import { hintFor, review } from "#games/spheres/coach/coach.ts";
import { BLUE, board, GREEN, marked, RED, start } from "./drawn.ts";

const A1 = 0;

const verdictOn = (before, square, byPerson = true) =>
  [...review([{ before, seat: RED, square, byPerson }])][0];

const FOUR = { ...start(), turnsLeft: [2, 2, 2, 2] };
const DUEL = { ...start({ duel: true }), turnsLeft: [4, 4] };

describe.for([
  ["among four", FOUR],
  ["in a duel", DUEL],
])("%s", ([, game]) => {
  test.for([
    [
      "an open five",
      `. . .  . B
       . . .  . .
       R R[.] R R
       . O .  . .
       B . G  . O`,
      { kind: "scores", points: 27, length: 5 },
    ],
    [
      "a four that is made by turning a sphere",
      `. . .  . .
       . . R  . .
       . .[G] . .
       . . R  . B
       B . R  . .`,
      { kind: "scores", points: 9, length: 4 },
    ],
    [
      "the gap in Green's five",
      `. . .  . .
       . . .  . .
       . . .  . .
       . . .  . .
       G G[.] G G`,
      { kind: "stops", colour: GREEN, length: 5 },
    ],
  ])("the review and the hint find %s, and say why", ([, drawing, reason]) => {
    const turnsLeft = game.turnsLeft.map((turns) => turns / 2);
    // In the last round, with a lead to keep if the move is a block, and one to make up if not.
    const scores = game.scores.with(reason.kind === "stops" ? RED : GREEN, 2);
    const before = { ...game, board: board(drawing), turnsLeft, scores };
    const advice = { square: marked(drawing), reason };
    const [missed, found] = [verdictOn(before, A1), verdictOn(before, advice.square)];
    expect([missed.better, hintFor(before)]).toEqual([advice, advice]);
    expect([found.better, found.cost]).toEqual([null, 0]);
    expect(missed.cost).toBeGreaterThan(0);
    expect(found.chances[RED]).toBeGreaterThan(missed.chances[RED]);
  });

  test("a bot's move gets its chances and no advice", () => {
    const before = { ...game, board: board("..... ..... RR.RR ..... .....") };
    const { better, chances } = verdictOn(before, A1, false);
    expect(better).toBeNull();
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  });
});

test("in a duel, a move that readies the other colour's line is given for that reason", () => {
  // Red turns the orange sphere blue. Green can spoil either of the two fives that Blue then has, but not both.
  const drawing = `
    . . B  . .
    . . B  . .
    B B[O] . B
    . . .  . .
    . . B  . .`;
  const before = { ...DUEL, board: board(drawing), turnsLeft: [2, 1] };
  expect(verdictOn(before, A1).better?.reason).toMatchObject({ kind: "prepares", colour: BLUE });
});

test("when the game is over the winner's chance is whole, a tie is shared, and whoever resigned has none", () => {
  const over = { ...start(), turn: null, scores: [5, 9, 9, 20] };
  const chances = (resigned) => chancesIn({ ...over, resigned }, createRandom(""));
  expect([chances([]), chances([3])]).toEqual([
    [0, 0, 0, 1],
    [0, 0.5, 0.5, 0],
  ]);
});

import { describe, expect, test } from "vitest";
import { COLOURS } from "#games/pool/balls.ts";
import { distance } from "#games/pool/position.ts";
import { pottedIn } from "#games/pool/shot.ts";
import { addMessages } from "#i18n/i18n.ts";
import english from "#messages/en/pool.ts";
import {
  fromFile,
  fromFragment,
  toFile,
  toFragment,
} from "../../../client/games/pool/practice/position-file.ts";
import { describeProblem } from "../../../client/games/pool/practice/position-problems.ts";
import { TRICKS } from "../../../client/games/pool/practice/tricks.ts";
import { versions } from "../../../client/games/pool/rules.ts";
import { guideFor } from "../../../client/games/pool/shot/guide.ts";
import { played } from "./potter.ts";
import { seededShot } from "./shots.ts";

addMessages(english);

const [rules] = versions;
const LAYOUT = seededShot("mid-frame", 1);
const TEXT = toFile(LAYOUT);
const WHITE = { colour: "white", x: 300, y: 400 };
const read = (value) =>
  fromFile(Buffer.from(typeof value === "string" ? value : JSON.stringify(value)), rules);

describe("a position file", () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.for([
    ["as it was saved", Buffer.from(TEXT)],
    ["with a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
    ["with CR LF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
    ["with CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
    ["with its keys in another order", Buffer.from(JSON.stringify(JSON.parse(TEXT), reversed))],
    ["with a colour in capitals", Buffer.from(TEXT.replace('"white"', '"White "'))],
    ["in UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["in big-endian UTF-16 with no mark", Buffer.from(TEXT, "utf16le").swap16()],
  ])("loads the same %s", ([, bytes]) => {
    expect(fromFile(bytes, rules).value).toEqual(LAYOUT);
  });

  test.for([
    [
      { balls: [WHITE, { colour: "red", x: 340, y: 400 }] },
      "The red at (340, 400) overlaps the white at (300, 400).",
    ],
    [{ balls: [{ ...WHITE, y: 1000 }] }, "The white at (300, 1000) is off the table"],
    [{ balls: [] }, "There is no cue ball."],
    [{ balls: [{ ...WHITE, x: "300" }] }, 'Ball 1 needs numbers for "x" and "y".'],
    [{ balls: [WHITE, null] }, 'Ball 2 needs a "colour"'],
    [{ balls: Array(17).fill(WHITE) }, "It has 17 balls"],
    [{ balls: [WHITE], shot: { angle: 0, power: 1001 } }, '"power" must be a whole number from 1 to 1000'],
    [{ balls: [WHITE], shot: { angle: 0, power: 9, side: 400, height: 400 } }, "within 500 of the centre"],
    [{ format: 1, moves: [] }, "It is not a pool position."],
    ["null", 'It has no list of "balls".'],
    [TEXT.slice(0, 99), "It is not valid JSON: "],
    ['{\n"balls": [],\n}', "line 3"],
    ["", "It is empty."],
    [TEXT + " ".repeat(65_536), "It is too large"],
  ])("is refused with the cause: %#", ([file, cause]) => {
    expect(describeProblem(read(file).error)).toContain(cause);
  });
});

test("a link carries every bit of a shot, and one that is cut short is refused", () => {
  const fragment = toFragment(LAYOUT);
  expect(fromFragment(fragment, rules).value).toEqual(LAYOUT);
  for (let end = 0; end <= fragment.lastIndexOf("_") + 1; end++) {
    expect(fromFragment(fragment.slice(0, end), rules).ok).toBe(false);
  }
});

test.for([
  ["screw", ["red", "yellow"], { height: 0 }],
  ["follow", ["black", "red"], { height: 0, elevation: 3 }],
  ["side", ["red"], { side: 0 }],
  ["masse", ["black"], { elevation: 5 }],
])("the trick %s pots %s, and only by what it teaches", ([id, colours, without]) => {
  const { balls, stroke } = TRICKS.find((trick) => trick.id === id);
  const pots = (change) =>
    pottedIn(played(balls, { type: "shot", ...stroke, ...change }))
      .map(({ colour }) => colour)
      .sort();
  expect(pots({})).toEqual(colours);
  expect(pots(without)).not.toEqual(colours);
});

test("side spin never sends the ball off the guide, since the engine draws it", () => {
  const balls = [WHITE, { colour: "red", x: 1300, y: 400 }];
  const guide = (side) =>
    guideFor(rules, { balls, stroke: { angle: 0, power: 600, side, height: 0, elevation: 2 } }, COLOURS);
  expect(guide(0).ghost.y).toBeCloseTo(400);
  // 1.89° of squirt over 960 mm is 31.7 mm. Swerve of 1.25 tan 2° × 0.2 g for 0.26 s takes back 2.9.
  expect(guide(500).ghost.y - 400).toBeCloseTo(28.8, 0);
  expect(distance(guide(500).ghost, balls[1])).toBeCloseTo(49.2125);
});

test("the object ball's line stops at the next ball, so a pack shows none", () => {
  const balls = [WHITE, { colour: "red", x: 600, y: 400 }, { colour: "red", x: 700, y: 400 }];
  const stroke = { angle: 0, power: 300, side: 0, height: 0, elevation: 3 };
  expect(guideFor(rules, { balls, stroke }, COLOURS).object.at(-1).x).toBeCloseTo(700 - 50.8);
  expect(guideFor(rules, seededShot("break", 0), COLOURS).object).toHaveLength(1);
});

describe("a position of an American game", () => {
  const balls = [WHITE, { colour: "stripe", number: 9, x: 2000.25, y: 1000 }];
  const layout = { balls, stroke: LAYOUT.stroke, variant: "nine-ball" };
  const load = (file, variant?) => fromFile(Buffer.from(file), rules, variant);

  test("keeps its game and its numbers, in a file and in a link", () => {
    expect(load(toFile(layout), "nine-ball").value).toEqual(layout);
    expect(fromFragment(toFragment(layout), rules).value).toEqual(layout);
  });

  test.for([
    [toFile(layout), undefined, "It is for another game: Nine-ball."],
    [toFile(layout), "american", "It is for another game: Nine-ball."],
    [TEXT, "american", "It is for another game: English eight-ball."],
    [toFile({ ...layout, variant: "snooker" }), undefined, '"variant" must be'],
    [
      toFile({ ...layout, balls: [WHITE, { colour: "red", x: 900, y: 400 }] }),
      "nine-ball",
      'Ball 2 needs a "number"',
    ],
    [
      toFile({ ...layout, balls: [WHITE, { number: 12, x: 900, y: 400 }] }),
      "nine-ball",
      "The 12 at (900, 400) is not",
    ],
  ])("is refused with the cause: %#", ([file, variant, cause]) => {
    expect(describeProblem(load(file, variant).error)).toContain(cause);
  });
});

test("on a thin cut that hardly moves the ball, its line is still drawn at full length", () => {
  const balls = [WHITE, { colour: "red", x: 600, y: 448.5 }];
  const stroke = { angle: 0, power: 90, side: 0, height: 0, elevation: 3 };
  const { object, beyond } = guideFor(rules, { balls, stroke }, COLOURS);
  expect(distance(object.at(-1), balls[1])).toBeLessThan(60);
  expect(distance(beyond.at(-1), balls[1])).toBeCloseTo(210, 0);
  expect(beyond.at(-1).y - 448.5).toBeGreaterThan(195);
});

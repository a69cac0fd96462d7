// The last four shots of a frame, each of which teaches one thing.
import { type Ball, type Colour, countOf, whiteOf } from "#games/pool/balls.ts";
import type { Stroke } from "#games/pool/physics/cue.ts";
import type { Match } from "#games/pool/state.ts";

export interface Lesson {
  id: "aim" | "power" | "spin" | "black";
  balls: Ball[];
  /** How the controls are set at first. It never passes. */
  opening: Pick<Stroke, "angle" | "power">;
  /** The white must end nearer than this to the side where y is 0. */
  within?: number;
}

const ball = (colour: Colour, x: number, y: number): Ball => ({ colour, x, y });

const [FIRST, SECOND, THIRD] = [ball("red", 1700, 800), ball("red", 75, 75), ball("red", 914.4, 740)];
const REST = [ball("yellow", 330, 760), ball("yellow", 1250, 110), ball("black", 1650, 150)];

export const LESSONS: Lesson[] = [
  {
    id: "aim",
    balls: [ball("white", 1330, 660), FIRST, SECOND, THIRD, ...REST],
    opening: { angle: 21_500, power: 170 },
  },
  {
    id: "power",
    balls: [ball("white", 640, 640), SECOND, THIRD, ...REST],
    opening: { angle: 225_000, power: 10 },
  },
  {
    id: "spin",
    balls: [ball("white", 914.4, 560), THIRD, ...REST],
    opening: { angle: 90_000, power: 190 },
    within: 560,
  },
  { id: "black", balls: [ball("white", 1250, 330), ...REST], opening: { angle: 345_000, power: 170 } },
];

export type Outcome = "passed" | "in-off" | "missed" | "short";

/** `after` is the table as the lesson's one shot left it. */
export function outcomeOf({ id, balls, within = Infinity }: Lesson, after: Match): Outcome {
  if (after.foul === "in-off") return "in-off";
  const wanted = id === "black" ? "black" : "red";
  if (after.foul || countOf(after.balls, wanted) === countOf(balls, wanted)) return "missed";
  return whiteOf(after.balls).y < within ? "passed" : "short";
}

/** A frame that has come to a lesson, with the first seat on reds. */
export const atLesson = (racked: Match, { balls }: Lesson): Match => ({
  ...racked,
  balls,
  call: "one-shot",
  colours: ["red", "yellow"],
  breaking: null,
  inHand: false,
});

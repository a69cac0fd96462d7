import { expect, test } from "vitest";
import { firstView, nextView } from "#games/pool/rules.ts";
import { atLesson, LESSONS, outcomeOf } from "../../../client/games/pool/guide/lessons.ts";

const racked = firstView({ mode: "match", frames: 1, first: 0, seed: "" }, 0);

function outcome(id, change) {
  const lesson = LESSONS.find((one) => one.id === id);
  const move = { type: "shot", ...lesson.opening, ...change };
  return outcomeOf(lesson, nextView(atLesson(racked, lesson), move, 0, "").value);
}

test.for(LESSONS)("the lesson $id is not passed by shooting at once", ({ id }) => {
  expect(outcome(id, {})).not.toBe("passed");
});

test.for([
  ["aim", { angle: 18_200 }, "passed"],
  ["aim", { angle: 18_900 }, "passed"],
  ["power", { power: 85 }, "passed"],
  ["power", { power: 130 }, "passed"],
  ["power", { power: 300 }, "in-off"],
  ["spin", { height: -350 }, "passed"],
  ["spin", { height: -500 }, "passed"],
  ["spin", { height: -100 }, "short"],
  ["black", { angle: 337_500 }, "passed"],
])("the lesson %s, played with %o, comes out %s", ([id, change, expected]) => {
  expect(outcome(id, change)).toBe(expected);
});

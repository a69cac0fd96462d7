import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { testInEveryEngine } from "../../engines/every-engine.ts";
import { playFrame } from "./frames.ts";
import thousand from "./thousand.ts";

describe.for([
  { table: "English", input: { count: 1000 } },
  { table: "American", input: { count: 1000, variant: "american" } },
])("a thousand shots on the $table table end in bit-identical positions", ({ input }) => {
  testInEveryEngine<number[][]>({
    module: new URL("./thousand.ts", import.meta.url),
    input,
    check(positions) {
      expect(positions).toHaveLength(1000);
      expect(positions.flat().length).toBeGreaterThan(10_000);
      expect(positions.flat().every(Number.isFinite)).toBe(true);
    },
  });
});

const digest = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

test("the English game gives the bits that it gave before there was any other", () => {
  expect(digest(thousand({ count: 1000 }))).toBe(
    "671c7594546cfbf88a5bbd6b98e162cb7b6fb86c76c45239a6eb594557116795",
  );
  const frames = [0, 1, 2, 3].map((number) => playFrame(number % 2 ? [2, 4] : [6, 3], number));
  expect(digest(frames.map((turns) => turns.map(({ move, after }) => [move, after])))).toBe(
    "a1bf390e623b7d204b2e7e0d3478d98890544cb1ed5c5bd97899ff2431a45358",
  );
});

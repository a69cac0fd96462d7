import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULTS } from "#games/words/options.ts";
import { standingWords, struckOut } from "#games/words/round/judge.ts";

test("the words struck out are exactly those inside a longer one, in the order found", () => {
  const options = { ...DEFAULTS, containedWords: false };
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[abc]{1,7}$/), { maxLength: 40, size: "max" }), (found) => {
      const isInside = (word) => found.some((other) => other.length > word.length && other.includes(word));
      expect(struckOut(options, found)).toEqual(found.filter(isInside));
      expect(standingWords(options, found)).toEqual(found.filter((word) => !isInside(word)));
    }),
    { numRuns: 500 },
  );
});

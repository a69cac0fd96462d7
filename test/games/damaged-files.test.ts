// Generated damage to each kind of file that people give us. Backups have theirs in test/cli/backup.test.ts.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { current } from "#games/list.ts";
import { checkPosition } from "#games/pool/position.ts";
import { flawOf, readWordList } from "#games/words/dictionary/word-list.ts";
import { addMessages } from "#i18n/i18n.ts";
import poolEnglish from "#messages/en/pool.ts";
import { english } from "#messages/english.ts";
import {
  fromFile,
  fromFragment,
  toFile,
  toFragment,
} from "../../client/games/pool/practice/position-file.ts";
import { describeProblem } from "../../client/games/pool/practice/position-problems.ts";
import { TRICKS } from "../../client/games/pool/practice/tricks.ts";
import { versions } from "../../client/games/pool/rules.ts";
import { Failure } from "../../scripts/launcher/failure.js";
import { readJson } from "../../scripts/verify/json.ts";
import { toReplay } from "../../scripts/verify/shape.ts";
import { sampleReplays } from "./replays.ts";

const RUNS = { numRuns: 300, seed: 1 };

const junk = fc.oneof(
  fc.constantFrom(undefined, null, -1, 0.5, 1e9, 1e308, "", [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A copy with junk in the place that the steps lead to. */
function spoil(value, [step, ...steps], replacement) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return replacement;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(value), { [key]: spoil(value[key], steps, replacement) });
}

const withBytesChanged = (text) =>
  fc.tuple(fc.nat(text.length), fc.nat(4), fc.uint8Array({ maxLength: 4 })).map(([at, cut, put]) => {
    const bytes = Buffer.from(text);
    return Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
  });

const damaged = (json) =>
  fc.oneof(
    withBytesChanged(JSON.stringify(json)),
    fc
      .tuple(fc.array(fc.nat(999), { minLength: 1, maxLength: 5 }), junk)
      .map(([steps, replacement]) => Buffer.from(JSON.stringify(spoil(json, steps, replacement)))),
  );

test.for(current)(
  "a damaged replay of $descriptor.id is refused with a sentence, or still gives its result",
  async (listing) => {
    const [sample] = await sampleReplays(listing);
    const verdicts = new Set();
    await fc.assert(
      fc.property(damaged(sample), (bytes) => {
        try {
          const { listing: named, replay } = toReplay(readJson(bytes, () => {}));
          const verdict = verifyReplay(named.game, replay);
          verdicts.add(verdict.ok);
          if (verdict.ok) expect(replay.result).toMatchObject(sample.result);
          else expect(english(verdict.error)).toMatch(/\.$/);
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
        }
      }),
      RUNS,
    );
    expect(verdicts, "some damage got as far as the rules").toContain(false);
  },
);

test("a damaged position, as a file or a link, is refused with a reason or is one that can be played", async () => {
  addMessages(poolEnglish);
  const [[trick], [rules]] = [TRICKS, versions];
  const readings = fc.oneof(
    damaged(JSON.parse(toFile(trick))).map((bytes) => fromFile(bytes, rules)),
    withBytesChanged(toFragment(trick)).map((bytes) => fromFragment(bytes.toString(), rules)),
  );
  await fc.assert(
    fc.property(readings, (read) => {
      if (read.ok) expect(checkPosition(read.value.balls).ok).toBe(true);
      else expect(describeProblem(read.error)).toMatch(/^[A-Z].{8}/);
    }),
    RUNS,
  );
});

test("any bytes, read as a word list, give only words that a board could hold", async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), withBytesChanged("Cat\r\nquiz, dog\n\n  tree \n")), (bytes) => {
      expect(readWordList(bytes).words.filter(flawOf)).toEqual([]);
    }),
    RUNS,
  );
});

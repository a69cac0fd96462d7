import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { replaySnapshots } from "#games/contract/replay.ts";
import { Timeline } from "../../../client/games/hopper/replay/timeline.ts";
import { versions } from "../../../client/games/hopper/rules.ts";
import { testInEveryEngine } from "../../engines/every-engine.ts";

// These were played under rules 1. If one stops verifying, the change needs a new rules number.
const folder = new URL("replays/", import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
const replays = readdirSync(folder).map(read);

describe("the stored replays verify", () => {
  testInEveryEngine({
    module: new URL("replays.job.ts", import.meta.url),
    input: replays,
    check: (results) => expect(results.map(({ verdict }) => verdict)).toEqual(Array(5).fill({ ok: true })),
  });
});

test("the viewer reaches the recorded score, and seeking shows what playing does", () => {
  const replay = read("whole-game.json");
  const rules = versions.find(({ game }) => game.rules === replay.rules);
  const source = { replay, rules, snapshots: replaySnapshots(rules.game, replay).value };
  const [played, wound] = [new Timeline(source, 0), new Timeline(source, 0)];
  while (played.position < played.length) {
    played.step();
    if (played.position % 97 > 0) continue;
    wound.seek(played.position);
    expect(wound.scene).toEqual(played.scene);
  }
  expect(played.scene).toMatchObject({ stage: 6, phase: "cleared", score: replay.result.scores[0] });
});

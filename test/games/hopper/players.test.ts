import { createRequire } from "node:module";
import { expect, test } from "vitest";

// Loaded by Node itself: through Vitest, which makes a getter of every import, these play seven times slower.
const load = createRequire(import.meta.url);
const { createPilot } = load("#games/hopper/engine/pilot.ts");
const { copyScene, hasEnded, SPEEDS } = load("#games/hopper/engine/scene.ts");
const { stageOf } = load("#games/hopper/engine/stages.ts");
const { advance, tick } = load("#games/hopper/engine/tick.ts");
const { idler, livesLost, masher, open, person, playGame, playStage } = load("./players.ts");

const { climber, openTower, playClimb } = load("./climber.ts");

const count = (length) => Array.from({ length }, (_, i) => i);
const STAGE_NUMBERS = [1, 2, 3, 4, 5, 6];

test("the searching player clears all six stages on 100 seeds without losing a life, and takes both prizes of each", () => {
  const taken = new Set();
  for (const seed of count(100)) {
    let last = 0;
    const end = playGame(seed, createPilot, ({ stage, score, phase }) => {
      if (phase === "play" && score - last >= 500) taken.add(`${stage} ${score - last >= 1000}`);
      last = score;
    });
    expect(end, `seed ${seed}`).toMatchObject({ stage: 6, phase: "cleared", lives: 3 });
  }
  expect(taken.size).toBe(12);
});

test("it reaches the skip of stages 1 to 5 when it wants to, and stage 6 has none", () => {
  const canSkip = (stage) =>
    count(8).some(
      (seed) =>
        playStage(open(stage, `${seed}`), createPilot({ takesSkips: true })).scene.phase === "skipped",
    );
  expect(STAGE_NUMBERS.map(canSkip)).toEqual([true, true, true, true, true, false]);
});

test("neither standing idle nor mashing keys finishes stage 1", () => {
  for (const seed of count(100)) {
    for (const player of [idler, masher(seed, 4), masher(seed, 20)]) {
      expect(playStage(open(1, `${seed}`), player).scene.phase).toBe("lost");
    }
  }
});

test("each world costs a player with human reactions at least twice the lives of the one before", () => {
  const [meadow, caverns, heights] = [1, 3, 5].map(
    (stage) => livesLost(stage, 200) + livesLost(stage + 1, 200),
  );
  expect(caverns).toBeGreaterThan(meadow * 2);
  expect(heights).toBeGreaterThan(caverns * 2);
});

/** How many enemies are walking toward a hero who can be hurt. It throws if they come from both sides. */
function closingIn(scene) {
  const { hero, enemies, phase, climb } = scene;
  if (phase !== "play" || hero.place !== "floor" || hero.safe > 0 || climb?.fire) return 0;
  const closing = enemies.filter(
    ({ place, floor, x, facing }) => place === "floor" && floor === hero.floor && (hero.x - x) * facing > 0,
  );
  if (new Set(closing.map(({ facing }) => facing)).size > 1)
    throw new Error(`Shut in: ${JSON.stringify(scene)}`);
  return closing.length;
}

test("no enemy outruns the hero or closes in from both sides, and nobody is forced onto a skip", () => {
  let crowded = 0;
  let skips = 0;
  function watch(scene) {
    const { hero, enemies, pickups } = scene;
    if (enemies.some(({ pace }) => pace > SPEEDS.normal.walk)) throw new Error("An enemy is faster.");
    for (const { floor } of pickups.filter(({ kind, ticksLeft }) => kind === "skip" && ticksLeft === 600)) {
      if (floor === hero.floor || stageOf(scene).floors[floor + 1]?.gaps.length)
        throw new Error("A skip is in the way.");
      skips++;
    }
    if (closingIn(scene) > 1) crowded++;
  }
  for (const stage of STAGE_NUMBERS) {
    for (const seed of count(25)) {
      for (const player of [person(seed), masher(seed, 150)])
        playStage(open(stage, `${seed}`), player, watch);
    }
  }
  expect(Math.min(crowded, skips)).toBeGreaterThan(100);
});

test("nor does one in any tower, however it was stunned, tossed or turned", () => {
  let crowded = 0;
  function watch(scene) {
    const fastest = SPEEDS.normal.walk + scene.climb.tower.haste;
    if (scene.enemies.some(({ pace }) => pace > fastest)) throw new Error("An enemy is faster.");
    if (closingIn(scene) > 1) crowded++;
  }
  for (const tower of count(20))
    for (const seed of count(20))
      for (const player of [climber(seed), masher(seed, 150)])
        playStage(openTower(tower + 1, seed), player, watch);
  expect(crowded).toBeGreaterThan(100);
});

test("the searching player clears the first twelve towers on 10 seeds without losing a life", () => {
  for (const seed of count(10))
    expect(playClimb(seed, () => createPilot(), { last: 12 })).toMatchObject({
      stage: 12,
      phase: "cleared",
      lives: 3,
    });
});

test("leaving out key changes that make no difference changes nothing", () => {
  for (const seed of count(60)) {
    const opening = seed < 40 ? open(1 + (seed % 6), `${seed}`) : openTower(seed - 39, seed);
    const everyKey = copyScene(opening);
    for (const player = masher(seed, 40); !hasEnded(everyKey); tick(everyKey))
      everyKey.held = player(everyKey);
    const { inputs } = playStage(copyScene(opening), masher(seed, 40));
    const sent = inputs.reduce((scene, { keys, to }) => advance(scene, keys, to), opening);
    expect({ ...sent, held: 0 }).toEqual({ ...everyKey, held: 0 });
  }
});

test("the keys of a whole game do not give its score on another seed", () => {
  for (const seed of count(20)) {
    let reproduced = 0;
    for (const stage of STAGE_NUMBERS) {
      const { scene, inputs } = playStage(open(stage, `own ${seed}`), createPilot());
      const copied = advance(
        open(stage, `other ${seed}`),
        inputs.flatMap(({ keys }) => keys),
        scene.tick,
      );
      if (copied.score >= scene.score) reproduced++;
    }
    expect(reproduced).toBe(0);
  }
});

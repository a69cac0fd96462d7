// Ways of playing a stage, and of playing them through.

import { createRandom } from "#games/contract/random.ts";
import { makesNoDifference } from "#games/hopper/engine/hero.ts";
import { floorAhead, sideOf } from "#games/hopper/engine/motion.ts";
import { hasFood } from "#games/hopper/engine/pilot.ts";
import { isWon, UNIT } from "#games/hopper/engine/scene.ts";
import { countFood, STAGES, stageOf } from "#games/hopper/engine/stages.ts";
import { openScene, tick } from "#games/hopper/engine/tick.ts";
import { Recorder } from "#games/hopper/recorder.ts";
import { endingOf } from "#games/hopper/run.ts";

export const open = (stage, seed = "seed", change = {}) =>
  openScene({ stage, seed, speed: "normal", score: 0, lives: 3, ...change });

export const record = (scene, send) => new Recorder({ tick, makesNoDifference, endingOf }, scene, send);

/** Plays a stage to its end, and gives the scene with the inputs that a browser would have sent. */
export function playStage(scene, player, watch = (_) => {}) {
  const inputs = [];
  const recorder = record(scene, (batch) => inputs.push(batch));
  while (!recorder.isDone) {
    recorder.step(player(scene));
    watch(scene);
  }
  return { scene, inputs };
}

/**
 * The last scene of a whole run.
 * @public Its test loads this file with `require`, which knip does not follow.
 */
export function playGame(seed, makePlayer, watch) {
  let scene = null;
  for (let stage = 1; stage <= STAGES.length && (!scene || isWon(scene)); stage++) {
    const carried = scene && { score: scene.score, lives: scene.lives };
    scene = playStage(open(stage, `${seed} ${stage}`, carried), makePlayer(), watch).scene;
  }
  return scene;
}

export const idler = () => 0;

/** Holds a random key, or none, for up to `longest` ticks at a time. */
export function masher(seed, longest = 20) {
  const random = createRandom(`mash ${seed}`);
  let held = 0;
  let until = 0;
  return ({ tick }) => {
    if (tick >= until) [held, until] = [random.below(3) - 1, tick + 1 + random.below(longest)];
    return held;
  };
}

/** 250 ms, a usual time to react to something seen. */
export const REACTION = 15;

/**
 * A model of a person. It knows where the hero is, but sees the enemies as they were 250 ms ago, looks no
 * further ahead than the floor in front of it, misjudges distances, and is now and then slow to notice.
 */
export function person(seed) {
  const random = createRandom(`person ${seed}`);
  const seen = [];
  let nerve = 50;
  let wanted = -1;
  let wasRising = false;

  const onFloor = (enemies, floor) => enemies.filter((one) => one.place === "floor" && one.floor === floor);

  function chooseFloor(scene, enemies) {
    const { hero, food, wear, pickups } = scene;
    const appeal = stageOf(scene).floors.map(({ gaps: [gap] }, floor) => {
      const edge = gap && (gap.from - 32) / 16;
      const near = gap ? food[floor] & (hero.facing > 0 ? (1 << edge) - 1 : -1 << edge) : food[floor];
      const prizes = pickups
        .filter((one) => one.floor === floor)
        .map(({ kind }) => (kind === "skip" ? -99 : 12));
      const danger = onFloor(enemies, floor).length * 5 * wear[sideOf(hero)];
      return countFood([near]) + prizes.reduce((a, b) => a + b, 0) - danger + random.next() * 2;
    });
    return appeal.indexOf(Math.max(...appeal));
  }

  return (scene) => {
    seen.push(scene.enemies.map(({ place, floor, x, facing }) => ({ place, floor, x, facing })));
    const enemies = seen.length > REACTION ? seen.shift() : seen[0];
    const { hero } = scene;
    const isRising = hero.place === "shaft" && hero.vy < 0;
    if (isRising && !wasRising) [wanted, nerve] = [chooseFloor(scene, enemies), 34 + random.below(56)];
    wasRising = isRising;
    const isNear = (floor, within) =>
      onFloor(enemies, floor).some(({ x, facing }) => {
        const ahead = (x - hero.x) * hero.facing;
        return ahead > 0 && ahead < (facing === hero.facing ? 20 : within) * UNIT;
      });
    if (hero.place === "floor") {
      const skipAhead = scene.pickups.some(
        ({ kind, floor, x }) =>
          kind === "skip" && floor === hero.floor && (x * UNIT - hero.x) * hero.facing > 0,
      );
      return isNear(hero.floor, nerve) || (skipAhead && !hasFood(scene, hero.facing)) ? -hero.facing : 0;
    }
    const ahead = isRising ? floorAhead(hero, stageOf(scene).floors) : -1;
    return ahead >= wanted && ahead >= 0 && !isNear(ahead, nerve + 20) ? hero.facing : 0;
  };
}

/** Lives that the model of a person loses in a stage, on average, starting it with three. */
export function livesLost(stage, tries) {
  let lost = 0;
  for (let seed = 0; seed < tries; seed++)
    lost += 3 - playStage(open(stage, `try ${seed}`), person(seed)).scene.lives;
  return lost / tries;
}

/** Plays as `player` does, but for each stage's first `ticks` believes that only the lowest floor has food. */
export const dawdler = (player, ticks) => (scene) =>
  player(
    scene.tick < ticks ? { ...scene, food: scene.food.map((_, floor) => (floor === 0 ? 0xffff : 0)) } : scene,
  );

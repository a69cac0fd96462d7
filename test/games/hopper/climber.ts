// Ways of playing an endless run.
import { createRandom } from "#games/contract/random.ts";
import { floorAhead, sideOf } from "#games/hopper/engine/motion.ts";
import { BREAKING, UNIT } from "#games/hopper/engine/scene.ts";
import { CELLS, cellCentre } from "#games/hopper/engine/stages.ts";
import { endingOf, openStage } from "#games/hopper/run.ts";
import { playStage, REACTION } from "./players.ts";

export const openTower = (tower, seed, run = null) =>
  openStage({ speed: "normal", mode: "endless" }, tower, `${seed} ${tower}`, run);

/** Plays a run to its end, or to the end of tower `last`. */
export function playClimb(seed, makePlayer, { last = Number.POSITIVE_INFINITY, watch = undefined } = {}) {
  let run = null;
  for (let tower = 1; tower <= last && !(run && endingOf(run.scene)); tower++) {
    const { scene } = playStage(openTower(tower, seed, run), makePlayer(tower), watch);
    run = { scene, earlierTicks: run ? run.earlierTicks + run.scene.tick : 0, ending: null };
  }
  return { ...run.scene, ticks: run.earlierTicks + run.scene.tick };
}

/** What lies on the way across the tower from one floor, by its holes and springs, for someone who never turns. */
function crossing({ hero, food, climb }, start) {
  const found = { food: 0, hasChilli: false };
  for (let step = 0, floor = start; step < CELLS; step++) {
    const cell = hero.facing > 0 ? step : CELLS - 1 - step;
    const { gaps, fixture } = climb.tower.floors[floor];
    const x = cellCentre(cell);
    if (fixture?.x === x && fixture.kind === "chilli") found.hasChilli = true;
    if (fixture?.x === x && fixture.kind === "spring") floor++;
    else if (gaps.some(({ from, to }) => from < x && x < to)) floor--;
    found.food += (food[floor] >> cell) & 1;
  }
  return found;
}

/**
 * The model of a person, for towers. It sees enemies `delay` ticks late, misjudges distances, and plans one crossing.
 * Going for chains, it takes the fullest floor and charges with a chilli. Playing `safe`, it takes only a floor with
 * nobody on it, turns back as soon as an enemy comes, and never charges.
 */
export function climber(seed, { delay = REACTION, safe = false } = {}) {
  const random = createRandom(`climber ${seed}`);
  const seen = [];
  let [nerve, wanted, wasRising] = [50, -1, false];

  function chooseFloor(scene, crowdOn) {
    const worn = scene.wear[sideOf(scene.hero)];
    const appeal = scene.food.map((_, floor) => {
      const { food, hasChilli } = crossing(scene, floor);
      const danger = scene.climb.fire > 0 && !safe ? -4 : safe || worn > 1 ? 20 : 3;
      return food + (hasChilli && !safe ? 5 : 0) - crowdOn(floor).length * danger + random.next() * 2;
    });
    return appeal.indexOf(Math.max(...appeal));
  }

  return (scene) => {
    seen.push(scene.enemies.map(({ place, floor, x, facing }) => ({ place, floor, x, facing })));
    const enemies = seen.length > delay ? seen.shift() : seen[0];
    const { hero, climb, wear } = scene;
    const crowdOn = (floor) => enemies.filter((one) => one.place === "floor" && one.floor === floor);
    const isRising = hero.place === "shaft" && hero.vy < 0;
    if (isRising && !wasRising) [wanted, nerve] = [chooseFloor(scene, crowdOn), 34 + random.below(56)];
    wasRising = isRising;
    // Nobody turns back onto a pod that will break, until they must.
    const isCareful = safe && wear[hero.facing > 0 ? 0 : 1] < BREAKING - 2;
    const isCharging = climb.fire > 30 && !safe;
    const isNear = (floor, within) =>
      !isCharging &&
      crowdOn(floor).some(({ x, facing }) => {
        const ahead = (x - hero.x) * hero.facing;
        return ahead > 0 && ahead < (facing === hero.facing ? 20 : within + (isCareful ? 100 : 0)) * UNIT;
      });
    if (hero.place === "floor") return isNear(hero.floor, nerve) ? -hero.facing : 0;
    const ahead = isRising ? floorAhead(hero, climb.tower.floors) : -1;
    const isUrgent = wear[sideOf(hero)] === BREAKING - 1;
    return (ahead >= wanted || isUrgent) && ahead >= 0 && !isNear(ahead, nerve + 20) ? hero.facing : 0;
  };
}

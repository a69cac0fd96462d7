import { describe, expect, test } from "vitest";
import { ENEMIES, HERO } from "#games/hopper/engine/figures.ts";
import { strideFrame, touches } from "#games/hopper/engine/masks.ts";
import { floorAhead } from "#games/hopper/engine/motion.ts";
import { pixels, UNIT } from "#games/hopper/engine/scene.ts";
import { STAGES, stageOf } from "#games/hopper/engine/stages.ts";
import { tick } from "#games/hopper/engine/tick.ts";
import { open } from "./players.ts";

const [LEFT, RIGHT] = [-1, 1];

/** Holds a key until something is so, and gives the ticks that it took. */
function until(scene, isSo, held = 0) {
  const began = scene.tick;
  for (scene.held = held; !isSo(scene); tick(scene)) {
    if (scene.tick > began + 3000) throw new Error(`It never came true that ${isSo}`);
  }
  return scene.tick - began;
}

const inPlay = ({ phase }) => phase === "play";
const inShaft = ({ hero }) => hero.place === "shaft";
const onFloor = ({ hero }) => hero.place === "floor";
const rising = ({ hero }) => hero.vy < 0;
const falling = ({ hero }) => hero.vy > 0;

/** A stage under way, with the hero unguarded and no enemies. */
function alone(stage = 1, change = {}) {
  const scene = open(stage, "seed", change);
  until(scene, inPlay);
  scene.enemies = [];
  scene.hero.safe = 0;
  return scene;
}

function put(scene, floor, x, facing) {
  return { x: x * UNIT, y: stageOf(scene).floors[floor].y * UNIT, vy: 0, facing, place: "floor", floor };
}

function addEnemy(scene, body, change = {}) {
  scene.enemies.push({ ...body, species: "beetle", pace: 60, plan: "follow", turns: 2, wait: 0, ...change });
  return scene.enemies.at(-1);
}

function bounce(scene) {
  until(scene, falling);
  until(scene, (now) => !falling(now) || !inPlay(now));
}

describe("the hero", () => {
  test("walks on with no key held, and turns at a key", () => {
    const scene = alone();
    until(scene, ({ hero }) => pixels(hero.x) > 200);
    until(scene, ({ hero }) => pixels(hero.x) < 190, LEFT);
    until(scene, ({ hero }) => pixels(hero.x) < 100);
    expect(scene.hero).toMatchObject({ place: "floor", facing: LEFT });
  });

  test.for(["slow", "normal", "fast"])(
    "at %s speed passes floors at least 18 ticks apart, to just above the top",
    (speed) => {
      for (let stage = 1; stage <= 6; stage++) {
        const scene = alone(stage, { speed });
        const { floors } = stageOf(scene);
        until(scene, rising);
        const gaps = floors.map(({ y }) => until(scene, ({ hero }) => hero.y <= y * UNIT));
        expect(Math.min(...gaps.slice(1))).toBeGreaterThanOrEqual(18);
        until(scene, falling);
        expect(floors.at(-1).y - pixels(scene.hero.y)).toSatisfy((above) => above > 4 && above < 24);
      }
    },
  );

  test.for([0, 1, 2, 3, 4, 5])("steps onto floor %i at a tap of one tick while it is marked", (floor) => {
    const scene = alone();
    until(scene, (now) => rising(now) && floorAhead(now.hero, stageOf(now).floors) === floor);
    scene.held = LEFT;
    tick(scene);
    until(scene, onFloor);
    expect(scene.hero).toMatchObject({ floor, facing: LEFT });
  });

  test("can enter only the lowest floor on the way down, and that spares the pod", () => {
    const scene = alone();
    bounce(scene);
    until(scene, falling);
    until(scene, onFloor, LEFT);
    expect([scene.hero.floor, scene.wear]).toEqual([0, [0, 1]]);
  });

  test("drops through a hole to the floor below, and is safe for a moment there", () => {
    const scene = alone();
    Object.assign(scene.hero, put(scene, 5, 130, RIGHT));
    until(scene, ({ hero }) => hero.floor === 4);
    expect(scene.hero.safe).toBeGreaterThan(30);
  });
});

describe("a pod", () => {
  test("breaks at the fourth bounce, which costs a life and leaves both whole", () => {
    const scene = alone();
    for (const wear of [1, 2, 3]) {
      bounce(scene);
      expect([scene.wear, scene.lives]).toEqual([[0, wear], 3]);
    }
    bounce(scene);
    expect([scene.phase, scene.lives]).toEqual(["fallen", 2]);
    until(scene, inPlay);
    expect(scene.wear).toEqual([0, 0]);
  });

  test("is restored in full by one bounce on the other, and not by time or by enemies", () => {
    const scene = alone();
    scene.wear = [0, 3];
    addEnemy(scene, put(scene, 3, 40, LEFT), { plan: "meet" });
    addEnemy(scene, put(scene, 3, 280, RIGHT), { plan: "meet" });
    scene.hero.safe = 2000;
    for (let laps = 0; laps < 30; laps++) {
      until(scene, ({ hero }) => pixels(hero.x) < 150, LEFT);
      until(scene, ({ hero }) => pixels(hero.x) > 170, RIGHT);
    }
    expect(scene.wear).toEqual([0, 3]);
    until(scene, inShaft, LEFT);
    bounce(scene);
    expect(scene.wear).toEqual([1, 0]);
  });
});

describe("an enemy", () => {
  test("costs a life on a floor, and the food eaten stays eaten", () => {
    const scene = alone();
    addEnemy(scene, put(scene, 0, 270, LEFT));
    until(scene, ({ phase }) => phase === "caught");
    const { food, score } = structuredClone(scene);
    until(scene, inPlay);
    expect(score).toBe(15);
    expect(scene).toMatchObject({ lives: 2, food, score });
    expect(scene.hero.safe).toBeGreaterThanOrEqual(60);
  });

  test("is harmless in a shaft, and leaves it at the floor that the hero last left", () => {
    const scene = alone();
    Object.assign(scene.hero, put(scene, 3, 285, RIGHT));
    until(scene, rising);
    const enemy = addEnemy(scene, scene.hero);
    until(scene, () => enemy.place === "floor");
    expect([enemy.floor, scene.lives]).toEqual([3, 3]);
  });

  test.for([
    ["beetle", LEFT],
    ["fox", RIGHT],
  ])("that is a %s walking away to the left ends up facing %i", ([species, facing]) => {
    const scene = alone(5);
    Object.assign(scene.hero, put(scene, 0, 220, RIGHT));
    const enemy = addEnemy(scene, put(scene, 0, 140, LEFT), { species });
    until(scene, inShaft);
    expect(enemy.facing).toBe(facing);
  });

  test("touches the hero exactly when their pictures share a pixel", () => {
    const pixelsOf = (frames, x, facing, lift) => {
      const rows = frames[strideFrame(x, frames.length)].toReversed();
      return rows.flatMap((row, y) =>
        [...row].flatMap((ink, i) =>
          ink === "." ? [] : `${x + facing * (i + 0.5 - row.length / 2)},${y + lift}`,
        ),
      );
    };
    const answers = [];
    for (const [species, frames] of Object.entries(ENEMIES)) {
      for (let n = 0; n < 600; n++) {
        const hero = { x: 100 + (n % 28), facing: n % 3 ? 1 : -1 };
        const enemy = { species, x: hero.x - 26 + (n % 53), facing: n % 2 ? 1 : -1, lift: n % 5 };
        const own = new Set(pixelsOf(HERO, hero.x, hero.facing, 0));
        answers.push(pixelsOf(frames, enemy.x, enemy.facing, enemy.lift).some((pixel) => own.has(pixel)));
        expect(touches(hero, enemy)).toBe(answers.at(-1));
      }
    }
    expect(new Set(answers).size).toBe(2);
  });
});

describe("points", () => {
  test.for([
    [1, 15 + 300],
    [6, 15 + 300 + 500],
  ])("for the last food of stage %i are %i", ([stage, points]) => {
    const scene = alone(stage);
    scene.eaten = scene.food.map((bits) => bits.toString(2).replaceAll("0", "")).join("").length - 1;
    scene.food = [1 << 11, 0, 0, 0, 0, 0];
    until(scene, ({ phase }) => phase === "cleared");
    expect(scene.score).toBe(points);
  });

  test.for([
    ["small", 500, "play"],
    ["large", 1000, "play"],
    ["skip", 0, "skipped"],
  ])("for a %s pickup are %i", ([kind, score, phase]) => {
    const scene = alone();
    scene.pickups = [{ kind, floor: 0, x: 190, ticksLeft: 100 }];
    until(scene, ({ pickups }) => pickups.length === 0);
    expect(scene).toMatchObject({ score, phase });
  });

  test("for a pickup that is left too long are none", () => {
    const scene = alone();
    scene.pickups = [{ kind: "large", floor: 0, x: 190, ticksLeft: 10 }];
    until(scene, ({ hero }) => pixels(hero.x) > 195);
    expect(scene).toMatchObject({ score: 0, pickups: [] });
  });
});

test("stages differ in layout, have three enemies or at last four, and hunters only in the last two", () => {
  expect(new Set(STAGES.map(({ floors }) => JSON.stringify(floors))).size).toBe(6);
  expect(STAGES.map(({ enemies }) => enemies.length)).toEqual([3, 3, 3, 3, 3, 4]);
  expect(STAGES.map(({ enemies }) => enemies.includes("fox"))).toEqual([
    false,
    false,
    false,
    false,
    true,
    true,
  ]);
});

test("every hole has whole floor beneath it", () => {
  for (const { floors } of STAGES) {
    expect(floors.filter(({ gaps }, i) => gaps.length > 0 && floors[i - 1]?.gaps.length !== 0)).toEqual([]);
  }
});

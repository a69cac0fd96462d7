// The rules of an endless run, each on a small tower made for it.
import { describe, expect, test } from "vitest";
import { verifyReplay } from "#games/contract/verify.ts";
import { NOVELTIES } from "#games/hopper/engine/endless/towers.ts";
import { pixels, UNIT } from "#games/hopper/engine/scene.ts";
import { foodBits, LOWEST_FLOOR } from "#games/hopper/engine/stages.ts";
import { tick } from "#games/hopper/engine/tick.ts";
import { hopper } from "#games/hopper/rules.ts";
import { options } from "#games/hopper/schemas.ts";
import { climber, openTower } from "./climber.ts";
import { idler } from "./players.ts";
import { Table } from "./table.ts";

const FULL = "oooooooooooooooo";

/** Three floors, with the hero on the middle one at `x` and walking right. Enemies are [x, facing], on that floor too. */
function tower({ fixture = null, cells = "", x = 40, enemies = [], species = "beetle" }) {
  const scene = openTower(1, "drawn");
  const floors = [FULL, cells, FULL].map((food, i) => ({
    y: LOWEST_FLOOR - 40 * i,
    food: foodBits(food),
    gaps: [],
    fixture: i === 1 ? fixture : null,
  }));
  const on = (at, facing) => ({
    x: at * UNIT,
    y: floors[1].y * UNIT,
    vy: 0,
    facing,
    place: "floor",
    floor: 1,
  });
  const plan = species === "hedgehog" ? "guard" : "follow";
  return {
    ...scene,
    phase: "play",
    food: floors.map(({ food }) => food),
    hero: { ...on(x, 1), wish: 0, safe: 0 },
    enemies: enemies.map(([at, facing]) => ({
      ...on(at, facing),
      species,
      pace: 64,
      plan,
      turns: 0,
      wait: 0,
    })),
    climb: { ...scene.climb, tower: { ...scene.climb.tower, floors }, cracks: [0, 0, 0] },
  };
}

function run(scene, ticks, held = 0) {
  scene.held = held;
  for (let i = 0; i < ticks; i++) tick(scene);
  return scene;
}

const placesOf = ({ enemies }) => enemies.map(({ place }) => place);

describe("scoring", () => {
  test("the tenth mouthful in a row is the first to count double", () => {
    expect(run(tower({ cells: "oooooooooooo" }), 170).score).toBe(9 * 10 + 3 * 20);
  });

  test("five seconds without a mouthful break the chain", () => {
    const scene = run(tower({ cells: "o" }), 1);
    const pace = (ticks) => {
      for (let i = 0; i < ticks; i++) run(scene, 1, pixels(scene.hero.x) < 160 ? 1 : -1);
      return scene.climb.chain;
    };
    expect([pace(299), pace(1)]).toEqual([1, 0]);
  });

  test("three quarters of the food clear a tower, for 100 and for 40 a second under six a floor", () => {
    const scene = { ...tower({ cells: "oooo" }), eaten: 26, tick: 599 };
    expect(run(scene, 1)).toMatchObject({ phase: "cleared", score: 10 + 100 + 40 * (18 - 10) });
  });

  test("an enemy is worth ten times as much with a full chain as after a wait that has broken it", () => {
    const scoreWith = (fuse) => {
      const scene = tower({ fixture: { kind: "chilli", x: 56 }, enemies: [[150, -1]] });
      Object.assign(scene.climb, { chain: 90, fuse });
      return run(scene, 100).score;
    };
    expect([scoreWith(300), scoreWith(1)]).toEqual([200, 20]);
  });

  test("being caught ends the chain", () => {
    const scene = run(tower({ cells: "ooo", enemies: [[140, -1]] }), 50);
    expect(scene).toMatchObject({ phase: "caught", score: 30, climb: { chain: 0 } });
  });
});

test.each([
  [1, 40 + (64 * (88 + 24)) / UNIT],
  [-1, 40 + (64 * (88 - 24)) / UNIT],
])("a belt that runs %i carries the hero and an enemy alike", (way, x) => {
  const scene = run(tower({ fixture: { kind: "belt", way }, enemies: [[180, 1]] }), 64);
  expect([pixels(scene.hero.x), pixels(scene.enemies[0].x)]).toEqual([x, 180 + 64 + way * 24]);
});

test("a chilli is eaten once, and each enemy tossed is worth twice the last", () => {
  const enemies = [150, 180, 210].map((x) => [x, -1]);
  const scene = run(tower({ fixture: { kind: "chilli", x: 56 }, enemies }), 100);
  expect(scene).toMatchObject({ phase: "play", lives: 3, score: 20 + 40 + 80 });
  expect([placesOf(scene), scene.climb.tower.floors[1].fixture]).toEqual([Array(3).fill("tossed"), null]);
  expect(placesOf(run(scene, 240))).not.toContain("tossed");
});

test("a spring throws the hero onto the floor above, safely, and an enemy walks over it", () => {
  const scene = run(tower({ fixture: { kind: "spring", x: 104 }, x: 90, enemies: [[60, 1]] }), 65);
  expect(scene.hero).toMatchObject({ place: "floor", floor: 2 });
  expect(scene.hero.safe).toBeGreaterThan(0);
  expect(scene.enemies[0]).toMatchObject({ place: "floor", floor: 1, x: 125 * UNIT });
});

describe("a door", () => {
  const fixture = { kind: "door", x: 152 };

  test("stuns those behind and nobody ahead, and is used up", () => {
    const scene = run(
      tower({
        fixture,
        x: 140,
        enemies: [
          [100, 1],
          [70, 1],
          [260, 1],
        ],
      }),
      20,
    );
    expect([placesOf(scene), scene.score]).toEqual([["stunned", "stunned", "floor"], 20 + 40]);
    expect(scene.climb.tower.floors[1].fixture).toBeNull();
  });

  test("is kept if nobody is behind", () => {
    expect(run(tower({ fixture, x: 140 }), 40).climb.tower.floors[1].fixture).toEqual(fixture);
  });

  test("leaves an enemy lying for as long as the hero is near it", () => {
    const scene = run(tower({ fixture, x: 140, enemies: [[100, 1]] }), 20);
    for (let i = 0; i < 400; i++) run(scene, 1, pixels(scene.hero.x) < 120 ? 1 : -1);
    expect([scene.lives, ...placesOf(scene)]).toEqual([3, "stunned"]);
    expect(placesOf(run(scene, 50, 1))).toEqual(["floor"]);
  });
});

test("loose bricks hold for one crossing, drop the hero on the way back, and return after seven seconds", () => {
  const scene = run(tower({ fixture: { kind: "bricks", from: 112, to: 160 }, x: 100 }), 70);
  expect(scene.hero).toMatchObject({ place: "floor", floor: 1 });
  expect(run(scene, 70, -1).hero.floor).toBe(0);
  const gapsAfter = (ticks) => {
    for (let i = 0; i < ticks; i++) run(scene, 1, pixels(scene.hero.x) < 160 ? 1 : -1);
    return scene.climb.tower.floors[1].gaps.length;
  };
  expect([gapsAfter(330), gapsAfter(30)]).toEqual([1, 0]);
});

describe("a hedgehog", () => {
  test("turns near the end of its floor", () => {
    const scene = run(tower({ species: "hedgehog", enemies: [[250, 1]] }), 30);
    expect(scene.enemies[0]).toMatchObject({ place: "floor", facing: -1 });
  });

  test("does not turn on a hero at its heels, but walks off, and later comes back to that floor", () => {
    const scene = run(tower({ species: "hedgehog", x: 205, enemies: [[250, 1]] }), 45);
    expect([scene.lives, ...placesOf(scene)]).toEqual([3, "shaft"]);
    Object.assign(scene.hero, { floor: 0, y: LOWEST_FLOOR * UNIT, x: 160 * UNIT });
    while (scene.enemies[0].place === "shaft") run(scene, 1, pixels(scene.hero.x) < 160 ? 1 : -1);
    expect(scene.enemies[0].floor).toBe(1);
  });
});

test("each new thing is first met in its own tower", () => {
  const thingsIn = ({ floors, enemies }) => [
    ...floors.flatMap(({ fixture, gaps }) => (gaps.length > 1 ? "island" : (fixture?.kind ?? []))),
    ...enemies.filter((species) => species === "hedgehog"),
  ];
  for (let seed = 0; seed < 50; seed++) {
    const towers = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => thingsIn(openTower(number, seed).climb.tower));
    const firstTowers = NOVELTIES.map((thing) => towers.findIndex((things) => things.includes(thing)) + 1);
    expect(firstTowers).toEqual([2, 3, 4, 5, 6, 7, 8]);
  }
});

describe("at a table", () => {
  test("a run goes on past the sixth stage, carries its chain, verifies, and counts for its own leaderboard", () => {
    const table = new Table({ mode: "endless" });
    for (let i = 0; i < 7; i++) table.playStage();
    const { chain } = table.view().scene.climb;
    table.send({ type: "start" });
    expect(table.view()).toMatchObject({ stage: 8, status: "playing", scene: { climb: { chain } } });
    table.send({ type: "quit" });
    expect(table.scores).toMatchObject([{ board: "hopper-endless", value: table.view().score }]);
    expect(verifyReplay(hopper, table.replay)).toEqual({ ok: true });
    const asClassic = { ...table.replay, options: { ...table.options, mode: "classic" } };
    expect(verifyReplay(hopper, asClassic).ok).toBe(false);
  });

  test("a run ends at 30 minutes, whatever its inputs go on to", () => {
    const table = new Table({ mode: "endless" });
    table.playStage({ player: climber(1) });
    table.state.runs[0].earlierTicks = 30 * 3600 - 100 - table.view().tick;
    table.send({ type: "start" });
    table.now += 5000;
    table.send({ type: "inputs", from: 0, to: 300, keys: [] });
    expect(table.view()).toMatchObject({ ending: "out-of-time", ticks: 30 * 3600, ranked: true });
  });

  test("practice begins at its stage, and is never ranked", () => {
    const table = new Table({ mode: "practice", stage: 4 });
    expect(table.view().unrankedReason).toBe("hopper.unranked.practice");
    table.playRun(() => idler);
    expect([table.view().stage, table.scores]).toEqual([
      4,
      [{ seat: 0, reason: "hopper.unranked.practice" }],
    ]);
  });

  test.each([
    { mode: "endless", daily: true },
    { mode: "practice", daily: true },
    { mode: "practice", stage: 7 },
    { mode: "endless", stage: 2 },
    { stage: 6 },
  ])("the options %j are refused", (asked) => expect(options.safeParse(asked).success).toBe(false));
});

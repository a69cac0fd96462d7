import { describe, expect, test } from "vitest";
import { clearance } from "#games/pool/physics/clearance.ts";
import { ENGLISH } from "#games/pool/physics/constants.ts";
import { angleOf, TURN, wrap } from "#games/pool/physics/maths.ts";
import { checkPosition, distance } from "#games/pool/position.ts";
import { rack } from "#games/pool/rack.ts";
import { address, shoot } from "#games/pool/shot.ts";
import { inspect } from "./invariants.ts";
import { KINDS, seededShot } from "./shots.ts";
import { step } from "./stepper.ts";
import { struck } from "./struck.ts";

const { length: LENGTH, pockets: POCKETS, width: WIDTH } = ENGLISH.table;
const white = (x, y) => ({ colour: "white", x, y });
const red = (x, y) => ({ colour: "red", x, y });
const play = (balls, shot) => shoot(address(balls, { type: "shot", ...shot }).value);
const kinds = ({ events }) => events.map(({ type }) => type);

describe("no overlap, nothing off the table, no energy gained, and everything stops", () => {
  test.for(Object.keys(KINDS))("%s", (kind) => {
    for (let number = 0; number < (kind === "break" ? 100 : 600); number++) {
      expect(inspect(seededShot(kind, number)).fault, `shot ${number}`).toBeUndefined();
    }
  });

  test.for(Object.keys(KINDS))("%s, on the American table", (kind) => {
    for (let number = 0; number < (kind === "break" ? 50 : 300); number++) {
      expect(inspect(seededShot(kind, number, "american")).fault, `shot ${number}`).toBeUndefined();
    }
  });

  test("a dead-centre break of a touching rack, in which events tie, passes no ball through another", () => {
    const R = 25.4;
    const pack = [0, 1, 2, 3, 4].flatMap((row) =>
      Array.from({ length: row + 1 }, (_, place) =>
        red(1300 + row * R * Math.sqrt(3), WIDTH / 2 + R * (2 * place - row)),
      ),
    );
    const shot = address([white(300, WIDTH / 2), ...pack], { type: "shot", angle: 0, power: 1000 });
    expect(inspect(shot.value).fault).toBeUndefined();
  });

  test("touching balls are solved together: topspin into a line frozen to a cushion takes under ten steps a ball", () => {
    const line = Array.from({ length: 12 }, (_, i) => red(LENGTH - 25.4 - 50.8 * i, 300));
    const { steps } = play([white(1100, 300), ...line], { angle: 0, power: 600, height: 500 });
    expect(steps).toBeLessThan(130);
  });

  test("a force that underflows at the far end of a frozen clump", () => {
    expect(inspect(seededShot("frozen", 426)).fault).toBeUndefined();
  });
});

/** Seeded shots with from one to three contacts, at different times. */
function simpleShots(count: number) {
  const found = [];
  for (let number = 0; found.length < count; number++) {
    const { balls, stroke } = seededShot("mid-frame", number);
    const shot = { balls: balls.slice(0, 3), stroke: { ...stroke, power: stroke.power >> 1 } };
    const { events } = shoot(shot);
    const apart = events.every(({ t }, i) => i === 0 || t - events[i - 1].t > 0.001);
    if (events.length >= 1 && events.length <= 3 && apart) found.push(shot);
  }
  return found;
}

test("a mirrored shot gives the mirrored result within 0.01 mm", () => {
  const mirror = (ball) => ({ ...ball, y: WIDTH - ball.y });
  for (const { balls, stroke } of simpleShots(300)) {
    const { after } = shoot({ balls, stroke });
    const mirrored = shoot({
      balls: balls.map(mirror),
      stroke: { ...stroke, angle: wrap(TURN - stroke.angle), side: -stroke.side },
    }).after;
    expect(mirrored).toHaveLength(after.length);
    for (const [i, ball] of after.entries()) expect(distance(mirror(ball), mirrored[i])).toBeLessThan(0.01);
  }
});

test("a separately written integrator, stepping every 20 µs, ends simple shots in the same places", () => {
  const misses = simpleShots(40).map((shot) => {
    const { after } = shoot(shot);
    const stepped = step(struck(shot), 2e-5, 2000).filter(({ potted }) => !potted);
    expect(stepped).toHaveLength(after.length);
    return Math.max(...after.map((ball, i) => distance(ball, stepped[i])));
  });
  misses.sort((a, b) => a - b);
  // The balls run for metres. Most of what differs is the engine's 40 steps in a cushion, against 4,000.
  expect(misses[20]).toBeLessThan(2);
  expect(misses.at(-1)).toBeLessThan(15);
});

describe("pockets", () => {
  test("each is 81.3 mm between its jaws", () => {
    for (const { jaws } of POCKETS) expect(distance(...jaws) - 2 * jaws[0].radius).toBeCloseTo(81.3, 9);
  });

  test("a ball sent straight at any of them drops without touching a jaw", () => {
    for (const [other, { x, y, inward }] of POCKETS.entries()) {
      const shot = play([white(x - 400 * inward.x, y - 400 * inward.y)], {
        angle: wrap(angleOf(inward.x, inward.y)),
        power: 200,
      });
      expect(shot.events).toMatchObject([{ type: "pot", other }]);
    }
  });

  test("a ball run along the cushion passes the middle pocket and drops in the corner", () => {
    const { events } = play([white(500, 24)], { angle: 0, power: 120, height: 400 });
    expect(events.at(-1)).toMatchObject({ type: "pot", other: 2 });
  });

  test("a ball can wriggle in the jaws and drop, or rattle and stay out", () => {
    const rattles = Array.from({ length: 200 }, (_, i) =>
      play([white(LENGTH - 400, 200)], { angle: 328_000 + 60 * i, power: 150 }),
    ).filter(({ events }) => events[1]?.type === "cushion" && events[1].t - events[0].t < 0.1);
    expect(rattles.some((shot) => kinds(shot).includes("pot"))).toBe(true);
    expect(rattles.some((shot) => !kinds(shot).includes("pot"))).toBe(true);
  });
});

describe("cue clearance", () => {
  const least = (balls, line = {}) =>
    clearance(balls[0], balls, { angle: 0, side: 0, height: 0, ...line }, ENGLISH);

  test("in the open the cue is almost level", () => {
    expect(least([white(900, 457)])).toEqual({ least: 2, over: "cushion" });
  });

  // The nose is 23.8 mm behind the centre and 11.7 above it, and the cue 4.7 thick: atan(11.7 / 23.8) + asin(4.7 / 26.5).
  test("tight on a cushion it needs 37°, and less for a higher tip", () => {
    expect(least([white(23.8125, 457)]).least).toBe(37);
    expect(least([white(23.8125, 457)], { height: 500 }).least).toBeLessThan(15);
  });

  // asin((25.4 + 5.1) / 100) + atan(1.6 / 100)
  test("a ball 100 mm behind needs 19°, and one to the side nothing", () => {
    expect(least([white(900, 457), red(800, 457)])).toEqual({ least: 19, over: red(800, 457) });
    expect(least([white(900, 457), red(800, 495)]).over).toBe("cushion");
  });

  test("side moves the cue towards a ball beside it", () => {
    const balls = [white(900, 457), red(800, 422)];
    expect(least(balls, { side: 500 }).over).toBe(balls[1]);
    expect(least(balls, { side: -500 }).over).toBe("cushion");
  });
});

test("a rack has the black on its spot, the rows in order, and gaps that are tiny and never the same", () => {
  const balls = rack("one");
  expect(checkPosition(balls).ok).toBe(true);
  expect(balls.map(({ colour }) => colour[0]).join("")).toBe("wryrrbyyryrryyry");
  expect(balls[5]).toEqual({ colour: "black", x: 1371.6, y: 457.2 });
  for (const [i, ball] of rack("two").entries()) {
    expect(distance(ball, balls[i])).toBeLessThan(0.02);
    if (i !== 0 && i !== 5) expect(ball).not.toEqual(balls[i]);
  }
});

test("a frozen cue ball played away from its neighbour has not hit it", () => {
  const balls = [white(900, 457), red(900, 457 + 49.2125)];
  expect(kinds(play(balls, { angle: 0, power: 30 }))).toEqual([]);
  expect(kinds(play(balls, { angle: 20_000, power: 30 }))).toEqual(["hit"]);
});

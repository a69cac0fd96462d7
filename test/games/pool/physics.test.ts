// Reference values, worked out from the named models with other effects off. They check the engine against
// theory, and not against a real table.
import { describe, expect, test } from "vitest";
import { Body, copyPiece, type Piece } from "#games/pool/physics/body.ts";
import { gather, squeeze } from "#games/pool/physics/cluster.ts";
import { collide } from "#games/pool/physics/collision.ts";
import { ENGLISH } from "#games/pool/physics/constants.ts";
import { strike } from "#games/pool/physics/cue.ts";
import { bounce } from "#games/pool/physics/cushion.ts";
import { angleOf, cos, decay, sin } from "#games/pool/physics/maths.ts";
import { simulate } from "#games/pool/physics/simulate.ts";

const BALL = ENGLISH.objectBall;
const R = BALL.radius;
const SMOOTH = { ...ENGLISH.cloth, nap: 0, napDrift: 0 };
const NO_SQUIRT = { ...ENGLISH.cue, endMassRatio: Infinity };
const contact = (restitution, friction = 0) => ({ restitution, least: friction, extra: 0, fade: 0 });

const radians = (degrees) => (degrees * Math.PI) / 180;
const heading = ({ vx, vy }) => (Math.atan2(vy, vx) * 180) / Math.PI;
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
const near = (actual, expected, within) =>
  expect(Math.abs(actual - expected), `${actual}`).toBeLessThanOrEqual(within);

function moving({ speed, degrees = 0, rolling = false, x = 200, y = 400, size = BALL }) {
  const body = new Body().place(0, size, x, y);
  body.vx = speed * Math.cos(radians(degrees));
  body.vy = speed * Math.sin(radians(degrees));
  if (rolling) Object.assign(body, { wx: -body.vy / size.radius, wy: body.vx / size.radius });
  return body;
}

function run(bodies, changes = {}) {
  const pieces: Piece[] = [];
  simulate(bodies, { ...ENGLISH, cloth: SMOOTH, ...changes }, (piece) => pieces.push(copyPiece(piece)));
  const first = (phase, index = 0) => pieces.find((piece) => piece.phase === phase && piece.index === index);
  return { pieces, first };
}

/** A ball going along +x meets another, whose centre lies `degrees` to its left. */
function cut(degrees, how, changes) {
  const white = moving({ x: 500, ...how });
  const apart = white.radius + R;
  const [nx, ny] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  const object = new Body().place(1, BALL, white.x + apart * nx, white.y + apart * ny);
  const { pieces, first } = run([white, object], changes);
  const [atOnce, objectAtOnce] = [0, 1].map((index) => pieces.filter((piece) => piece.index === index)[1]);
  const rolls = pieces.find(({ index, phase, t }) => index === 0 && phase === "rolling" && t > 0);
  return { atOnce, objectAtOnce, rolls, objectRolls: first("rolling", 1) };
}

function cued(stroke, cue = ENGLISH.cue) {
  const white = new Body().place(0, ENGLISH.cueBall, 200, 457);
  strike(white, { angle: 0, power: 100, side: 0, height: 0, elevation: 0, ...stroke }, { ...ENGLISH, cue });
  return white;
}

test("our sine, cosine, arctangent and exponential agree with the platform's", () => {
  for (let angle = -179_993; angle < 180_000; angle += 997) {
    near(sin(angle), Math.sin(radians(angle / 1000)), 1e-14);
    near(cos(angle), Math.cos(radians(angle / 1000)), 1e-14);
    near(angleOf(3 * cos(angle), 3 * sin(angle)), angle, 1e-5);
  }
  for (let x = 0; x < 40; x += 0.1) near(decay(x), Math.exp(-x), 1e-6);
});

describe("the cloth", () => {
  test("a ball stunned at 2 m/s rolls at 5/7 of that, after 0.2912 s and 0.4993 m", () => {
    const rolls = run([moving({ speed: 2000 })]).first("rolling");
    near(rolls.vx, (2000 * 5) / 7, 1.4);
    near(rolls.t, 0.2912, 0.00029);
    near(rolls.x - 200, 499.3, 0.49);
  });

  test("a ball rolling at 0.5 m/s against a resistance of 0.01 stops after 1.2742 m", () => {
    const ball = moving({ speed: 500, rolling: true });
    run([ball], { cloth: { ...SMOOTH, rolling: 0.01 } });
    near(ball.x - 200, 1274.2, 1.27);
  });

  test("a ball rolling 1 m to rest across the nap drifts 10 mm away from baulk", () => {
    // The table is under a metre wide, so the ball starts behind a cushion, which faces away from it.
    const ball = moving({
      speed: Math.sqrt(2 * 0.0127 * 9810 * 1000),
      degrees: 90,
      rolling: true,
      x: 500,
      y: -200,
    });
    run([ball], { cloth: ENGLISH.cloth });
    near(ball.y + 200, 1000, 1);
    near(ball.x - 500, 10, 0.5);
  });

  test("right-hand side drifts a rolling ball to its right with the nap, and to its left against it", () => {
    const toItsRight = (degrees, x) => {
      const ball = Object.assign(moving({ speed: 450, degrees, rolling: true, x }), { wz: 40 });
      run([ball], { cloth: ENGLISH.cloth });
      return (400 - ball.y) * Math.cos(radians(degrees));
    };
    expect(toItsRight(0, 200)).toBeGreaterThan(2);
    expect(toItsRight(180, 1600)).toBeLessThan(-2);
  });

  test("spin about the vertical dies away at 11 rad/s²", () => {
    const rolls = run([Object.assign(moving({ speed: 2000 }), { wz: -20 })]).first("rolling");
    near(rolls.wz, -20 + 11 * 0.2912, 0.001);
  });
});

describe("the cue", () => {
  test("a centre hit sends the ball at `power` cm/s", () => {
    expect(cued({ power: 250, angle: 90_000 })).toMatchObject({ vx: 0, vy: 2500 });
  });

  test("a tip 0.4 of the radius above centre rolls the ball at once", () => {
    expect(run([cued({ height: 400, angle: 12_345 })]).pieces[0].phase).toBe("rolling");
  });

  test("half a radius of side squirts the ball 1.89° away from the side struck", () => {
    near(heading(cued({ side: 500 })), 1.89, 0.05);
    near(heading(cued({ side: -500 })), -1.89, 0.05);
  });

  test.for([
    [15, 7.63],
    [45, 26.57],
  ])(
    "with the cue at %i°, half a radius of side turns the ball %f° towards the side struck",
    ([elevation, turn]) => {
      near(heading(run([cued({ side: 500, elevation }, NO_SQUIRT)]).first("rolling")), -turn, 0.1);
    },
  );
});

describe("ball on ball", () => {
  test("equal, elastic, frictionless balls part at 90° from stun, and a rolling half-ball hit deflects 33.67°", () => {
    const stun = cut(30, { speed: 1000 }, { contact: contact(1) });
    near(heading(stun.objectAtOnce) - heading(stun.atOnce), 90, 0.05);
    near(heading(cut(30, { speed: 1000, rolling: true }, { contact: contact(1) }).rolls), -33.67, 0.05);
  });

  test("the light cue ball parts at 96.82° from a half-ball stun, and deflects 37.74° when rolling", () => {
    const how = { speed: 1000, size: ENGLISH.cueBall };
    const stun = cut(30, how, { contact: contact(0.95) });
    near(heading(stun.objectAtOnce) - heading(stun.atOnce), 96.82, 0.05);
    near(heading(cut(30, { ...how, rolling: true }, { contact: contact(0.95) }).rolls), -37.74, 0.05);
  });

  test.for([
    [447, false, 10, 1.44],
    [447, false, 30, 4.72],
    [447, false, 60, 4.62],
    [1341, true, 10, 0.35],
    [1341, true, 30, 1.0],
    [1341, true, 60, 1.74],
  ])("at %i mm/s, rolling %s, a cut of %i° throws %f°", ([speed, rolling, degrees, thrown]) => {
    const { objectAtOnce } = cut(
      degrees,
      { speed, rolling },
      { contact: { ...ENGLISH.contact, restitution: 1 } },
    );
    near(degrees - heading(objectAtOnce), thrown, 0.05);
  });

  test.for([
    [1539, 33.83, 914, 831, 31.93, 32.2],
    [1032, 26.36, 520, 599, 32.45, 25.07],
  ])("Mathavan's 2014 shot at %i mm/s, cut %f°", ([speed, degrees, white, object, whiteTurn, objectTurn]) => {
    const { rolls, objectRolls } = cut(degrees, { speed, rolling: true }, { contact: contact(0.89, 0.05) });
    near(speedOf(rolls), white, 0.015 * white);
    near(speedOf(objectRolls), object, 0.015 * object);
    near(-heading(rolls), whiteTurn, 0.6);
    near(heading(objectRolls), objectTurn, 0.6);
  });
});

describe("the cushion", () => {
  const rebound = (speed, degrees) => {
    const ball = moving({ speed, degrees, rolling: true });
    bounce(ball, 0, 1, ENGLISH.cushion);
    return ball;
  };

  test("a ball rolling straight in leaves at 0.911 of its speed", () => {
    near(speedOf(rebound(1000, 90)) / 1000, 0.911, 0.01);
  });

  test("a ball rolling in at 45° leaves at 0.848 of its speed, at 52.7°", () => {
    near(speedOf(rebound(1000, 45)) / 1000, 0.848, 0.01);
    near(-heading(rebound(1000, 45)), 52.7, 0.5);
  });

  test("it gives back less above 2.5 m/s", () => {
    near(speedOf(rebound(2500, 90)) / 2500, 0.911, 0.01);
    expect(speedOf(rebound(8000, 90)) / 8000).toBeLessThan(0.8);
  });
});

describe("clusters", () => {
  test("Belk's perfect break", () => {
    const pack = [0, 1, 2, 3, 4].flatMap((row) =>
      Array.from({ length: row + 1 }, (_, place) => [
        900 + row * R * Math.sqrt(3),
        457 + R * (2 * place - row),
      ]),
    );
    const white = moving({ speed: 10_000, x: 900 - 2 * R, y: 457 });
    const bodies = [white, ...pack.map(([x, y], i) => new Body().place(i + 1, BALL, x, y))];
    const { pieces } = run(bodies, { contact: contact(1) });
    const after = bodies.map((_, i) => pieces.findLast(({ index, t }) => index === i && t < 1e-7));
    near(after[0].vx / 1000, -1.79, 0.03);
    const speeds = [1.2, 1.57, 1.57, 1.42, 0.12, 1.42, 1.31, 0.25, 0.25, 1.31, 5.6, 2.57, 2.63, 2.57, 5.6];
    for (const [i, speed] of speeds.entries()) near(speedOf(after[i + 1]) / 1000, speed, 0.03);
  });

  test.for([100, 1000, 9000])("springs and a single impulse agree on a lone pair at %i mm/s", (speed) => {
    for (const degrees of [0, 10, 35, 70]) {
      const pair = () => [
        Object.assign(moving({ speed, degrees, rolling: degrees > 10, size: ENGLISH.cueBall }), {
          wz: speed / 60,
        }),
        new Body().place(1, BALL, 200 + ENGLISH.cueBall.radius + R, 400),
      ];
      const [sprung, struck] = [pair(), pair()];
      squeeze(gather(ENGLISH.table, sprung[0], sprung[1], speed, sprung, 0), ENGLISH, []);
      collide(struck[0], struck[1], 1, 0, ENGLISH);
      for (const i of [0, 1]) {
        for (const part of ["vx", "vy"]) near(sprung[i][part], struck[i][part], 0.003 * speed);
        for (const part of ["wx", "wy", "wz"]) near(R * sprung[i][part], R * struck[i][part], 0.003 * speed);
      }
    }
  });
});

test("at the event cap every ball stops where it is", () => {
  const ball = moving({ speed: 2000 });
  expect(simulate([ball], ENGLISH, undefined, 1).steps).toBe(1);
  expect(ball.phase).toBe("resting");
  near(ball.x - 200, 499.3, 0.49);
});

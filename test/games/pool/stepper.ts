// A second engine, to check the first against and to time it against. It shares the table and the constants,
// and no physics: it takes fixed steps, looks for overlaps, and works each impact out with plain vectors.
import { ENGLISH } from "#games/pool/physics/constants.ts";

const G = 9810;
const { cloth, contact, cushion } = ENGLISH;
const { cushions: CUSHIONS, jaws: JAWS, length: LENGTH, pockets: POCKETS, width: WIDTH } = ENGLISH.table;

const plus = (a, b, k = 1) => [a[0] + k * b[0], a[1] + k * b[1], a[2] + k * b[2]];
const times = (a, k) => plus([0, 0, 0], a, k);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const size = (a) => Math.sqrt(dot(a, a));
const flatten = (a, normal) => plus(a, normal, -dot(a, normal));
const velocity = (ball) => [ball.vx, ball.vy, 0];

/** Of the point of the ball's surface in direction `at`. */
const surface = (ball, at) => plus(velocity(ball), cross([ball.wx, ball.wy, ball.wz], at), ball.radius);

function kick(ball, impulse, at): void {
  const spin = times(cross(at, impulse), 1 / (0.4 * ball.mass * ball.radius));
  ball.vx += impulse[0] / ball.mass;
  ball.vy += impulse[1] / ball.mass;
  ball.wx += spin[0];
  ball.wy += spin[1];
  ball.wz += spin[2];
  ball.moving = true;
}

function hitBall(a, b, n): void {
  const closing = dot(plus(velocity(a), velocity(b), -1), n);
  if (closing <= 0) return;
  const mass = 1 / (1 / a.mass + 1 / b.mass);
  const normal = (1 + contact.restitution) * closing * mass;
  const slip = flatten(plus(surface(a, n), surface(b, times(n, -1)), -1), n);
  const friction = contact.least + contact.extra * Math.exp(-contact.fade * size(slip));
  const impulse = plus(times(n, normal), slip, Math.min((friction * normal) / size(slip), mass / 3.5));
  kick(a, times(impulse, -1), n);
  kick(b, impulse, times(n, -1));
}

function hitRubber(ball, n, slices: number): void {
  const speed = dot(velocity(ball), n);
  if (speed <= 0) return;
  const nose = plus(times(n, Math.sqrt(0.84)), [0, 0, 0.4]);
  const down = [0, 0, -1];
  const rub = (at, limit) => {
    const slip = flatten(surface(ball, at), at);
    return times(slip, -limit / (size(slip) + 1e-9));
  };
  const restitution = cushion.restitution / (1 + Math.max(0, speed - cushion.linearTo) / cushion.halvedAfter);
  const slice = (ball.mass * speed) / slices;
  let stored = 0;
  for (let into = speed; into > 0 || stored > 0; into = dot(velocity(ball), n)) {
    const fromNose = plus(rub(nose, cushion.friction * slice), nose, -slice);
    const fromCloth = rub(down, cushion.clothFriction * -fromNose[2]);
    kick(ball, fromNose, nose);
    kick(ball, fromCloth, down);
    const work = (slice * (into + dot(velocity(ball), n))) / 2;
    stored += work > 0 ? work * restitution ** 2 : work;
  }
}

function move(ball, dt: number): void {
  const { vx, vy, radius } = ball;
  const slipX = vx - radius * ball.wy;
  const slipY = vy + radius * ball.wx;
  const slip = Math.sqrt(slipX * slipX + slipY * slipY);
  const speed = Math.sqrt(vx * vx + vy * vy);
  const slowing = cloth.rolling * G * dt;
  if (slip > 1e-6) {
    const loss = Math.min((cloth.sliding * G * dt) / slip, 2 / 7);
    ball.vx -= loss * slipX;
    ball.vy -= loss * slipY;
    ball.wy += (2.5 * loss * slipX) / radius;
    ball.wx -= (2.5 * loss * slipY) / radius;
  } else {
    const drift = (cloth.napDrift * Math.max(-1, Math.min(1, (ball.wz * radius) / 1500)) * vx) / speed ** 2;
    ball.moving = speed > slowing;
    ball.vx = ball.moving ? vx + slowing * (cloth.nap - vx / speed + drift * vy) : 0;
    ball.vy = ball.moving ? vy + slowing * (-vy / speed - drift * vx) : 0;
    ball.wy = ball.vx / radius;
    ball.wx = -ball.vy / radius;
  }
  ball.x += ((vx + ball.vx) * dt) / 2;
  ball.y += ((vy + ball.vy) * dt) / 2;
  ball.wz -= Math.sign(ball.wz) * Math.min(Math.abs(ball.wz), cloth.spinDecay * dt);
}

function meetTable(ball, slices: number): void {
  const { x, y, radius } = ball;
  if (x > radius && x < LENGTH - radius && y > radius && y < WIDTH - radius) return;
  for (const { nx, ny, offset, from, to } of CUSHIONS) {
    const along = nx ? y : x;
    if (along >= from && along <= to && nx * x + ny * y + radius > offset)
      hitRubber(ball, [nx, ny, 0], slices);
  }
  for (const jaw of JAWS) {
    const apart = Math.sqrt((jaw.x - x) ** 2 + (jaw.y - y) ** 2);
    if (apart < jaw.radius + radius) hitRubber(ball, [(jaw.x - x) / apart, (jaw.y - y) / apart, 0], slices);
  }
  ball.potted = POCKETS.some((pocket) => (pocket.x - x) ** 2 + (pocket.y - y) ** 2 < pocket.radius ** 2);
}

/** Runs balls to rest in steps of `dt` seconds, with each cushion's squeeze in about `slices` parts. */
export function step(start, dt: number, slices: number) {
  const balls = start.map(({ x, y, vx, vy, wx, wy, wz, radius, mass }) => {
    return { x, y, vx, vy, wx, wy, wz, radius, mass, moving: vx !== 0 || vy !== 0, potted: false };
  });
  while (balls.some((ball) => ball.moving && !ball.potted)) {
    for (const ball of balls) if (ball.moving && !ball.potted) move(ball, dt);
    for (const a of balls) {
      if (!a.moving || a.potted) continue;
      for (const b of balls) {
        const dx = b.x - a.x;
        const dy = b.y - a.y;
        if (dx * dx + dy * dy >= (a.radius + b.radius) ** 2 || b === a || b.potted) continue;
        hitBall(a, b, times([dx, dy, 0], 1 / Math.sqrt(dx * dx + dy * dy)));
      }
      meetTable(a, slices);
    }
  }
  return balls;
}

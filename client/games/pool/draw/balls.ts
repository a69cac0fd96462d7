import { type Ball, physicsOf, radiusOf } from "#games/pool/balls.ts";
import { type Attitude, attitudeAt } from "./attitude.ts";
import { type Camera, disc, glow, type Pen } from "./camera.ts";
import { Sprite } from "./sprite.ts";

export interface ShownBall extends Ball {
  attitude?: Attitude;
  /** From 0 on the cloth to 1 out of sight in a pocket. */
  sunk?: number;
  /** Picked up, and so drawn faint. */
  carried?: boolean;
}

/** Small balls are shaded at a finer grain than the screen's, so that they stay sharp between pixels. */
const LEAST_RADIUS = 18;

const sprites = new WeakMap<Camera, Sprite[]>();

export function drawBalls(pen: Pen, camera: Camera, balls: readonly ShownBall[]): void {
  const { matrix, scale, upright } = camera;
  const physics = physicsOf(camera.variant);
  const own = sprites.get(camera) ?? [];
  sprites.set(camera, own);
  pen.save();
  pen.resetTransform();
  for (const ball of balls) {
    if (ball.sunk) continue;
    const { x, y } = matrix.transformPoint(ball);
    const radius = radiusOf(ball.colour, physics) * scale;
    const drop = radius * (ball.carried ? 0.8 : 0.3);
    const shadow = { x: x + drop * 0.7, y: y + drop };
    disc(pen, shadow, radius * 1.3, glow(pen, shadow, radius * 1.3, { 45: "#00120a99", 100: "#00120a00" }));
  }
  const full = physics.objectBall.radius * scale;
  const grain = Math.max(full, Math.min(LEAST_RADIUS, 2 * full));
  for (const [i, ball] of balls.entries()) {
    const { sunk = 0, colour } = ball;
    own[i] ??= new Sprite(grain, upright);
    const sprite = own[i].of(ball, ball.attitude ?? attitudeAt(ball));
    const { x, y } = matrix.transformPoint(ball);
    const size = (sprite.width * radiusOf(colour, physics) * scale * (1 - 0.3 * sunk)) / grain;
    pen.globalAlpha = ball.carried ? 0.7 : 1 - sunk * sunk;
    pen.drawImage(sprite, x - size / 2, y - size / 2, size, size);
  }
  pen.restore();
}

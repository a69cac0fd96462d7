// A ball shaded a pixel at a time, so that its markings turn with it under a lamp that stays still.
import type { Ball } from "#games/pool/balls.ts";
import type { Attitude } from "./attitude.ts";
import { ontoTable } from "./camera.ts";
import { type Paint, paintOf } from "./paints.ts";

/** One of a ball's pixels: where it is in the image, its normal on the table's axes, and how it is lit. */
interface Pixel {
  at: number;
  x: number;
  y: number;
  z: number;
  /** The share of the paint's colour that comes back, and the lamp's own reflection. */
  lit: number;
  gloss: number;
}

/** Also draws the ball's outline, as the image's alpha. */
function lighting({ width: size, data }: ImageData, radius: number, upright: boolean): Pixel[] {
  const pixels: Pixel[] = [];
  for (let i = 0; i < size * size; i++) {
    const across = ((i % size) + 0.5 - size / 2) / radius;
    const down = (Math.floor(i / size) + 0.5 - size / 2) / radius;
    const out = Math.hypot(across, down);
    const cover = (1 - out) * radius + 0.5;
    if (cover <= 0) continue;
    const z = Math.sqrt(Math.max(0, 1 - out * out));
    const { x, y } = ontoTable(upright, across, down);
    const scattered = 0.38 + 0.72 * Math.max(0, -0.3 * across - 0.42 * down + 0.86 * z);
    const facing = Math.max(0, -0.27 * across - 0.37 * down + 0.889 * z);
    const gloss = Math.min(1, 1.25 * facing ** 90) + 0.1 * facing ** 9 + 0.09 * (1 - z) ** 2;
    data[4 * i + 3] = 255 * cover;
    pixels.push({ at: 4 * i, x, y, z, lit: scattered * (1 - gloss), gloss });
  }
  return pixels;
}

/** Keeps the last ball that it drew, so one at rest costs nothing. */
export class Sprite {
  readonly #canvas: OffscreenCanvas;
  readonly #image: ImageData;
  readonly #pixels: Pixel[];
  readonly #radius: number;
  #paint?: Paint;
  #attitude?: Attitude;

  constructor(radius: number, upright: boolean) {
    const size = 2 * Math.ceil(radius) + 2;
    this.#radius = radius;
    this.#canvas = new OffscreenCanvas(size, size);
    this.#image = new ImageData(size, size);
    this.#pixels = lighting(this.#image, radius, upright);
  }

  of(ball: Ball, attitude: Attitude): OffscreenCanvas {
    const paint = paintOf(ball);
    if (paint !== this.#paint || attitude !== this.#attitude) this.#draw(paint, attitude);
    this.#paint = paint;
    this.#attitude = attitude;
    return this.#canvas;
  }

  #draw({ ground, mark, depth, ink }: Paint, [a, b, c]: Attitude): void {
    const { data } = this.#image;
    const sharpness = this.#radius * 0.8;
    for (const { at, x, y, z, lit, gloss } of this.#pixels) {
      const u = a[0] * x + a[1] * y + a[2] * z;
      const v = b[0] * x + b[1] * y + b[2] * z;
      const w = c[0] * x + c[1] * y + c[2] * z;
      const bright = ink ? lit * (1 - 0.92 * ink(u, v, w)) : lit;
      const marked = Math.min(1, Math.max(0, 0.5 + depth(u, v, w) * sharpness));
      data[at] = (ground[0] + (mark[0] - ground[0]) * marked) * bright + 255 * gloss;
      data[at + 1] = (ground[1] + (mark[1] - ground[1]) * marked) * bright + 255 * gloss;
      data[at + 2] = (ground[2] + (mark[2] - ground[2]) * marked) * bright + 250 * gloss;
    }
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
  }
}

import { physicsOf, type Variant } from "#games/pool/balls.ts";
import type { Point } from "#games/pool/physics/table.ts";

/** From the nose of a cushion to the wood, and to the table's outer edge, in mm. */
export const CUSHION = 44;
export const BORDER = 92;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Maps the table's millimetres to a canvas's pixels. */
export interface Camera {
  matrix: DOMMatrix;
  /** Pixels to a millimetre. */
  scale: number;
  /** Whether baulk is at the bottom, and not on the left. */
  upright: boolean;
  /** Whose table and balls it looks at. */
  variant: Variant;
}

export function cameraOn(centre: Point, box: Box, scale: number, variant?: Variant, upright = false): Camera {
  const matrix = new DOMMatrix()
    .translate(box.left + box.width / 2, box.top + box.height / 2)
    .rotate(upright ? -90 : 0)
    .scale(scale, -scale)
    .translate(-centre.x, -centre.y);
  return { matrix, scale, upright, variant };
}

/** The whole table, as large as fits, and upright in a tall box. */
export function fit(box: Box, variant?: Variant): Camera {
  const { length, width } = physicsOf(variant).table;
  const long = Math.max(box.width, box.height) / (length + 2 * BORDER);
  const short = Math.min(box.width, box.height) / (width + 2 * BORDER);
  return cameraOn(
    { x: length / 2, y: width / 2 },
    box,
    Math.min(long, short),
    variant,
    box.height > box.width,
  );
}

/** A direction on the screen, with y downwards, as a direction on the table. */
export const ontoTable = (upright: boolean, x: number, y: number): Point =>
  upright ? { x: -y, y: -x } : { x, y: -y };

export type Pen = CanvasRenderingContext2D;

export function circle(pen: Pen | Path2D, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function disc(pen: Pen, centre: Point, radius: number, fill: Pen["fillStyle"]): void {
  pen.beginPath();
  circle(pen, centre, radius);
  pen.fillStyle = fill;
  pen.fill();
}

export function shaded(gradient: CanvasGradient, stops: Record<number, string>): CanvasGradient {
  for (const [percent, colour] of Object.entries(stops)) gradient.addColorStop(+percent / 100, colour);
  return gradient;
}

export const glow = (pen: Pen, { x, y }: Point, radius: number, stops: Record<number, string>) =>
  shaded(pen.createRadialGradient(x, y, 0, x, y, radius), stops);

// Where the loupe goes. Everything here is in CSS pixels.
import type { Point } from "#games/pool/physics/table.ts";
import { distance } from "#games/pool/position.ts";
import type { Box } from "./camera.ts";

export const LOUPE_RADIUS = 58;
/** A thumb hides far more than the point that it touches. */
const THUMB = 50;
const MARGIN = 12;

/**
 * The middle of the loupe: within the box, and clear of the thumb and of what the player is looking at.
 * It stays where it is for as long as that is clear, so that it does not jump about.
 */
export function placeLoupe(box: Box, thumb: Point | null, watched: Point[], present: Point | null): Point {
  const room = (at: Point) =>
    Math.min(thumb ? distance(at, thumb) - THUMB : Infinity, ...watched.map((point) => distance(at, point)));
  if (present && room(present) > LOUPE_RADIUS + MARGIN) return present;
  const steps = (start: number, size: number) =>
    [0, 1, 2, 3, 4].map((n) => start + LOUPE_RADIUS + (n * (size - 2 * LOUPE_RADIUS)) / 4);
  const places = steps(box.left, box.width).flatMap((x) => steps(box.top, box.height).map((y) => ({ x, y })));
  return places.reduce((best, at) => (room(at) > room(best) ? at : best));
}

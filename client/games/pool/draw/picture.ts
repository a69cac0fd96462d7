import { physicsOf } from "#games/pool/balls.ts";
import { D } from "#games/pool/physics/english-table.ts";
import type { Point } from "#games/pool/physics/table.ts";
import type { Zone } from "../rules.ts";
import { drawBalls, type ShownBall } from "./balls.ts";
import { type Camera, circle, disc, type Pen } from "./camera.ts";
import { drawCue, type ShownCue } from "./cue.ts";

export interface Guide {
  /** The cue ball's path to its first contact, and where it is then. */
  approach: Point[];
  ghost: Point;
  /** The start of where it goes next, and of where the ball that it hits goes. */
  onward: Point[];
  object: Point[];
  /** Where that ball was heading, if it stops too soon for its own path to show it, as on a thin cut. */
  beyond?: Point[];
  /** Whether hitting that ball first would be a foul. */
  foul: boolean;
}

/** Everything on the table that moves. */
export interface Picture {
  balls: readonly ShownBall[];
  cue?: ShownCue | undefined;
  guide?: Guide | undefined;
  /** Balls to point out: the one in hand, the one that is on, or the one that the cue is raised over. */
  ringed?: Point[];
  /** Where the cue ball may be placed. */
  lit?: Zone | undefined;
  /** The index of the pocket that is called for the 8, or null while one is still to be. */
  called?: number | null | undefined;
  /** Draws the coach's marks, under the balls. `hair` is the width of a fine line. */
  marks?: ((pen: Pen, hair: number) => void) | undefined;
}

export function drawLine(
  pen: Pen,
  points: Point[],
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

function drawGuide(
  pen: Pen,
  { approach, ghost, onward, object, beyond = [], foul }: Guide,
  radius: number,
  hair: number,
): void {
  const colour = foul ? "#ffab9c" : "#fffdf2";
  drawLine(pen, approach, `${colour}b0`, hair);
  drawLine(pen, onward, `${colour}70`, hair);
  drawLine(pen, [...object, ...beyond], "#00140b70", hair * 3.2);
  drawLine(pen, object, foul ? colour : "#ffe9a3", hair * 1.5);
  drawLine(pen, beyond, foul ? colour : "#ffe9a3", hair * 1.5, [hair, 3 * hair]);
  disc(pen, ghost, radius - hair / 2, `${colour}30`);
  if (foul) {
    for (const lean of [-0.6 * radius, 0.6 * radius]) {
      pen.moveTo(ghost.x - lean, ghost.y - 0.6 * radius);
      pen.lineTo(ghost.x + lean, ghost.y + 0.6 * radius);
    }
  }
  pen.strokeStyle = colour;
  pen.lineWidth = hair;
  pen.stroke();
}

/** The radius of the mark in a pocket that is called, in mm. */
const CALL = 32;

/** A brass disc with an 8 on it. */
function drawCall(pen: Pen, { x, y }: Point, upright: boolean): void {
  disc(pen, { x, y }, CALL, "#f3d27f");
  pen.beginPath();
  for (const by of [-10, 10]) circle(pen, upright ? { x: x + by, y } : { x, y: y + by }, 10);
  pen.strokeStyle = "#241a04";
  pen.lineWidth = 6;
  pen.stroke();
}

export function drawPicture(
  pen: Pen,
  camera: Camera,
  { balls, cue, guide, ringed = [], lit, called, marks }: Picture,
): void {
  const hair = Math.max(2, (1.1 * devicePixelRatio) / camera.scale);
  const { table, cueBall, objectBall } = physicsOf(camera.variant);
  pen.setTransform(camera.matrix);
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  if (lit === "d") pen.arc(D.x, D.y, D.radius, Math.PI / 2, -Math.PI / 2);
  if (lit === "kitchen") pen.rect(0, 0, table.baulk, table.width);
  pen.fillStyle = "#fffbe022";
  pen.fill();
  marks?.(pen, hair);
  if (guide) drawGuide(pen, guide, cueBall.radius, hair);
  pen.beginPath();
  for (const place of ringed) circle(pen, place, objectBall.radius + 7 + 2 * hair);
  if (called === null) for (const pocket of table.pockets) circle(pen, pocket, CALL);
  pen.strokeStyle = "#f3d27f";
  pen.lineWidth = hair;
  pen.setLineDash([2 * hair, 3 * hair]);
  pen.stroke();
  pen.setLineDash([]);
  const pocket = table.pockets[called ?? -1];
  if (pocket) drawCall(pen, pocket, camera.upright);
  drawBalls(pen, camera, balls);
  if (cue) drawCue(pen, camera, cue);
}

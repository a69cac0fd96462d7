import { physicsOf } from "#games/pool/balls.ts";
import { CUE_LENGTH, cueRadius } from "#games/pool/physics/clearance.ts";
import type { Stroke } from "#games/pool/physics/cue.ts";
import { cos, DEGREE, RADIAN } from "#games/pool/physics/maths.ts";
import type { Point } from "#games/pool/physics/table.ts";
import { type Camera, ontoTable, type Pen, shaded } from "./camera.ts";

export interface ShownCue {
  at: Point;
  stroke: Stroke;
  /** How far the tip is drawn back from the ball, in mm. */
  back: number;
  opacity: number;
}

/** Where the tip waits for a stroke of this power. */
export const backswing = (power: number): number => 10 + 4 * Math.sqrt(power);

/** Each part by where it begins, in mm from the tip: chalk, ferrule, ash, joint, ebony, and the cap. */
const PARTS = [
  [0, "#5d93b8"],
  [6, "#f4ecd8"],
  [22, "#e3c48e"],
  [820, "#d5a846"],
  [836, "#2a1a14"],
  [1380, "#d5a846"],
] as const;

/** A little stouter than life, or a phone would lose it. */
const girth = (fromTip: number) => 1.2 * cueRadius(fromTip);

export function drawCue(
  pen: Pen,
  { upright, variant }: Camera,
  { at, stroke, back, opacity }: ShownCue,
): void {
  const { radius } = physicsOf(variant).cueBall;
  const foreshortening = cos(stroke.elevation * DEGREE);
  const taper = (from: number, fill: Pen["fillStyle"]) => {
    pen.beginPath();
    pen.lineTo(from * foreshortening, -girth(from));
    pen.arc(CUE_LENGTH * foreshortening, 0, girth(CUE_LENGTH), -Math.PI / 2, Math.PI / 2);
    pen.lineTo(from * foreshortening, girth(from));
    pen.fillStyle = fill;
    pen.fill();
  };
  const lay = (offset: Point, splay: number) => {
    pen.save();
    pen.globalAlpha = opacity;
    pen.translate(at.x + offset.x, at.y + offset.y);
    pen.rotate(stroke.angle / RADIAN + Math.PI);
    pen.translate((radius + back) * foreshortening, (stroke.side / 1000) * radius);
    pen.rotate(splay);
  };

  // The shadow falls further from the butt as the cue is raised.
  const fall = ontoTable(upright, 6, 9);
  const aside = fall.x * Math.sin(stroke.angle / RADIAN) - fall.y * Math.cos(stroke.angle / RADIAN);
  lay(fall, aside * (0.001 + stroke.elevation / 3000));
  taper(
    0,
    shaded(pen.createLinearGradient(0, 0, 700 * foreshortening, 0), { 0: "#00120a55", 100: "#00120a00" }),
  );
  pen.restore();

  lay({ x: 0, y: 0 }, 0);
  for (const [from, colour] of PARTS) taper(from, colour);
  const round = pen.createLinearGradient(0, -girth(900), 0, girth(900));
  taper(0, shaded(round, { 0: "#0008", 30: "#0001", 48: "#fff5", 70: "#0002", 100: "#0009" }));
  pen.restore();
}

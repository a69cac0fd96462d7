// The table itself, drawn from the engine's own cushions, jaws and falls.

import { createRandom } from "#games/contract/random.ts";
import { physicsOf } from "#games/pool/balls.ts";
import { D } from "#games/pool/physics/english-table.ts";
import type { Cushion, Table } from "#games/pool/physics/table.ts";
import { BORDER, type Camera, CUSHION, circle, disc, glow, type Pen, shaded } from "./camera.ts";

/** Light that falls off from the middle of the table. */
const lamp = (pen: Pen, { length, width }: Table, stops: Record<number, string>) =>
  glow(pen, { x: length / 2, y: width / 2 }, 0.63 * length, stops);

function outline(table: Table, margin: number, rounding: number, path = new Path2D()): Path2D {
  path.roundRect(-margin, -margin, table.length + 2 * margin, table.width + 2 * margin, rounding);
  return path;
}

/** Shadows are measured in pixels, whatever the transform. */
function withShadow(pen: Pen, blur: number, colour: string, draw: () => void): void {
  pen.save();
  pen.shadowBlur = blur;
  pen.shadowColor = colour;
  draw();
  pen.restore();
}

function weave(pen: Pen): CanvasPattern | string {
  const tile = new OffscreenCanvas(96, 96);
  const image = new ImageData(96, 96);
  const random = createRandom("baize");
  for (let i = 0; i < image.data.length; i += 4) {
    image.data.fill(random.below(2) * 220, i, i + 3);
    image.data[i + 3] = random.below(13);
  }
  tile.getContext("2d")?.putImageData(image, 0, 0);
  const pattern = pen.createPattern(tile, "repeat");
  pattern?.setTransform(pen.getTransform().inverse());
  return pattern ?? "transparent";
}

function drawBed(pen: Pen, table: Table, { scale, variant }: Camera): void {
  pen.fillStyle = lamp(pen, table, { 0: "#2b8f62", 55: "#207a53", 100: "#14573c" });
  pen.fill(outline(table, CUSHION + 2, 0));
  pen.beginPath();
  pen.moveTo(table.baulk, 0);
  pen.lineTo(table.baulk, table.width);
  if (!variant) {
    pen.moveTo(D.x, D.y + D.radius);
    pen.arc(D.x, D.y, D.radius, Math.PI / 2, -Math.PI / 2);
  }
  pen.strokeStyle = "#f3f0dc66";
  pen.lineWidth = Math.max(2.2, 1 / scale);
  pen.stroke();
  disc(pen, table.spot, 4.5, "#f3f0dc88");
}

/** The rubber behind a flat face. It winds as a circle does, so that overlapping shapes leave no hole. */
function block(path: Path2D, { nx, ny, tx, ty, offset, from, to }: Cushion): void {
  const corner = (along: number, depth: number) =>
    [nx * (offset + depth) + tx * along, ny * (offset + depth) + ty * along] as const;
  const [first, second] = tx * ny > ty * nx ? [from, to] : [to, from];
  path.moveTo(...corner(first, 0));
  path.lineTo(...corner(second, 0));
  path.lineTo(...corner(second, CUSHION));
  path.lineTo(...corner(first, CUSHION));
}

function drawCushions(pen: Pen, table: Table, scale: number): void {
  const rubber = new Path2D();
  for (const face of table.faces) block(rubber, face);
  for (const jaw of table.jaws) circle(rubber, jaw, jaw.radius);
  pen.save();
  pen.clip(outline(table, CUSHION + 2, 0));
  pen.fillStyle = lamp(pen, table, { 30: "#2f9868", 100: "#1f7550" });
  withShadow(pen, 22 * scale, "#00140b", () => pen.fill(rubber));
  pen.fillStyle = weave(pen);
  pen.fill(outline(table, CUSHION, 0));
  pen.restore();
}

function drawGrain(pen: Pen, table: Table): void {
  const random = createRandom("walnut");
  const wander = () => (random.next() - 0.5) * 12;
  for (let i = 0; i < 260; i++) {
    const lengthwise = i % 4 < 2;
    const [run, span] = lengthwise ? [table.length, table.width] : [table.width, table.length];
    const depth = CUSHION + random.next() * (BORDER - CUSHION);
    const across = i % 2 ? -depth : span + depth;
    const from = (random.next() - 0.2) * run;
    const at = (share: number): [number, number] => {
      const along = Math.min(run + CUSHION, Math.max(-CUSHION, from + share * 600));
      return lengthwise ? [along, across + wander()] : [across + wander(), along];
    };
    pen.beginPath();
    pen.moveTo(...at(0));
    pen.bezierCurveTo(...at(0.3), ...at(0.7), ...at(1));
    pen.strokeStyle = random.below(3) ? "#22100526" : "#c58b5222";
    pen.lineWidth = 0.8 + 2.6 * random.next();
    pen.stroke();
  }
}

function drawRails(pen: Pen, table: Table, scale: number): void {
  const rails = outline(table, CUSHION, 0, outline(table, BORDER, 64));
  pen.fillStyle = lamp(pen, table, { 35: "#7d4f2d", 100: "#51301a" });
  withShadow(pen, 14 * scale, "#000c", () => pen.fill(rails, "evenodd"));
  pen.save();
  pen.clip(rails, "evenodd");
  drawGrain(pen, table);
  for (const [margin, width, colour] of [
    [BORDER, 12, "#1c0d0470"],
    [BORDER - 12, 7, "#ffd9a61f"],
    [CUSHION, 4, "#1c0d04aa"],
  ] as const) {
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.stroke(outline(table, margin, Math.max(0, margin - CUSHION) * 1.33));
  }
  const sight = (x: number, y: number) => disc(pen, { x, y }, 4.6, "#efe3c4");
  const inset = (CUSHION + BORDER) / 2 - 2;
  for (const n of [1, 2, 3, 5, 6, 7])
    for (const y of [-inset, table.width + inset]) sight((n * table.length) / 8, y);
  for (const n of [1, 2, 3]) for (const x of [-inset, table.length + inset]) sight(x, (n * table.width) / 4);
  for (const pocket of table.pockets) {
    const { x, y, radius, inward } = pocket;
    const plate = radius + (inward.x ? 61 : 17);
    const brass = pen.createLinearGradient(x - plate, y - plate / 2, x + plate, y + plate / 2);
    withShadow(pen, 5 * scale, "#000", () =>
      disc(
        pen,
        pocket,
        plate,
        shaded(brass, { 0: "#8a6420", 30: "#e6c46f", 55: "#b88c35", 80: "#d9b45c", 100: "#7d5a1c" }),
      ),
    );
  }
  pen.clip(outline(table, BORDER - 6, 58));
  for (const pocket of table.pockets) disc(pen, pocket, pocket.radius + 5, "#2a1a0e");
  pen.restore();
}

function drawHoles(pen: Pen, table: Table): void {
  pen.save();
  pen.clip(outline(table, BORDER - 9, 55));
  for (const pocket of table.pockets) {
    const { radius } = pocket;
    disc(pen, pocket, radius + 9, glow(pen, pocket, radius + 9, { 75: "#0009", 100: "#0000" }));
    disc(pen, pocket, radius, glow(pen, pocket, radius, { 55: "#020202", 100: "#17130e" }));
  }
  pen.restore();
}

export function drawFurniture(pen: Pen, camera: Camera): void {
  const { table } = physicsOf(camera.variant);
  pen.setTransform(camera.matrix);
  drawBed(pen, table, camera);
  drawCushions(pen, table, camera.scale);
  drawRails(pen, table, camera.scale);
  drawHoles(pen, table);
}

import { type Ball, physicsOf } from "#games/pool/balls.ts";
import { copyPiece, type Piece, xAt, yAt } from "#games/pool/physics/body.ts";
import { AMERICAN, LEAST_PARTING, type Physics } from "#games/pool/physics/constants.ts";
import { EVENT_CAP } from "#games/pool/physics/simulate.ts";
import { isInside } from "#games/pool/physics/table.ts";
import { isOnTable, overlaps } from "#games/pool/position.ts";
import { type Address, shoot } from "#games/pool/shot.ts";

function energyOf(piece: Piece, t: number, colour: string, physics: Physics): number {
  const { mass, radius } = colour === "white" ? physics.cueBall : physics.objectBall;
  const dt = t - piece.t;
  const speed = (piece.vx + piece.ax * dt) ** 2 + (piece.vy + piece.ay * dt) ** 2;
  const side = Math.max(0, Math.abs(piece.wz) - physics.cloth.spinDecay * dt);
  const spin = (piece.wx + piece.awx * dt) ** 2 + (piece.wy + piece.awy * dt) ** 2 + side ** 2;
  return (mass * (speed + 0.4 * radius ** 2 * spin)) / 2;
}

const WIDEST = 2 * AMERICAN.objectBall.radius;

function overlapsAny(ball: Ball, balls: Ball[], physics: Physics): boolean {
  for (const other of balls) {
    const near = Math.abs(other.x - ball.x) < WIDEST && Math.abs(other.y - ball.y) < WIDEST;
    if (near && other !== ball && overlaps(ball, other, physics)) return true;
  }
  return false;
}

/** Plays a shot, looking at the table at every event and halfway between. Gives the first fault, if any. */
export function inspect({ balls, stroke, variant }: Address): { fault: string | undefined; steps: number } {
  const physics = physicsOf(variant);
  const pieces: Piece[] = [];
  let fault: string | undefined;
  let now = 0;
  let launches = 0;
  let energy = Infinity;
  let struck: number | undefined;

  function look(t: number): void {
    const live = pieces.filter(({ phase }) => phase !== "potted");
    const placed = live.map((piece) => ({
      colour: balls[piece.index].colour,
      x: xAt(piece, t),
      y: yAt(piece, t),
    }));
    let total = 0;
    for (const [i, piece] of live.entries()) {
      total += energyOf(piece, t, placed[i].colour, physics);
      if (piece.phase === "resting" && piece.t < now) continue;
      if (!isInside(physics.table, placed[i].x, placed[i].y, WIDEST) && !isOnTable(placed[i], physics))
        fault ??= `Ball ${piece.index} is off the table at ${t} s.`;
      if (overlapsAny(placed[i], placed, physics)) fault ??= `An overlap at ${t} s.`;
    }
    // The least parting speed is the one thing that may add energy, and this is the most that it can.
    const allowance = (launches * LEAST_PARTING ** 2) / 2;
    struck ??= total;
    if (!(total <= energy * (1 + 1e-9) + allowance && total <= struck + balls.length * LEAST_PARTING ** 2))
      fault ??= `Energy rose from ${energy} to ${total} at ${t} s.`;
    energy = total;
    launches = 0;
  }

  const { after, steps, seconds } = shoot({ balls, stroke, variant }, (piece) => {
    if (piece.t < now) fault ??= "Time ran backwards.";
    if (piece.t > now) {
      // Not at the very instant that a ball is on the brink of a pocket.
      if (piece.t - now > 1e-6) for (const t of [now, (now + piece.t) / 2]) look(t);
      now = piece.t;
    }
    pieces[piece.index] = copyPiece(piece);
    launches++;
  });
  look(seconds);
  if (steps >= EVENT_CAP) fault ??= "The event cap was reached.";
  if (pieces.some(({ phase }) => phase === "sliding" || phase === "rolling"))
    fault ??= "A ball never stopped.";
  if (!after.every((ball) => isOnTable(ball, physics))) fault ??= "A ball ended off the table.";
  return { fault, steps };
}

// A whole shot, drawn on the cloth.
import { isWhite, physicsOf } from "#games/pool/balls.ts";
import type { Point } from "#games/pool/physics/table.ts";
import { circle, type Pen } from "../draw/camera.ts";
import { drawLine, type Picture } from "../draw/picture.ts";
import type { PoolRules } from "../rules.ts";
import { path } from "../shot/guide.ts";
import { trace } from "../shot/trajectory.ts";
import type { Taken } from "./coach.ts";

export type Marks = NonNullable<Picture["marks"]>;

/** The coach's shot is also the bolder, so that colour is not all that tells them apart. */
const LOOKS = { played: { colour: "#ffc9a8", weight: 1 }, advised: { colour: "#8fe3ff", weight: 2 } };

function ring(pen: Pen, centre: Point, radius: number): void {
  pen.beginPath();
  circle(pen, centre, radius);
  pen.stroke();
}

/** The cue ball's path, dotted after it has hit; where it starts and stops; and the paths of the balls that matter. */
export function marksOf(
  rules: PoolRules,
  { view, move }: Taken,
  look: keyof typeof LOOKS,
): Marks | undefined {
  const addressed = rules.address(view.balls, move, view);
  if (!addressed.ok) return undefined;
  const { balls, tracks, events, seconds } = trace(rules, addressed.value);
  const white = balls.findIndex(isWhite);
  const hit = events.find(({ type }) => type === "hit");
  const contact = hit?.t ?? seconds;
  const ends = (ball: number) => events.find((event) => event.type === "pot" && event.ball === ball)?.t;
  const pathOf = (ball: number, from: number, until = ends(ball) ?? seconds) =>
    path(tracks[ball] ?? [], from, until, Infinity);
  const [approach, onward] = [
    pathOf(white, 0, Math.min(contact, ends(white) ?? seconds)),
    pathOf(white, contact),
  ];
  const objects = balls.flatMap((_, ball) =>
    ball !== white && (ball === hit?.ball || ball === hit?.other || ends(ball))
      ? [pathOf(ball, contact)]
      : [],
  );
  const places = [approach[0], approach.at(-1), onward.at(-1)].filter((place) => place !== undefined);
  const { colour, weight } = LOOKS[look];
  return (pen, hair) => {
    drawLine(pen, onward, colour, weight * hair, [hair, 4 * hair]);
    for (const line of [approach, ...objects]) drawLine(pen, line, colour, weight * hair);
    pen.lineWidth = hair;
    for (const place of places) ring(pen, place, physicsOf(view.variant).cueBall.radius);
  };
}

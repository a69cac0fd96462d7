// The places worth trying for a cue ball in hand.
import { type Ball, isOn } from "../balls.ts";
import { D } from "../physics/english-table.ts";
import { cos, DEGREE, sin } from "../physics/maths.ts";
import type { Point } from "../physics/table.ts";
import { placeWhite, zoneOf } from "../placing.ts";
import type { View } from "../state.ts";
import { targetsOf } from "../targets.ts";
import { towards } from "./aims.ts";
import { geometryOf, ghostOf, isClear, leeway } from "./lines.ts";

const away = ({ x, y }: Point, far: number, angle: number) => ({
  x: x + far * cos(angle),
  y: y + far * sin(angle),
});

/** Round the edge of the D, and along the baulk line. */
const IN_D: Point[] = [
  ...[90, 120, 150, 180, 210, 240, 270].map((degrees) => away(D, D.radius - 1, degrees * DEGREE)),
  ...[-100, -50, 0, 50, 100].map((across) => ({ x: D.x, y: D.y + across })),
];

/** A little to each side of straight, behind the easiest pots; and close to one ball, for when none has a pocket. */
function behindPots(view: View): Point[] {
  const { object, touching, mouths } = geometryOf(view.variant);
  const targets = view.balls.filter((ball) => isOn(ball, targetsOf(view)));
  const pots = targets
    .flatMap((ball) => mouths.map((mouth) => ({ ball, mouth, room: leeway(ball, mouth) })))
    .filter(({ ball, mouth, room }) => room > 0 && isClear(view.balls, ball, mouth, 2 * object))
    .sort((a, b) => b.room - a.room)
    .slice(0, 4);
  return [
    ...pots.flatMap(({ ball, mouth }) =>
      [-18, 18].map((cut) => away(ghostOf(ball, mouth, touching), 220, towards(mouth, ball) + cut * DEGREE)),
    ),
    ...targets
      .slice(0, 1)
      .flatMap((ball) => [45, 135, 225, 315].map((degrees) => away(ball, 200, degrees * DEGREE))),
  ];
}

function placesFor(view: View): Point[] {
  const zone = zoneOf(view);
  if (zone !== "kitchen") return zone === "d" ? IN_D : behindPots(view);
  const { baulk, width } = geometryOf(view.variant).table;
  return [-400, -200, 0, 200, 400].map((across) => ({ x: baulk, y: width / 2 + across }));
}

/** The position as it is, and then with the cue ball in each other place. */
export function positionsFor(view: View): Ball[][] {
  const placings = view.inHand ? placesFor(view).map((place) => placeWhite(view.balls, place, view)) : [];
  return [view.balls, ...placings.flatMap((placed) => (placed.ok ? [placed.value] : []))];
}

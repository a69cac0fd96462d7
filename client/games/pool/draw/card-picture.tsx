import { type Ball, COLOURS } from "#games/pool/balls.ts";
import type { Glimpse } from "../rules.ts";
import { cameraOn, fit } from "./camera.ts";
import { drawPicture, type Picture as Shown } from "./picture.ts";
import { Still } from "./still.tsx";

const ballsOf = (glimpse: Glimpse): Ball[] =>
  glimpse.map(([colour, x, y, number]) => ({
    colour: COLOURS[colour] ?? "white",
    x,
    y,
    number: number || undefined,
  }));

const WHITE = { x: 1400, y: 730 };
const GHOST = { x: 1650, y: 788 };

/** A red cut into the far corner. */
const SHOWPIECE: Shown = {
  balls: ballsOf([
    [0, WHITE.x, WHITE.y],
    [1, 1690, 816],
    [1, 1265, 815],
    [2, 1535, 850],
    [2, 1745, 712],
    [3, 1573, 695],
  ]),
  cue: {
    at: WHITE,
    stroke: { angle: 13_060, power: 1, side: 0, height: 0, elevation: 0 },
    back: 22,
    opacity: 1,
  },
  guide: {
    approach: [WHITE, GHOST],
    ghost: GHOST,
    onward: [],
    object: [
      { x: 1690, y: 816 },
      { x: 1800, y: 893 },
    ],
    foul: false,
  },
};

export default function Picture({ glimpse }: { glimpse?: unknown }) {
  if (glimpse) {
    // Both American games have the same table.
    const isNumbered = (glimpse as Glimpse)[0]?.length === 4;
    return (
      <Still
        aim={(box) => fit(box, isNumbered ? "american" : undefined)}
        draw={(pen, camera) => drawPicture(pen, camera, { balls: ballsOf(glimpse as Glimpse) })}
      />
    );
  }
  return (
    <Still
      aim={(box) => cameraOn({ x: 1510, y: 825 }, box, Math.max(box.width / 780, box.height / 340))}
      draw={(pen, camera) => drawPicture(pen, camera, SHOWPIECE)}
    />
  );
}

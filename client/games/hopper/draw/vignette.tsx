// The small pictures that go with lessons.
import "./vignette.css";
import type { Brush } from "./brush.ts";
import { Painting } from "./painting.tsx";
import { creek } from "./stages/meadow.ts";

export const SIDE = 64;

export const { ledge } = creek.world;

export const vignette = (paint: (brush: Brush) => void) => (
  <Painting
    class="hopper-vignette"
    width={SIDE}
    height={SIDE}
    paint={(brush) => {
      brush.bands(["#62b3f0", "#7cc4f4", "#9ad5f5", "#bbe5f2"], SIDE);
      paint(brush);
    }}
  />
);

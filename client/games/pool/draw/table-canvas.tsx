import { effect, type ReadonlySignal, type Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { physicsOf, type Variant } from "#games/pool/balls.ts";
import { deferred } from "../../../ui/deferred.tsx";
import type { Surface } from "../controls/gestures.ts";
import { type Camera, fit } from "./camera.ts";
import { drawFurniture } from "./furniture.ts";
import { drawPicture, type Picture } from "./picture.ts";

const Loupe = deferred(() => import("./loupe.tsx"), { quiet: true });

/** Balls that are fewer CSS pixels across than this are magnified while aiming. */
const SMALL = 22;

const isSmall = ({ scale, variant }: Camera) =>
  (2 * physicsOf(variant).objectBall.radius * scale) / devicePixelRatio < SMALL;

export interface Gestures {
  onPress?(event: PointerEvent, surface: Surface): void;
  onWheel?(event: WheelEvent): void;
}

interface Props extends Gestures {
  variant: Variant;
  picture: ReadonlySignal<Picture>;
  /** Set whenever the table is laid out afresh. */
  camera: Signal<Camera | null>;
  label: string;
}

/**
 * The table, fitted to its cell of the grid. Its two canvases run the width of the scene, so that the cue can reach
 * beyond the rails: the lower is drawn once for each size, and the upper whenever the picture changes.
 */
export function TableCanvas({ variant, picture, camera, label, onPress, onWheel }: Props) {
  const cell = useRef<HTMLDivElement>(null);
  const lower = useRef<HTMLCanvasElement>(null);
  const upper = useRef<HTMLCanvasElement>(null);
  const seen = camera.value;

  useLayoutEffect(() => {
    const [box, still, moving] = [
      cell.current,
      lower.current?.getContext("2d"),
      upper.current?.getContext("2d"),
    ];
    if (!box || !still || !moving) return;
    const resized = new ResizeObserver(() => {
      const ratio = devicePixelRatio;
      for (const { canvas } of [still, moving]) {
        canvas.width = Math.round(canvas.clientWidth * ratio);
        canvas.height = Math.round(canvas.clientHeight * ratio);
      }
      const [width, height] = [box.offsetWidth * ratio, box.offsetHeight * ratio];
      if (width * height === 0) return;
      const left = (box.offsetLeft - still.canvas.offsetLeft) * ratio;
      camera.value = fit({ left, top: 0, width, height }, variant);
      drawFurniture(still, camera.value);
    });
    for (const element of [box, still.canvas]) resized.observe(element);
    const stop = effect(() => {
      moving.resetTransform();
      moving.clearRect(0, 0, moving.canvas.width, moving.canvas.height);
      if (camera.value) drawPicture(moving, camera.value, picture.value);
    });
    return () => {
      resized.disconnect();
      stop();
    };
  }, [picture]);

  function press(event: PointerEvent): void {
    const canvas = upper.current;
    if (!canvas || !seen) return;
    const { left, top, width } = canvas.getBoundingClientRect();
    const ratio = canvas.width / width;
    const inverse = seen.matrix.inverse();
    const locate = ({ clientX, clientY }: PointerEvent) => {
      const { x, y } = inverse.transformPoint({ x: (clientX - left) * ratio, y: (clientY - top) * ratio });
      return { x, y };
    };
    onPress?.(event, { locate, pixel: ratio / seen.scale });
  }

  return (
    <div ref={cell} class="pool-table" role="img" aria-label={label} onPointerDown={press} onWheel={onWheel}>
      <canvas ref={lower} />
      <canvas ref={upper} />
      {seen && lower.current && isSmall(seen) && (
        <Loupe picture={picture} camera={seen} backdrop={lower.current} />
      )}
    </div>
  );
}

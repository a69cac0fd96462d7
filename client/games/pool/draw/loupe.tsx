import "./loupe.css";
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { physicsOf } from "#games/pool/balls.ts";
import type { Point } from "#games/pool/physics/table.ts";
import { distance } from "#games/pool/position.ts";
import { type Camera, cameraOn, type Pen } from "./camera.ts";
import { LOUPE_RADIUS, placeLoupe } from "./loupe-place.ts";
import { drawPicture, type Guide, type Picture } from "./picture.ts";

/** How wide a ball is in the loupe, in CSS pixels. */
const BALL = 38;
/** How long it stays after the aim last changed, and the thumb has lifted. */
const LINGER_MS = 1400;

interface Props {
  picture: ReadonlySignal<Picture>;
  camera: Camera;
  /** The canvas with the table on it, as the camera sees it. */
  backdrop: HTMLCanvasElement;
}

/** The cue ball, the contact, and the object ball's line as far as any pocket can be. */
function watchedIn({ approach, ghost, object, beyond = [] }: Guide): Point[] {
  const [from = ghost, to = ghost] = [object[0], beyond.at(-1) ?? object.at(-1)];
  const line = Array.from({ length: 12 }, (_, n) => ({
    x: from.x + n * (to.x - from.x),
    y: from.y + n * (to.y - from.y),
  }));
  return [approach[0] ?? ghost, ghost, ...line];
}

/** `lens` is kept from one drawing to the next, since its balls are shaded once for each camera. */
function magnify(pen: Pen, lens: Camera, centre: Point, { camera, backdrop }: Props, picture: Picture): void {
  const { width, height } = pen.canvas;
  lens.matrix = cameraOn(
    centre,
    { left: 0, top: 0, width, height },
    lens.scale,
    lens.variant,
    lens.upright,
  ).matrix;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.setTransform(lens.matrix.multiply(camera.matrix.inverse()));
  pen.drawImage(backdrop, 0, 0);
  const balls = picture.balls.filter((ball) => distance(ball, centre) < width / lens.scale);
  drawPicture(pen, lens, { balls, guide: picture.guide, marks: picture.marks });
}

/** Magnifies the contact while the player is aiming at a ball. */
export default function Loupe(props: Props) {
  const { picture, camera, backdrop } = props;
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const [element, pen] = [canvas.current, canvas.current?.getContext("2d")];
    if (!element || !pen) return;
    element.width = element.height = 2 * LOUPE_RADIUS * devicePixelRatio;
    const scale = (BALL * devicePixelRatio) / (2 * physicsOf(camera.variant).objectBall.radius);
    const lens = { ...camera, scale };
    const isAiming = signal(false);
    let thumb: Point | null = null;
    let place: Point | null = null;
    let [isHeld, angle, timer] = [false, picture.peek().cue?.stroke.angle, 0];

    function linger(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        isAiming.value &&= isHeld;
      }, LINGER_MS);
    }
    const listeners = new AbortController();
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      const track = ({ clientX, clientY, buttons }: PointerEvent) => {
        if (isHeld && !buttons) linger();
        isHeld = buttons > 0;
        thumb = { x: clientX, y: clientY };
      };
      addEventListener(type, track, { capture: true, signal: listeners.signal });
    }

    const stop = effect(() => {
      const { cue, guide } = picture.value;
      // A cue that has just appeared has not been turned.
      if (guide && angle !== undefined && cue?.stroke.angle !== angle) {
        isAiming.value = true;
        linger();
      }
      if (!guide) isAiming.value = false;
      angle = guide && cue?.stroke.angle;
      const [target] = guide?.object ?? [];
      element.hidden = !isAiming.value || !target;
      if (element.hidden || !guide || !target) return;

      const corner = backdrop.getBoundingClientRect();
      const onScreen = (point: Point) => {
        const { x, y } = camera.matrix.transformPoint(point);
        return { x: corner.left + x / devicePixelRatio, y: corner.top + y / devicePixelRatio };
      };
      const cell = element.parentElement?.getBoundingClientRect() ?? corner;
      place = placeLoupe(cell, thumb, watchedIn(guide).map(onScreen), place);
      element.style.translate = `${place.x - cell.left - LOUPE_RADIUS}px ${place.y - cell.top - LOUPE_RADIUS}px`;
      const contact = { x: (guide.ghost.x + 2 * target.x) / 3, y: (guide.ghost.y + 2 * target.y) / 3 };
      magnify(pen, lens, contact, props, picture.value);
    });
    return () => {
      stop();
      listeners.abort();
      clearTimeout(timer);
    };
  }, [camera]);

  return <canvas ref={canvas} class="pool-loupe" style={{ width: `${2 * LOUPE_RADIUS}px` }} hidden />;
}

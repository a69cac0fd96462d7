// What a press on the table does: pick a ball up, draw the cue back, or aim.

import { type Ball, isWhite, physicsOf, whiteOf } from "#games/pool/balls.ts";
import { cos, sin } from "#games/pool/physics/maths.ts";
import type { Point } from "#games/pool/physics/table.ts";
import { distance } from "#games/pool/position.ts";
import { type Drag, follow } from "./drag.ts";
import type { ShotControls } from "./shot-controls.ts";
import { powerOf } from "./steps.ts";

/** Where on the table a pointer is, and how many millimetres a CSS pixel covers. */
export interface Surface {
  locate(event: PointerEvent): Point;
  pixel: number;
}

/** In CSS pixels: how near a finger must be to pick a ball up, and the pull that gives full power. */
const FINGER = 22;
const FULL_PULL = 200;
const LEAST_PULL = 0.06;

/**
 * The ball keeps its distance from the pointer, so that a finger need not hide it. A white that lies outside the D,
 * after a snooker, stays there until it has been dragged as far as the D.
 */
function carry({ hand }: ShotControls, index: number, ball: Point, start: Point, { locate }: Surface): Drag {
  return {
    move(event) {
      const { x, y } = locate(event);
      const to = { x: ball.x + x - start.x, y: ball.y + y - start.y };
      if (hand.carried.peek() === null && !hand.isWithinReach(ball, to)) return;
      hand.lift(index);
      hand.carryTo(to);
    },
    end: () => hand.drop(),
    cancel: () => hand.drop(),
  };
}

/** Letting go shoots, unless the cue has been pushed back to where it was. */
function drawBack(controls: ShotControls, start: Point, { locate, pixel }: Surface): Drag {
  const { angle, power } = controls.stroke.peek();
  const cancel = () => {
    controls.drawn.value = false;
    controls.set({ power });
  };
  return {
    move(event) {
      const { x, y } = locate(event);
      const pull = ((start.x - x) * cos(angle) + (start.y - y) * sin(angle)) / pixel / FULL_PULL;
      controls.drawn.value = pull > LEAST_PULL;
      controls.set({ power: powerOf(pull) });
    },
    end: () => (controls.drawn.peek() ? controls.shoot() : cancel()),
    cancel,
  };
}

/** A finger turns the cue from wherever it lands, so it never hides the target, and is finer further out. */
function swing(controls: ShotControls, start: Point, { locate }: Surface): Drag {
  const offset = controls.stroke.peek().angle - controls.bearing(start);
  return { move: (event) => controls.set({ angle: offset + controls.bearing(locate(event)) }) };
}

function isOnCue(controls: ShotControls, { x, y }: Point, pixel: number): boolean {
  const white = whiteOf(controls.hand.balls.peek());
  const { angle } = controls.stroke.peek();
  const behind = (white.x - x) * cos(angle) + (white.y - y) * sin(angle);
  return behind > 0 && Math.abs((white.x - x) * sin(angle) - (white.y - y) * cos(angle)) < 14 * pixel;
}

/** The balls that a press may have been meant for, the nearest first. */
function ballsUnder({ hand, source }: ShotControls, press: PointerEvent, { locate, pixel }: Surface): Ball[] {
  const at = locate(press);
  const reach = Math.max(
    physicsOf(source.view.peek().variant).objectBall.radius,
    press.pointerType === "mouse" ? 0 : FINGER * pixel,
  );
  return hand.balls
    .peek()
    .filter((ball) => distance(ball, at) < reach)
    .sort((a, b) => distance(a, at) - distance(b, at));
}

/** The index of the pocket that a press was meant for, while one is to be called. Otherwise −1. */
function pocketUnder(controls: ShotControls, at: Point, pixel: number): number {
  if (controls.called.peek() === undefined) return -1;
  const { pockets } = physicsOf(controls.source.view.peek().variant).table;
  return pockets.findIndex((pocket) => distance(pocket, at) < Math.max(pocket.radius, FINGER * pixel));
}

function dragFrom(controls: ShotControls, press: PointerEvent, surface: Surface): Drag {
  const start = surface.locate(press);
  const byMouse = press.pointerType === "mouse";
  const ball = ballsUnder(controls, press, surface).find((one) => controls.hand.mayLift(one));
  if (ball) return carry(controls, controls.hand.balls.peek().indexOf(ball), ball, start, surface);
  if (!byMouse) return swing(controls, start, surface);
  if (isOnCue(controls, start, surface.pixel)) return drawBack(controls, start, surface);
  return { move: (event) => controls.set({ angle: controls.bearing(surface.locate(event)) }) };
}

/**
 * A tap puts down a ball that was picked up by key or button, or closes the spin panel, or on the white opens it.
 * On a pocket, it calls that for the 8. Otherwise it aims at the place tapped.
 */
export function pressTable(controls: ShotControls, press: PointerEvent, surface: Surface): void {
  if (!controls.active.peek()) return;
  const { hand } = controls;
  const wasSpinning = controls.spinning.peek();
  controls.spinning.value = false;
  controls.news.value = null;
  if (hand.carried.peek() !== null) {
    const move = (event: PointerEvent) => hand.carryTo(surface.locate(event));
    move(press);
    follow(press, { move, end: () => hand.drop() });
    return;
  }
  function tap(): void {
    if (wasSpinning) return;
    const [nearest] = ballsUnder(controls, press, surface);
    const pocket = pocketUnder(controls, surface.locate(press), surface.pixel);
    if (pocket >= 0 && pocket !== controls.called.peek()) controls.declared.value = { pocket };
    else if (nearest && isWhite(nearest)) controls.spinning.value = true;
    else controls.set({ angle: controls.bearing(surface.locate(press)) });
  }
  const drag = dragFrom(controls, press, surface);
  follow(press, { ...drag, end: (tapped, event) => (tapped ? tap() : drag.end?.(false, event)) });
}

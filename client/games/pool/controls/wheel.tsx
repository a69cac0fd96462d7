import type { Ball } from "#games/pool/balls.ts";
import { DEGREE } from "#games/pool/physics/maths.ts";
import { formatNumber } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { follow, onArrows } from "./drag.ts";
import type { ShotControls } from "./shot-controls.ts";
import { stepAim } from "./steps.ts";

/** Thousandths of a degree for each pixel that the wheel is rolled. */
const GEARING = 16;

function describeAim(angle: number, ball: Ball | undefined): string {
  const degrees = formatNumber(angle / DEGREE);
  const { colour: target, number } = ball ?? {};
  if (number) return t`${degrees} degrees, at the ${number}`;
  if (target === "red") return t`${degrees} degrees, at red`;
  if (target === "yellow") return t`${degrees} degrees, at yellow`;
  return target === "black" ? t`${degrees} degrees, at black` : t`${degrees} degrees, at no ball`;
}

/** A thumbwheel for the last fraction of a degree. To the right, or down, is clockwise. */
export function Wheel({ controls }: { controls: ShotControls }) {
  const { angle } = controls.stroke.value;
  const { target } = controls.active.value ? controls.guide.value : {};
  const ball = controls.hand.balls.value[target ?? -1];

  function press(start: PointerEvent): void {
    const { left, top, width, height } = (start.currentTarget as HTMLElement).getBoundingClientRect();
    const along = ({ clientX, clientY }: PointerEvent) =>
      width > height ? clientX - left - width / 2 : clientY - top - height / 2;
    follow(start, {
      move: (event) => controls.set({ angle: angle - GEARING * (along(event) - along(start)) }),
      end: (tapped) => tapped && stepAim(controls, Math.sign(along(start)), true),
    });
  }

  return (
    <div
      class="pool-wheel"
      role="slider"
      tabIndex={0}
      title={t`Roll for fine aim`}
      aria-label={t`Aim`}
      data-label={t`Fine aim`}
      aria-disabled={!controls.active.value}
      aria-valuemin={0}
      aria-valuemax={360}
      aria-valuenow={angle / DEGREE}
      aria-valuetext={describeAim(angle, ball)}
      style={{ "--rolled": `${-angle / GEARING}px` }}
      onPointerDown={press}
      onKeyDown={onArrows((sign, fine) => stepAim(controls, sign, fine))}
    />
  );
}

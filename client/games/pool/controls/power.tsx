import { MOST_POWER } from "#games/pool/physics/cue.ts";
import { t } from "#i18n/macro.ts";
import { follow, onArrows } from "./drag.ts";
import type { ShotControls } from "./shot-controls.ts";
import { powerOf, pullOf, stepPower } from "./steps.ts";

/** A pull that ends nearer the top than this share, or further to one side than these pixels, does not shoot. */
const LEAST_PULL = 0.04;
const ASIDE = 90;
/** Nor does one that never goes this many pixels down, so a clumsy tap costs nothing. */
const LEAST_TRAVEL = 12;

/** Pull down and let go to shoot. A tap, or a push upwards, only sets the power. */
export function Power({ controls }: { controls: ShotControls }) {
  const { power } = controls.stroke.value;
  const { drawn, active } = controls;

  function press(start: PointerEvent): void {
    if (!active.peek() || controls.hand.carried.peek() !== null) return;
    const { top, height } = (start.currentTarget as HTMLElement).getBoundingClientRect();
    const pullAt = ({ clientY }: PointerEvent) => (clientY - top) / height;
    let pulled = false;
    function move(event: PointerEvent): void {
      pulled ||= event.clientY - start.clientY >= LEAST_TRAVEL;
      drawn.value = pulled && pullAt(event) >= LEAST_PULL && Math.abs(event.clientX - start.clientX) < ASIDE;
      controls.set({ power: powerOf(pullAt(event)) });
    }
    function cancel(): void {
      drawn.value = false;
      controls.set({ power });
    }
    follow(start, {
      move,
      cancel,
      end(tapped, event) {
        if (tapped) move(event);
        else if (drawn.peek()) controls.shoot();
        else if (pulled || pullAt(event) < LEAST_PULL) cancel();
      },
    });
  }

  return (
    <div
      class="pool-power"
      role="slider"
      tabIndex={0}
      title={t`Pull down and let go to shoot`}
      aria-label={t`Power`}
      aria-orientation="vertical"
      aria-disabled={!active.value}
      data-drawn={drawn.value}
      aria-valuemin={1}
      aria-valuemax={MOST_POWER}
      aria-valuenow={power}
      style={{ "--pull": pullOf(power) }}
      onPointerDown={press}
      onKeyDown={onArrows((sign, fine) => stepPower(controls, sign, fine))}
    >
      <i>{Math.round(100 * pullOf(power))}</i>
    </div>
  );
}

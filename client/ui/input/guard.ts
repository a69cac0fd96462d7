import { useEffect, useMemo, useState } from "preact/hooks";

/** A thumb that has been off the screen for longer than this is not in the middle of anything. */
const BUSY_MS = 1500;
/** The pause that shows that the new button has been seen. */
const PAUSE_MS = 600;
/** Someone who is still tapping after this long means it. */
const LONGEST_MS = 2500;

let touchedAt = Number.NEGATIVE_INFINITY;
const touched = () => {
  touchedAt = performance.now();
};
addEventListener("pointerdown", touched, true);
addEventListener("pointerup", touched, true);
addEventListener("pointermove", ({ buttons }) => buttons && touched(), true);

/**
 * Makes a button that has just appeared ignore a thumb that was already tapping, until the tapping pauses.
 * Spread the result on the button, or on an element around several: `<div {...useGuard()}>`.
 * It starts when the component mounts, and again whenever `meaning` changes, for a button that stays where it is and
 * now does something else. Meanwhile the element is `aria-disabled`. The keyboard is never held up.
 */
export function useGuard(meaning?: unknown) {
  const guard = useMemo(() => {
    const since = performance.now();
    return { since, holding: since - touchedAt < BUSY_MS };
  }, [meaning]);
  const [, setLifted] = useState<object>();

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function liftAfterPause(): void {
      const end = Math.min(Math.max(guard.since, touchedAt) + PAUSE_MS, guard.since + LONGEST_MS);
      guard.holding = performance.now() < end;
      if (guard.holding) timer = setTimeout(liftAfterPause, end - performance.now());
      else setLifted(guard);
    }
    if (guard.holding) liftAfterPause();
    return () => clearTimeout(timer);
  }, [guard]);

  return {
    "aria-disabled": guard.holding || undefined,
    onClickCapture(event: MouseEvent): void {
      const byKeyboard = event.detail === 0;
      if (!guard.holding || byKeyboard) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
  };
}

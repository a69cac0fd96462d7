import "./panel.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useGuard } from "../../../ui/input/guard.ts";
import { isElsewhere, isForGame } from "./use-keys.ts";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

interface Props {
  label: string;
  /** Whether only up and down move the focus, since a player may still be pressing left and right. */
  afterPlay?: boolean;
  children: ComponentChildren;
}

/** A message or menu over the game. Its first button has the focus, and the arrow keys move it. */
export function Panel({ label, afterPlay = false, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  const guard = useGuard();
  useLayoutEffect(() => {
    const choices = () => [...(panel.current?.querySelectorAll<HTMLElement>(".button") ?? [])];
    function onKey(event: KeyboardEvent): void {
      const step = STEPS[event.key];
      if (!step || !isForGame(event) || (afterPlay && /Left|Right/.test(event.key))) return;
      event.preventDefault();
      const all = choices();
      all.at((all.indexOf(document.activeElement as HTMLElement) + step) % all.length)?.focus();
    }
    if (!isElsewhere()) choices()[0]?.focus();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <section ref={panel} class="hopper-panel" aria-label={label} data-after-play={afterPlay} {...guard}>
      {children}
    </section>
  );
}

/** It has a guard of its own, since it may appear in a panel that is already there. */
export function Choice({
  main = false,
  onClick,
  children,
}: {
  main?: boolean;
  onClick(): void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class={main ? "button primary" : "button"} onClick={onClick} {...useGuard()}>
      {children}
    </button>
  );
}

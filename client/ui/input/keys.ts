// The keyboard during a game, on any layout.
import { useLayoutEffect, useRef } from "preact/hooks";

let otherScript = false;

/**
 * The letter from a to z, in lower case, that a key press stands for, or null. On a Latin layout it is the letter
 * typed. On another, such as Russian, it is the Latin letter that shares the key.
 */
export function latinLetter({ key, code }: Pick<KeyboardEvent, "key" | "code">): string | null {
  if (/^[a-z]$/i.test(key)) {
    otherScript = false;
    return key.toLowerCase();
  }
  // This is remembered because Greek and Hebrew have punctuation on some of the letters' keys.
  if (/^(?!\p{Script=Latin})[\p{L}\p{M}]{1,2}$/u.test(key)) otherScript = true;
  return (otherScript && /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase()) || null;
}

const FIELDS = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select";
const CONTROLS = "a, button, summary, input, [tabindex]";

/** What the pointer last pressed outside a dialog, unless Tab has been used since. */
let clicked: Element | null = null;

function noteFocus(event: PointerEvent | KeyboardEvent): void {
  const { target } = event;
  if (!(target instanceof Element) || target.closest("dialog")) return;
  if (!("key" in event)) clicked = target.closest(CONTROLS);
  else if (event.key === "Tab") clicked = null;
}

/**
 * Hands a game its key presses, for as long as the component is mounted. `onKey` calls `preventDefault` on those it
 * uses. It is not called in a dialog, with Ctrl, Alt or Meta, or in a text field other than one that matches `ownField`.
 *
 * `control` is the button, link or slider that the player has moved to by keyboard, which should keep Enter, Space or
 * its arrows. One that has the focus only because it was clicked is not given, and the game's keys do not reach it.
 */
export function useGameKeys(
  onKey: (event: KeyboardEvent, control: Element | null) => void,
  ownField?: string,
): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      const control = event.target instanceof Element ? event.target.closest<HTMLElement>(CONTROLS) : null;
      const typing = control?.matches(FIELDS);
      if (typing && !(ownField && control?.matches(ownField))) return;
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      const onlyClicked = control === clicked && !typing;
      latest.current(event, onlyClicked ? null : control);
      if (!onlyClicked || !control || !event.defaultPrevented) return;
      event.stopPropagation();
      control.blur();
    }
    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", noteFocus, early);
    addEventListener("keydown", noteFocus, early);
    addEventListener("keydown", hear, early);
    return () => listening.abort();
  }, []);
}

// Which key does what. Keys go by their place on the keyboard, so Shift does not change them.

import { preference } from "../../../ui/storage.ts";

/** Where two share a key, the earlier is tried first. */
export const ACTIONS = [
  "left",
  "right",
  "up",
  "down",
  "harder",
  "softer",
  "top",
  "screw",
  "leftSide",
  "rightSide",
  "raise",
  "lower",
  "shoot",
  "next",
  "reset",
  "replay",
  "inD",
  "red",
  "yellow",
  "rerack",
  "pick",
  "retake",
  "declare",
  "pass",
  "hint",
] as const;

export type Action = (typeof ACTIONS)[number];
export type Keys = Partial<Record<Action, string>>;

const SHARED: Keys = {
  next: "Enter",
  reset: "Escape",
  red: "KeyR",
  yellow: "KeyY",
  rerack: "KeyR",
  pick: "KeyP",
  retake: "KeyT",
  declare: "KeyC",
  pass: "KeyB",
  hint: "KeyI",
};

export const PRESETS = {
  modern: {
    ...SHARED,
    ...{
      left: "ArrowLeft",
      right: "ArrowRight",
      up: "ArrowUp",
      down: "ArrowDown",
      harder: "Equal",
      softer: "Minus",
    },
    ...{ top: "KeyW", screw: "KeyS", leftSide: "KeyA", rightSide: "KeyD", raise: "KeyE", lower: "KeyQ" },
    ...{ shoot: "Space", replay: "KeyV", inD: "KeyH" },
  },
  /** Where those keys were on a BBC Micro. The four directions move the tip once Enter has been pressed. */
  classic: {
    ...SHARED,
    ...{ left: "KeyZ", right: "KeyX", up: "Quote", down: "Slash", harder: "KeyW", softer: "KeyQ" },
    ...{ raise: "Semicolon", lower: "Period", replay: "End", inD: "KeyD" },
  },
} satisfies Record<string, Keys>;

export const keys = preference<Keys>("pool-keys", PRESETS.modern);

export const actionsOf = (code: string): Action[] => ACTIONS.filter((action) => keys.peek()[action] === code);

/** Whatever had the key before loses it. */
export function bind(action: Action, code: string): void {
  const others = Object.entries(keys.peek()).filter(([, bound]) => bound !== code);
  keys.value = { ...Object.fromEntries(others), [action]: code };
}

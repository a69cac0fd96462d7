import { useLayoutEffect } from "preact/hooks";
import type { Facing } from "#games/hopper/engine/scene.ts";
import { latinLetter } from "../../../ui/input/keys.ts";
import { saveScreenshot } from "../draw/screenshot.ts";
import type { LiveRun } from "./live-run.ts";

const DIRECTIONS: Record<string, Facing> = { ArrowLeft: -1, Numpad4: -1, ArrowRight: 1, Numpad6: 1 };

/** Whether the player is in a dialog or a field, where keys are not for the game. */
export const isElsewhere = (): boolean =>
  document.querySelector("dialog[open], :is(input:not([type=range]), textarea, select):focus") !== null;

export const isForGame = (event: KeyboardEvent): boolean =>
  !(event.ctrlKey || event.metaKey || event.altKey || isElsewhere());

/** The keyboard, and everything else that should pause the game. */
export function useKeys(run: LiveRun): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;

    function onKeyDown(event: KeyboardEvent): void {
      if (!isForGame(event)) return;
      const [mode, key, direction] = [
        run.mode.peek(),
        latinLetter(event) ?? event.key,
        DIRECTIONS[event.code],
      ];
      if (direction) run.steering.set(event.code, direction, event.timeStamp);
      if (direction && mode === "playing") event.preventDefault();
      if (event.repeat) return;
      if (key === "s") saveScreenshot(run.renderer.canvas);
      else if (mode === "playing" && key === "Escape") run.pause();
      else if (mode === "paused" && (key === "n" || key === "Escape")) run.resume();
      else if (mode === "paused" && key === "y") run.quit();
    }

    const leave = () => {
      run.steering.releaseAll();
      run.pause();
    };
    addEventListener("keydown", onKeyDown, { signal });
    addEventListener("keyup", ({ code, timeStamp }) => run.steering.set(code, 0, timeStamp), { signal });
    addEventListener("blur", leave, { signal });
    addEventListener("pagehide", leave, { signal });
    document.addEventListener("visibilitychange", leave, { signal });
    // In full screen the browser keeps Escape for itself.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? leave(), { signal });
    return () => {
      listening.abort();
      run.flush();
    };
  }, []);
}

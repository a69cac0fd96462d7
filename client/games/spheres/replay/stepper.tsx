import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Progress } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import { ReplayPlayer } from "../../../table/replay/player.tsx";
import { announce } from "../../../ui/messages.tsx";
import { type Played, sound } from "../played.ts";
import { type Step, stepLabels } from "./steps.ts";

const HOLD_MS = 800;

interface Props<T extends Progress> {
  first: T;
  /** The end, which may differ from the last step's by a resignation. */
  last?: T;
  steps: Step<T>[];
  children(view: T, shown: { played: Played | null; marked: number; notes: string[] }): ComponentChildren;
}

/** Plays through a run of moves, with their sounds and captions. */
export function Stepper<T extends Progress>({ first, last, steps, children }: Props<T>) {
  const [at, setAt] = useState(0);
  const step = steps[at - 1];

  function seek(to: number): void {
    const reached = steps[to - 1];
    if (reached) announce(reached.said);
    if (reached?.played && to === at + 1) sound(reached.played);
    setAt(to);
  }

  const notes = [step?.said ?? t`Press play, or step through the game a move at a time.`];
  const view = (at === steps.length && last) || (step?.after ?? first);
  return (
    <ReplayPlayer at={at} last={steps.length} onSeek={seek} pace={{ holdMs: HOLD_MS, labels: stepLabels() }}>
      {children(view, { played: step?.played ?? null, marked: 1, notes })}
    </ReplayPlayer>
  );
}

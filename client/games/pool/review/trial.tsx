// "Try it": one shot from a position of the review, as often as the player likes.
import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isOn, isWhite } from "#games/pool/balls.ts";
import type { Move, View } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";
import type { Taken } from "../coach/coach.ts";
import { marksOf } from "../coach/marks.ts";
import { useShotControls } from "../controls/shot-controls.ts";
import { Scene } from "../play/scene.tsx";
import type { Shot, WholeRules } from "../rules.ts";
import type { SimulatedShot } from "../shot/playback.ts";
import { describeFoul } from "../text.ts";

interface Props {
  rules: WholeRules;
  shot: Taken;
  better: Shot | undefined;
  names: string[];
}

/** An attempt's clock and score are left behind. */
function startOf(view: View): View {
  if (view.mode === "match") return view;
  const { balls, racks, inHand, variant, turn, call, colours, frames } = view;
  return { mode: "practice", over: false, balls, racks, inHand, variant, turn, call, colours, frames };
}

function describeResult(
  rules: WholeRules,
  { view, trajectory: { potted } }: SimulatedShot,
  after: View,
): string {
  if (after.mode === "match" && after.foul) return describeFoul(after.foul, after.variant);
  if (potted.some(isWhite)) return t`The white went in-off.`;
  const counts = potted.some((ball) => view.variant === "nine-ball" || isOn(ball, rules.allowedFirst(view)));
  return counts ? t`Potted.` : t`No pot this time.`;
}

export function Trial({ rules, shot, better, names }: Props) {
  const start = useMemo(() => startOf(shot.view), []);
  const view = useMemo(() => signal(start), []);
  const tried = useMemo(() => signal<Move | null>(null), []);
  const controls = useShotControls(() => ({
    rules,
    view,
    names: signal(names),
    mayMove: computed(() => tried.value === null),
    help: signal({ used: true }),
    send(move) {
      if (move.type === "hint" || move.type === "undo") return;
      const next = rules.nextView(view.peek(), move, 0, "");
      if (!next.ok) return;
      if (move.type !== "arrange") tried.value = move;
      view.value = next.value;
    },
    now: () => 0,
  }));
  const { playback, note } = controls;
  const [move, isRolling] = [tried.value, playback.rolling.value !== null];

  function begin(from: Shot): void {
    view.value = start;
    tried.value = controls.news.value = null;
    controls.setUp(from);
    note.value = { marks: better && marksOf(rules, { view: start, move: better }, "advised") };
  }
  useLayoutEffect(() => begin(shot.move), []);
  useLayoutEffect(() => {
    if (!move || isRolling) return;
    const last = move.type === "shot" ? playback.last.peek() : null;
    note.value = {
      ...(last && { text: describeResult(rules, last, view.peek()) }),
      action: { label: t`Try again`, run: () => begin(move.type === "shot" ? move : shot.move) },
    };
  }, [move, isRolling]);

  return <Scene controls={controls} seated />;
}

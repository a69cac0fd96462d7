import { batch, signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { Move, Options, State } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";
import type { ReplayProps } from "../../../table/game.ts";
import { namesInReplay } from "../../../table/replay/names.ts";
import { ReplayPlayer } from "../../../table/replay/player.tsx";
import { announce } from "../../../ui/messages.tsx";
import { isStandIn, standInName } from "../../stand-ins.ts";
import { useShotControls } from "../controls/shot-controls.ts";
import { Scene } from "../play/scene.tsx";
import { clearedAt } from "../play/source.ts";
import type { WholeRules } from "../rules.ts";
import { runningTime } from "../shot/animation.ts";
import { WIND_UP } from "../shot/playback.ts";
import { describeDecision } from "../text.ts";

/** Seconds that the balls lie still between shots, and that a nomination or a re-rack is left to be read. */
const PAUSE = 0.4;
const READING = 1.2;

export default function ReplayScreen({ replay, rules, snapshots }: ReplayProps<Move, Options, WholeRules>) {
  const states = snapshots.map(({ state }) => state);
  // In a match every call has a step. Alone there are no calls, so whatever is done between shots has none.
  const hasMoves = replay.moves.some((entry) => "move" in entry);
  const steps = replay.moves.flatMap((entry, i) => {
    const [before, after] = [states[i], states[i + 1]];
    const move = "move" in entry ? entry.move : null;
    const isStep = before?.view.mode === "match" ? before.view !== after?.view : move?.type === "shot";
    return before && isStep && hasMoves ? [{ move, before }] : [];
  });
  const stateAfter = (count: number) => steps[count]?.before ?? (states.at(-1) as State);
  const namesIn = ({ seats }: State) =>
    namesInReplay(replay).map((name, seat) => (isStandIn(seats[seat]) ? standInName(name) : name));

  const [at, setAt] = useState(0);
  const view = useMemo(() => signal(stateAfter(0).view), []);
  const names = useMemo(() => signal(namesIn(stateAfter(0))), []);
  const controls = useShotControls(() => ({
    rules,
    view,
    names,
    mayMove: signal(false),
    help: signal(undefined),
    send() {},
    now: () => Math.min(clearedAt(view.value), view.value.mode === "speed" ? view.value.restsAt : 0),
  }));
  const { playback } = controls;

  function seek(to: number): void {
    const { move, before } = steps[to - 1] ?? { move: null, before: stateAfter(0) };
    const shot = move?.type === "shot" ? playback.simulate(before.view, move) : null;
    const said = move && describeDecision(before.view, move, namesIn(before));
    if (said) announce(said);
    batch(() => {
      playback.stop();
      view.value = stateAfter(to).view;
      names.value = namesIn(before);
      playback.last.value = shot;
      if (shot && to === at + 1) playback.show(shot, "watched", () => controls.report(shot));
    });
    setAt(to);
  }

  const shown = playback.last.value;
  const rolling = shown ? WIND_UP.watched + runningTime(shown.trajectory) : 0;
  const holdMs = 1000 * (rolling + (steps[at]?.move?.type === "shot" && shown ? PAUSE : READING));
  const labels = { slider: t`shot`, previous: t`Previous shot`, next: t`Next shot` };
  return (
    <ReplayPlayer at={at} last={steps.length} onSeek={seek} pace={{ holdMs, labels }}>
      <Scene controls={controls} seated={false} />
    </ReplayPlayer>
  );
}

import { useState } from "preact/hooks";
import type { Move, Options } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import type { ReplayProps } from "../../../table/game.ts";
import { ReplayPlayer } from "../../../table/replay/player.tsx";
import { namesInReplay } from "../../../table/seats.ts";
import { announce } from "../../../ui/messages.tsx";
import { isStandIn } from "../../stand-ins.ts";
import { Scene } from "../draw/scene.tsx";
import { isFlip, type Played, sound, toPlayed } from "../played.ts";
import type { SpheresRules } from "../rules.ts";
import { colourName, describeMove } from "../text.ts";

const HOLD_MS = 800;

const describe = (played: Played | null) =>
  played ? describeMove(played, colourName(played.seat)) : t`The rotation was flipped.`;

export default function ReplayScreen({
  replay,
  rules: { game },
  snapshots,
}: ReplayProps<Move, Options, SpheresRules>) {
  const [at, setAt] = useState(0);
  const steps = replay.moves.flatMap((entry, i) => {
    const before = snapshots[i]?.state;
    if (!before || !("move" in entry)) return [];
    const played = toPlayed({ ...entry, detail: game.detail(before, entry.seat, entry.move) });
    return played || isFlip(entry) ? [{ played, after: i + 1 }] : [];
  });
  const step = steps[at - 1];
  const state = snapshots.at(at === steps.length ? -1 : (step?.after ?? 0))?.state;
  if (!state) return null;

  function seek(to: number): void {
    const reached = steps[to - 1];
    if (reached) announce(describe(reached.played));
    if (reached?.played && to === at + 1) sound(reached.played);
    setAt(to);
  }

  const labels = { slider: t`move`, previous: t`Previous move`, next: t`Next move` };
  return (
    <ReplayPlayer at={at} last={steps.length} onSeek={seek} pace={{ holdMs: HOLD_MS, labels }}>
      <Scene
        view={state}
        names={namesInReplay(replay)}
        you={[]}
        standIns={state.seats.map(isStandIn)}
        places={game.outcome(state)?.places}
        played={step?.played ?? null}
        note={step ? describe(step.played) : t`Press play, or step through the game a move at a time.`}
      />
    </ReplayPlayer>
  );
}

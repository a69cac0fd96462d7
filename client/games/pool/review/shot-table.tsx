import "../controls/controls.css";
import "./review.css";
import { useComputed, useSignal } from "@preact/signals";
import { Lightbulb, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import type { Taken } from "../coach/coach.ts";
import { marksOf } from "../coach/marks.ts";
import { Tool } from "../controls/tool.tsx";
import type { Camera } from "../draw/camera.ts";
import type { Picture } from "../draw/picture.ts";
import { TableCanvas } from "../draw/table-canvas.tsx";
import type { PoolRules, Shot } from "../rules.ts";
import { loadCommentary } from "../shot/later.ts";
import { Playback } from "../shot/playback.ts";

interface Props {
  rules: PoolRules;
  shot: Taken;
  better: Shot | undefined;
  /** Any more buttons. */
  children: ComponentChildren;
}

/** The table before a shot, with that shot and the coach's drawn on it. Either can be played. */
export function ShotTable({ rules, shot, better, children }: Props) {
  const { view, move } = shot;
  const playback = useMemo(() => new Playback(rules), []);
  const camera = useSignal<Camera | null>(null);
  const still = useSignal<Picture>({ balls: [] });
  const picture = useComputed(() => playback.picture.value ?? still.value);

  useLayoutEffect(() => {
    void loadCommentary();
    return () => playback.stop();
  }, [shot]);
  useLayoutEffect(() => {
    const played = marksOf(rules, shot, "played");
    const advised = better && marksOf(rules, { view, move: better }, "advised");
    still.value = {
      balls: playback.simulate(view, move)?.trajectory.balls ?? view.balls,
      called: move.pocket,
      marks(pen, hair) {
        played?.(pen, hair);
        advised?.(pen, hair);
      },
    };
  }, [shot, better]);

  const show = (stroke: Shot) => () => {
    const simulated = playback.simulate(view, stroke);
    if (simulated) playback.show(simulated, "replay");
  };
  return (
    <div class="pool pool-review">
      <TableCanvas
        variant={view.variant}
        picture={picture}
        camera={camera}
        label={t`The table before the shot`}
        onPress={() => playback.skip()}
      />
      <div class="pool-tools">
        <Tool
          label={t`Watch the shot as played`}
          caption={t`Played`}
          Icon={Play}
          run={show(move)}
          look="played"
        />
        <Tool
          label={t`Watch the better shot`}
          caption={t`Better`}
          Icon={Lightbulb}
          run={better && show(better)}
          look="advised"
        />
        {children}
      </div>
    </div>
  );
}

import "./scene.css";
import "./heading.css";
import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { countOf } from "#games/pool/balls.ts";
import type { View } from "#games/pool/state.ts";
import { plural, t } from "#i18n/macro.ts";
import { deferred } from "../../../ui/deferred.tsx";
import type { ShotControls } from "../controls/shot-controls.ts";
import type { Camera } from "../draw/camera.ts";
import { type Gestures, TableCanvas } from "../draw/table-canvas.tsx";
import { numbersOf } from "../numbered-text.ts";
import { Flash } from "./flash.tsx";
import { Scoreboard } from "./scoreboard.tsx";

interface Props {
  controls: ShotControls;
  /** Whether the viewer has a cue at all. */
  seated: boolean;
  /** Skips more than the shot that is rolling. */
  onSkip?: (() => void) | undefined;
}

const SoloHeading = deferred(() => import("./solo-heading.tsx"), { quiet: true });
/** Someone who follows a link sees the table and types a name while these arrive. */
const CueControls = deferred(() => import("./cue-controls.tsx"));
CueControls.preload();

function describeTable({ balls, variant }: View): string {
  const numbers = numbersOf(balls).join(", ");
  if (variant) return t`Pool table with these balls: ${numbers}`;
  const [reds, yellows] = [countOf(balls, "red"), countOf(balls, "yellow")];
  return countOf(balls, "black") > 0
    ? t`Pool table with ${plural(reds, { one: "# red", other: "# reds" })}, ${plural(yellows, { one: "# yellow", other: "# yellows" })} and the black`
    : t`Pool table with ${plural(reds, { one: "# red", other: "# reds" })}, ${plural(yellows, { one: "# yellow", other: "# yellows" })} and no black`;
}

/** The whole screen. A session and a replay both show this. */
export function Scene({ controls, seated, onSkip }: Props) {
  const { playback } = controls;
  const camera = useSignal<Camera | null>(null);
  const gestures = useRef<Gestures>({});
  const picture = useComputed(() => playback.picture.value ?? controls.picture.value);
  const view = controls.shown.value;
  const playing = seated && !view.over;
  useLayoutEffect(() => () => playback.stop(), []);

  return (
    <div class="pool" data-playing={playing}>
      <TableCanvas
        variant={view.variant}
        picture={picture}
        camera={camera}
        label={describeTable(view)}
        onPress={(event, surface) => gestures.current.onPress?.(event, surface)}
        onWheel={(event) => gestures.current.onWheel?.(event)}
      />
      <div class="pool-heading">
        {view.mode === "match" ? (
          <Scoreboard match={view} names={controls.source.names.value} />
        ) : (
          <SoloHeading controls={controls} playing={playing} />
        )}
      </div>
      <Flash news={controls.news} />
      <CueControls
        {...{ controls, playing, gestures }}
        upright={camera.value?.upright ?? false}
        onSkip={onSkip ?? (() => playback.skip())}
      />
    </div>
  );
}

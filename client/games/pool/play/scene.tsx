import "./scene.css";
import "./heading.css";
import "../controls/controls.css";
import { useComputed, useSignal } from "@preact/signals";
import { Crosshair, FastForward, History, Move } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { countOf } from "#games/pool/position.ts";
import type { View } from "#games/pool/state.ts";
import { plural, t } from "#i18n/macro.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { learnKeyLabel } from "../../../ui/key-label.ts";
import { useGameKeys } from "../../../ui/keys.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import { commandsFor, obey } from "../controls/commands.ts";
import { pressTable } from "../controls/gestures.ts";
import { keysOpen } from "../controls/keys.ts";
import { Power } from "../controls/power.tsx";
import { RerackQuestion } from "../controls/rerack-question.tsx";
import type { ShotControls } from "../controls/shot-controls.ts";
import { SpinButton, SpinPanel } from "../controls/spin.tsx";
import { stepAim } from "../controls/steps.ts";
import { Tool } from "../controls/tool.tsx";
import { Wheel } from "../controls/wheel.tsx";
import type { Camera } from "../draw/camera.ts";
import { TableCanvas } from "../draw/table-canvas.tsx";
import { Flash } from "./flash.tsx";
import { Offers } from "./offers.tsx";
import { Scoreboard } from "./scoreboard.tsx";

interface Props {
  controls: ShotControls;
  /** Whether the viewer has a cue at all. */
  seated: boolean;
  /** Skips more than the shot that is rolling. */
  onSkip?: (() => void) | undefined;
}

const KeysForm = deferred(() => import("../controls/keys-form.tsx"));
const SoloHeading = deferred(() => import("./solo-heading.tsx"), { quiet: true });

function closeKeys(): void {
  keysOpen.value = false;
}

function describeTable({ balls }: View): string {
  const [reds, yellows] = [countOf(balls, "red"), countOf(balls, "yellow")];
  return countOf(balls, "black") > 0
    ? t`Pool table with ${plural(reds, { one: "# red", other: "# reds" })}, ${plural(yellows, { one: "# yellow", other: "# yellows" })} and the black`
    : t`Pool table with ${plural(reds, { one: "# red", other: "# reds" })}, ${plural(yellows, { one: "# yellow", other: "# yellows" })} and no black`;
}

/** The whole screen. A session and a replay both show this. */
export function Scene({ controls, seated, onSkip }: Props) {
  const { playback } = controls;
  const camera = useSignal<Camera | null>(null);
  const picture = useComputed(() => playback.picture.value ?? controls.picture.value);
  const rolling = playback.rolling.value;
  const view = controls.shown.value;
  const playing = seated && !view.over;
  const upright = camera.value?.upright ?? false;
  const commands = commandsFor(controls, upright, onSkip ?? (() => playback.skip()));

  useGameKeys((event, control) => {
    learnKeyLabel(event);
    obey(event, control, commands, playing);
  });
  useLayoutEffect(() => () => playback.stop(), []);

  return (
    <div class="pool">
      <TableCanvas
        picture={picture}
        camera={camera}
        label={describeTable(view)}
        onPress={(event, surface) => pressTable(controls, event, surface)}
        onWheel={({ deltaY }) => stepAim(controls, Math.sign(deltaY), true)}
      />
      <div class="pool-heading">
        {view.mode === "match" ? (
          <Scoreboard match={view} names={controls.source.names.value} />
        ) : (
          <SoloHeading controls={controls} commands={playing ? commands : null} />
        )}
      </div>
      <Flash news={controls.news} />
      <Offers controls={controls} commands={commands} />
      {playing && (
        <div class="pool-stroke">
          <SpinButton controls={controls} />
          <Power controls={controls} />
          <Tool label={t`Shoot`} caption={t`Shoot`} Icon={Crosshair} run={commands.shoot} look="primary" />
        </div>
      )}
      {controls.spinning.value && controls.active.value && (
        <SpinPanel controls={controls} upright={upright} />
      )}
      {controls.askingRerack.value && commands.rerack && <RerackQuestion controls={controls} />}
      <div class="pool-tools">
        {rolling && commands.reset ? (
          <Tool label={t`Skip`} caption={t`Skip`} Icon={FastForward} run={commands.reset} look="primary" />
        ) : (
          <Tool
            label={t`Action replay`}
            caption={playing ? t({ message: "Replay", context: "show the last shot again" }) : undefined}
            Icon={History}
            run={!rolling && commands.replay}
          />
        )}
        {playing && <Wheel controls={controls} />}
        {playing && <Tool label={t`Cue ball in the D`} caption={t`The D`} Icon={Move} run={commands.inD} />}
      </div>
      {keysOpen.value && (
        <Sheet title={t`Keys`} onClose={closeKeys}>
          <KeysForm />
        </Sheet>
      )}
    </div>
  );
}

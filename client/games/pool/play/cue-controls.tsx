import "../controls/controls.css";
import { Crosshair, FastForward, History, Lightbulb, Move, Undo2 } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { learnKeyLabel } from "../../../ui/input/key-label.ts";
import { useGameKeys } from "../../../ui/input/keys.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import { commandsFor, obey } from "../controls/commands.ts";
import { pressTable } from "../controls/gestures.ts";
import { Power } from "../controls/power.tsx";
import { Asking } from "../controls/question.tsx";
import type { ShotControls } from "../controls/shot-controls.ts";
import { SpinButton, SpinPanel } from "../controls/spin.tsx";
import { stepAim } from "../controls/steps.ts";
import { Tool } from "../controls/tool.tsx";
import { Wheel } from "../controls/wheel.tsx";
import type { Gestures } from "../draw/table-canvas.tsx";
import { keysOpen } from "./keys-menu.ts";
import { Offers } from "./offers.tsx";

interface Props {
  controls: ShotControls;
  /** Whether the viewer has a cue, and the game goes on. */
  playing: boolean;
  upright: boolean;
  onSkip(): void;
  /** Filled in with what a press on the table does. */
  gestures: { current: Gestures };
}

const KeysForm = deferred(() => import("../controls/keys-form.tsx"));
const Hint = deferred(() => import("../coach/hint.tsx"), { quiet: true });

function closeKeys(): void {
  keysOpen.value = false;
}

/** Every button, bar, key and gesture of the scene. */
export default function CueControls({ controls, playing, upright, onSkip, gestures }: Props) {
  const rolling = controls.playback.rolling.value;
  const view = controls.shown.value;
  const question = controls.asking.value;
  const help = playing ? controls.source.help.value : undefined;
  const commands = commandsFor(controls, upright, onSkip);

  useGameKeys((event, control) => {
    learnKeyLabel(event);
    obey(event, control, commands, playing);
  });
  useLayoutEffect(() => {
    gestures.current = {
      onPress: (event, surface) => pressTable(controls, event, surface),
      onWheel: ({ deltaY }) => stepAim(controls, Math.sign(deltaY), true),
    };
  }, []);

  return (
    <>
      <Offers controls={controls} commands={commands} />
      {playing && (
        <div class="pool-stroke">
          {help?.mayUndo !== undefined && (
            <Tool label={t`Undo`} caption={t`Undo`} Icon={Undo2} run={commands.retake} />
          )}
          <SpinButton controls={controls} />
          <Power controls={controls} />
          <Tool label={t`Shoot`} caption={t`Shoot`} Icon={Crosshair} run={commands.shoot} look="primary" />
        </div>
      )}
      {controls.spinning.value && controls.active.value && (
        <SpinPanel controls={controls} upright={upright} />
      )}
      {question && controls.active.value && <Asking controls={controls} question={question} />}
      {help && controls.hinting.value && controls.active.value && <Hint controls={controls} />}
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
        {playing && (
          <Tool
            label={view.variant ? t`Place the cue ball` : t`Cue ball in the D`}
            caption={view.variant ? t({ message: "Place", context: "put the cue ball down" }) : t`The D`}
            Icon={Move}
            run={commands.inD}
          />
        )}
        {help && <Tool label={t`Hint`} caption={t`Hint`} Icon={Lightbulb} run={commands.hint} />}
      </div>
      {keysOpen.value && (
        <Sheet title={t`Keys`} onClose={closeKeys}>
          <KeysForm />
        </Sheet>
      )}
    </>
  );
}

import { Snail, Triangle, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "#i18n/macro.ts";
import { useGuard } from "../../../ui/guard.ts";
import type { Commands } from "../controls/commands.ts";
import { hasShot, type ShotControls } from "../controls/shot-controls.ts";
import { whyRaised } from "../controls/spin.tsx";

function Offer({ run, children }: { run: Commands["red"]; children: ComponentChildren }) {
  const guard = useGuard(Boolean(run));
  return run ? (
    <button type="button" class="button" {...guard} onClick={() => run(false)}>
      {children}
    </button>
  ) : null;
}

function hint(controls: ShotControls): string | null {
  if (controls.playback.rolling.value?.showing === "replay") return t`Action replay`;
  if (!controls.active.value || controls.spinning.value) return null;
  if (controls.drawn.value) return t`Let go to shoot, or push back to cancel`;
  if (controls.hand.carried.value !== null) return t`Move the ball, and put it down`;
  if (!hasShot.value) return whyRaised(controls) ?? t`Aim, pull the bar down, let go`;
  const { inHand, call } = controls.source.view.value;
  if (!inHand || controls.hand.from.value) return whyRaised(controls);
  return (
    whyRaised(controls) ??
    (call === "free-shot-s" ? t`Play from here, or drag the white to the D` : t`Drag the white within the D`)
  );
}

/** What floats over the table's rails: a word of help, and any choice that there is to make. */
export function Offers({ controls, commands }: { controls: ShotControls; commands: Commands }) {
  const { playback, source } = controls;
  const { hand } = controls;
  const note = hint(controls);
  const { mode, call } = source.view.value;
  const mayPutBack = controls.active.value && call === "free-shot-s" && hand.from.value !== undefined;
  return (
    <>
      {note && <p class="pool-hint">{note}</p>}
      <div class="pool-offers" data-nominating={Boolean(commands.red)}>
        {playback.rolling.value?.showing === "replay" && (
          <button
            type="button"
            class="button"
            aria-pressed={playback.slow.value}
            onClick={() => playback.replay()}
          >
            <Snail /> {t`Slow motion`}
          </button>
        )}
        <Offer run={commands.red}>
          <i data-ball="red" /> {t`Reds`}
        </Offer>
        <Offer run={commands.yellow}>
          <i data-ball="yellow" /> {t`Yellows`}
        </Offer>
        <Offer run={mode === "match" && commands.rerack}>
          <Triangle /> {t`Re-rack and break`}
        </Offer>
        <Offer run={mayPutBack && (() => hand.putBack())}>
          <Undo2 /> {t`Put the white back`}
        </Offer>
      </div>
    </>
  );
}

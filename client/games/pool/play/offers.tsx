import { Snail, Triangle, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "#i18n/macro.ts";
import { useGuard } from "../../../ui/input/guard.ts";
import type { Commands } from "../controls/commands.ts";
import { PocketChoice } from "../controls/pocket-choice.tsx";
import { hasShot, type ShotControls } from "../controls/shot-controls.ts";
import { whyRaised } from "../controls/spin.tsx";

interface OfferProps {
  run: Commands["red"];
  pressed?: boolean;
  children: ComponentChildren;
}

function Offer({ run, pressed, children }: OfferProps) {
  const guard = useGuard(Boolean(run));
  return run ? (
    <button type="button" class="button" aria-pressed={pressed} {...guard} onClick={() => run(false)}>
      {children}
    </button>
  ) : null;
}

function hint(controls: ShotControls): string | null {
  if (controls.playback.rolling.value?.showing === "replay") return t`Action replay`;
  if (controls.playback.rolling.value || controls.spinning.value) return null;
  const isAsking = controls.hinting.value && controls.source.help.value !== undefined;
  const said = controls.note.value?.text ?? (isAsking ? t`The coach is thinking.` : null);
  if (!controls.active.value) return said;
  if (controls.drawn.value) return t`Let go to shoot, or push back to cancel`;
  if (controls.hand.carried.value !== null) return t`Move the ball, and put it down`;
  if (said) return said;
  if (controls.called.value === null) return t`Tap a pocket to call the 8`;
  if (!hasShot.value) return whyRaised(controls) ?? t`Aim, pull the bar down, let go`;
  const view = controls.source.view.value;
  const { inHand, call } = view;
  if (!inHand || controls.hand.from.value) return whyRaised(controls);
  const zone = controls.source.rules.zoneOf(view);
  if (zone !== "d")
    return zone === "kitchen" ? t`Drag the white behind the line` : t`Drag the white anywhere`;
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
  const action = playback.rolling.value ? undefined : controls.note.value?.action;
  const mayPutBack = controls.active.value && call === "free-shot-s" && hand.from.value !== undefined;
  return (
    <>
      {note && <p class="pool-hint">{note}</p>}
      {controls.called.value !== undefined && commands.declare && <PocketChoice controls={controls} />}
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
        <Offer run={commands.pass}>{t`Hand it back`}</Offer>
        <Offer
          run={call === "may-push-out" && commands.declare}
          pressed={Boolean(controls.declared.value.pushOut)}
        >
          {t`Push out`}
        </Offer>
        <Offer run={action?.run}>{action?.label}</Offer>
        <Offer run={mayPutBack && (() => hand.putBack())}>
          <Undo2 /> {t`Put the white back`}
        </Offer>
      </div>
    </>
  );
}

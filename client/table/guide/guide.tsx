import "./guide.css";
import { ArrowRight, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../net/use-load.ts";
import { useGuard } from "../../ui/input/guard.ts";
import { Pending } from "../../ui/states.tsx";
import { Frame } from "../frame.tsx";
import { isShowing } from "../status.ts";
import type { GuideStep } from "./step.ts";

interface Props {
  game: string;
  steps: GuideStep[];
  /** Where finishing or skipping leads, and the words for going there at the end. */
  exit: { href: string; label: string };
}

/** Any game's guided first game. A step that goes wrong can be tried again, or passed over. */
export function Guide({ game, steps, exit }: Props) {
  const [{ at, tries }, setPlace] = useState({ at: 0, tries: 0 });
  const [step, number, count] = [steps[at], at + 1, steps.length];
  const key = `${at} ${tries}`;
  const load = useLoad(
    key,
    async () => step?.open(),
    (opened) => opened?.close(),
  );
  const session = load.value;
  const isSettled = session && !isShowing(session) && session.pending.value.length === 0;
  const judgement = isSettled ? step?.judge(session) : null;
  const guard = useGuard(judgement?.passed);
  const onward = judgement?.passed ? "button primary" : "button";
  return (
    <Frame
      back={{ href: "/", label: t`Home` }}
      caption={t`${game} · step ${number} of ${count}`}
      status={step?.title ?? ""}
      tools={
        <a class="button quiet" href={exit.href} aria-label={t`Skip the guide`}>
          {t({ message: "Skip", context: "Leaves a guided game" })}
        </a>
      }
    >
      <div class="guide">
        <div key={key} class="guide-game">
          {session ? step?.draw(session) : <Pending load={load} />}
        </div>
        <section class="guide-card" aria-label={t`Guide`} data-passed={judgement?.passed}>
          <p aria-live="polite">{judgement?.text ?? step?.task}</p>
          {judgement && (
            <div {...guard}>
              {!judgement.passed && (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => setPlace({ at, tries: tries + 1 })}
                >
                  <RotateCcw /> {t`Try again`}
                </button>
              )}
              {number === count ? (
                <a class={onward} href={exit.href}>
                  {exit.label}
                </a>
              ) : (
                <button type="button" class={onward} onClick={() => setPlace({ at: number, tries: 0 })}>
                  {t`Next`} <ArrowRight />
                </button>
              )}
            </div>
          )}
        </section>
      </div>
    </Frame>
  );
}

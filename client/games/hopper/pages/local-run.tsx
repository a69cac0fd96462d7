import { RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useReducer } from "preact/hooks";
import { descriptor } from "#games/hopper/descriptor.ts";
import type { Move, Options, Setup, View } from "#games/hopper/state.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import { useTitle } from "../../../player/title.ts";
import { Frame } from "../../../table/frame.tsx";
import { LocalMenu } from "../../../table/parts/menu/local-menu.tsx";
import { openLocalSession } from "../../../table/session/local.ts";
import { useGuard } from "../../../ui/input/guard.ts";
import { Pending } from "../../../ui/states.tsx";
import HowToPlay from "../how-to-play.tsx";
import { type FinishedRun, Ghosts } from "../play/ghosts.ts";
import { Screen } from "../play/screen.tsx";
import type { HopperRules } from "../rules.ts";
import { optionsMenuItem } from "../settings.ts";

interface Props {
  caption: string;
  back: { href: string; label: string };
  rules: HopperRules;
  options: Options;
  /** Left out, every go has new seeds. */
  setup?: Setup;
  ghost?: FinishedRun;
  /** What the status line says of a finished run. */
  verdict(view: View): string;
}

const Dock = ({ children }: { children: ComponentChildren }) => (
  <div class="dock" {...useGuard()}>
    {children}
  </div>
);

/** A run that is played on this device and kept nowhere, so it can never be ranked. It starts at once. */
export function LocalRun({ caption, back, rules, options, setup, ghost, verdict }: Props) {
  const [go, again] = useReducer<number, unknown>((count) => count + 1, 0);
  async function open() {
    const { session } = await openLocalSession<View, Move, Options, HopperRules>({
      descriptor,
      rules: [rules],
      options,
      setup,
      seats: [{ kind: "me" }],
      names: [t`You`],
    });
    return { session, ghosts: ghost && new Ghosts(session, [ghost]) };
  }
  const load = useLoad(`${go}`, open, ({ session }) => session.close());
  const session = load.value?.session;
  const view = session?.table.value.state;
  const isOver = view?.status === "over";
  useTitle(caption);
  return (
    <Frame
      back={back}
      caption={caption}
      status={isOver ? verdict(view) : (session?.headline.value ?? "")}
      tools={
        <>
          <button type="button" class="button quiet icon" aria-label={t`Start again`} onClick={again}>
            <RotateCcw />
          </button>
          <LocalMenu title={say(descriptor.title)} HowToPlay={HowToPlay} items={[optionsMenuItem()]} />
        </>
      }
      dock={
        isOver && (
          <Dock>
            <button type="button" class="button primary" onClick={again}>
              <RotateCcw /> {t`Another go`}
            </button>
          </Dock>
        )
      }
    >
      {load.value ? (
        <Screen key={session?.table.value.id} {...load.value} startsAtOnce />
      ) : (
        <Pending load={load} />
      )}
    </Frame>
  );
}

import { loadClimbArt } from "../endless/load-art.ts";
import type { Ghosts } from "./ghosts.ts";
import "./screen.css";
import { Pause } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { Pending } from "../../../ui/states.tsx";
import { Display } from "../draw/display.tsx";
import { applyFullScreen, showsOptions } from "../settings.ts";
import { type HopperSession, LiveRun, type Mode } from "./live-run.ts";
import { Pads } from "./pads.tsx";
import { Panel } from "./panel.tsx";
import { Title } from "./title.tsx";
import { isElsewhere, useKeys } from "./use-keys.ts";

const AfterStage = deferred(() => import("./after-stage.tsx"));
const Paused = deferred(() => import("./paused.tsx"));
const Soundtrack = deferred(() => import("../sound/soundtrack.ts"), { quiet: true });

/** Where a finished run was left for. If that is a new table, it is "Play again", and skips the title. */
let leftRunFor: string | null = null;

function headline(mode: Mode, run: LiveRun, { table }: HopperSession): string | null {
  const { seat, status } = table.value.state;
  if (mode === "title") return table.value.waitingOn.includes(seat ?? -1) ? t`Ready when you are` : null;
  if (run.ending === "won" && table.value.seats.length === 1 && table.value.options.mode !== "practice")
    return t`All six stages`;
  if (mode === "over" || !run.scene || status === "over") return null;
  const [stage, last] = [run.scene.stage, run.rules.stages.length];
  if (run.scene.climb) return run.unranked.value ? t`Tower ${stage} · unranked` : t`Tower ${stage} · ranked`;
  return run.unranked.value ? t`Stage ${stage} of ${last} · unranked` : t`Stage ${stage} of ${last} · ranked`;
}

/** Its code is fetched in the background, so that it is there by the time that anyone asks. */
function Options({ session }: { session: HopperSession }) {
  const load = useLoad("", () => import("./options-sheet.tsx"));
  const close = () => {
    showsOptions.value = false;
  };
  if (!showsOptions.value) return null;
  if (load.value) return <load.value.OptionsSheet session={session} onClose={close} />;
  return (
    <Sheet title={t`Options`} onClose={close}>
      <Pending load={load} />
    </Sheet>
  );
}

interface Props {
  session: HopperSession;
  /** Whether to skip the title. */
  startsAtOnce?: boolean;
  ghosts?: Ghosts | undefined;
}

function Run({ session, startsAtOnce, ghosts }: Props) {
  const run = useMemo(() => new LiveRun(session, ghosts), []);
  const table = session.table.value;
  const mode = run.mode.value;
  const isAnswered = session.pending.value.length === 0;
  useKeys(run);
  useLayoutEffect(Paused.preload, []);
  useLayoutEffect(AfterStage.preload, []);

  useLayoutEffect(() => {
    if (session.pending.peek().length === 0) run.sync(session.table.peek().state);
  }, [table, isAnswered, mode]);

  const line = headline(mode, run, session);
  useLayoutEffect(() => {
    session.headline.value = line;
    session.busy.value = mode !== "title" && mode !== "over";
  });

  const finishedRuns = table.state.standings.filter(({ status }) => status === "over").length;
  const hasRunToPlay = table.state.seat !== null && table.state.status !== "over";
  useEffect(() => {
    if (hasRunToPlay && finishedRuns > 0) void run.loadGhosts();
  }, [finishedRuns, hasRunToPlay]);

  useEffect(() => {
    const isAlone = table.seats.length === 1 && table.you.length === 1 && !table.options.daily;
    if (isAlone && table.version === 0 && (startsAtOnce || leftRunFor === location.pathname)) run.start();
    return () => {
      leftRunFor = run.mode.peek() === "over" ? location.pathname : null;
      showsOptions.value = false;
    };
  }, []);

  function play(): void {
    applyFullScreen();
    run.start();
  }
  function onFrame(): void {
    if (isElsewhere()) run.pause();
    run.draw();
  }

  return (
    <div class="hopper" data-mode={mode} data-ending={run.ending}>
      <Display
        renderer={run.renderer}
        label={t`The game`}
        onTick={(time) => run.step(time)}
        onFrame={onFrame}
      />
      <Pads steering={run.steering} />
      {mode === "playing" && (
        <button
          type="button"
          class="button icon hopper-pause"
          aria-label={t`Pause`}
          onClick={() => run.pause()}
        >
          <Pause />
        </button>
      )}
      {mode === "title" && <Title session={session} unranked={run.unranked.value} onPlay={play} />}
      {mode === "paused" && <Paused run={run} />}
      {(mode === "resting" || mode === "over") && <AfterStage run={run} session={session} />}
      {mode === "waiting" && session.link.value === "lost" && (
        <Panel label={t`Reconnecting`}>
          <p>{t`Your run is kept. It goes on as soon as you are back online.`}</p>
        </Panel>
      )}
      <Options session={session} />
      <Soundtrack run={run} />
    </div>
  );
}

function Climb(props: Props) {
  const art = useLoad("", loadClimbArt);
  return art.value ? <Run {...props} /> : <Pending load={art} />;
}

export const Screen = (props: Props) =>
  props.session.table.value.options.mode === "endless" ? <Climb {...props} /> : <Run {...props} />;

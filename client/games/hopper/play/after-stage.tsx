import { useEffect } from "preact/hooks";
import type { Climb, Scene } from "#games/hopper/engine/scene.ts";
import { isolate } from "#i18n/format.ts";
import { say } from "#i18n/i18n.ts";
import { msg, plural, t } from "#i18n/macro.ts";
import { nameOf } from "../../../table/seats.ts";
import { NextChallenge } from "../daily.tsx";
import { NoveltyLesson } from "../endless/novelty.tsx";
import { clockTime, describeDeparture, describeProgress } from "../text.ts";
import type { HopperSession, LiveRun } from "./live-run.ts";
import { NextStage } from "./next-stage.tsx";
import { Choice, Panel } from "./panel.tsx";
import { Scores } from "./scores.tsx";

const ENDINGS = {
  won: msg`You reached the moon`,
  lost: msg`Game over`,
  quit: msg`Run ended`,
  "out-of-time": msg`Out of time`,
  left: msg`Run closed after a day`,
  resigned: msg`Resigned`,
};

function Score({ scene }: { scene: Scene | undefined }) {
  const count = scene?.score ?? 0;
  return <p class="hopper-score">{plural(count, { one: "# point", other: "# points" })}</p>;
}

interface RestProps {
  run: LiveRun;
  session: HopperSession;
  scene: Scene;
}

function TowerCleared({ run, session, scene, climb }: RestProps & { climb: Climb }) {
  const [{ stage }, { endless }] = [scene, run.rules];
  const [bonus, quick] = [endless.points.tower * stage, endless.quickBonus(scene, climb)];
  const [multiplier, novelty] = [endless.multiplierOf(climb), endless.noveltyOf(stage + 1)];
  const title = t`Tower ${stage} cleared`;
  return (
    <Panel label={title} afterPlay>
      <h2>{title}</h2>
      <Score scene={scene} />
      <p class="soft">
        {quick > 0 ? t`+${bonus}, and +${quick} for being quick.` : t`+${bonus}, with no bonus for speed.`}{" "}
        {multiplier > 1 && t`Your ×${multiplier} chain goes on.`}
      </p>
      {novelty && <NoveltyLesson rules={run.rules} novelty={novelty} />}
      <NextStage run={run} session={session} stage={stage + 1} />
    </Panel>
  );
}

function Resting({ run, session, scene }: RestProps) {
  const { stage } = scene;
  const isCleared = scene.phase === "cleared";
  const title = isCleared ? t`Stage ${stage} cleared` : t`Stage ${stage} skipped`;
  const [bonus, time] = [run.rules.points.stage, clockTime(scene.tick)];
  return (
    <Panel label={title} afterPlay>
      <h2>{title}</h2>
      <Score scene={scene} />
      <p class="soft">
        {isCleared ? t`+${bonus}, in ${time}. Resting here is free.` : t`Resting here is free.`}
      </p>
      <NextStage run={run} session={session} stage={stage + 1} />
    </Panel>
  );
}

function Over({ run, session }: { run: LiveRun; session: HopperSession }) {
  const table = session.table.value;
  const departure = run.ending === "resigned" && table.departures[run.seat ?? -1];
  const title = departure ? describeDeparture(departure) : say(ENDINGS[run.ending ?? "lost"]);
  const summary = table.state.standings[run.seat ?? -1];
  const seat = table.state.seat ?? -1;
  const next = seat !== run.seat && table.waitingOn.includes(seat) ? table.seats[seat] : undefined;
  const name = isolate(nameOf(next));
  const isChecked = summary?.status === "over";

  // Another go is the page's own button, and should be only Enter away.
  useEffect(() => {
    const dock = document.querySelector(".dock");
    if (!table.result || !dock) return;
    // The button's code may still be on its way.
    const changes = new MutationObserver(focusButton);
    function focusButton(): void {
      const button = dock?.querySelector<HTMLElement>(".primary");
      if (!button) return;
      changes.disconnect();
      if (document.activeElement === document.body) button.focus();
    }
    changes.observe(dock, { childList: true, subtree: true });
    focusButton();
    return () => changes.disconnect();
  }, [table.status]);

  return (
    <Panel key={Boolean(next)} label={title} afterPlay>
      <h2>{title}</h2>
      <Score scene={run.scene} />
      <p class="soft">
        {isChecked ? describeProgress(run.rules, table.options, summary) : t`Sending your run to be checked`}
      </p>
      {table.options.daily && isChecked && !table.replayOpen && (
        <NextChallenge inMs={(table.state.dayEndsAt ?? 0) - session.now()} />
      )}
      <Scores session={session} />
      {next && !table.result && (
        <Choice main onClick={() => run.start()}>
          {t`Play as ${name}`}
        </Choice>
      )}
    </Panel>
  );
}

/** What is shown once a stage has ended: a rest before the next, or the end of the run. */
export default function AfterStage({ run, session }: { run: LiveRun; session: HopperSession }) {
  if (run.mode.value === "over") return <Over run={run} session={session} />;
  const { scene } = run;
  if (!scene) return null;
  return scene.climb ? (
    <TowerCleared run={run} session={session} scene={scene} climb={scene.climb} />
  ) : (
    <Resting run={run} session={session} scene={scene} />
  );
}

import { useRoute } from "preact-iso/router";
import { useLoad } from "../../../net/use-load.ts";
import { loadClimbArt } from "../endless/load-art.ts";
import "./screen.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { TICKS_A_SECOND } from "#games/hopper/engine/scene.ts";
import { formatNumber } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { namesInReplay } from "../../../table/replay/names.ts";
import { ReplayPlayer } from "../../../table/replay/player.tsx";
import { Select } from "../../../ui/controls/fields.tsx";
import { latinLetter } from "../../../ui/input/keys.ts";
import { Empty, Pending } from "../../../ui/states.tsx";
import { Display } from "../draw/display.tsx";
import { Renderer } from "../draw/renderer.ts";
import { saveScreenshot } from "../draw/screenshot.ts";
import { isForGame } from "../play/use-keys.ts";
import type { HopperRules } from "../rules.ts";
import { playCues } from "../sound/effects.ts";
import { clockTime } from "../text.ts";
import { type Recording, Timeline } from "./timeline.ts";

const RATES = [0.5, 1, 2, 4, 8];
const JUMP = 5 * TICKS_A_SECOND;
/** The slider is moved on this often, since the rest of the page need not be redrawn at every tick. */
const SHOWN_EVERY = 16;

interface RunProps {
  rules: HopperRules;
  timeline: Timeline;
  isRanked: boolean;
}

function RunReplay({ rules, timeline, isRanked }: RunProps) {
  const renderer = useMemo(() => new Renderer(rules), []);
  const playing = useSignal(true);
  const [rate, setRate] = useState(1);
  const [, setShown] = useState(0);
  const ticksDue = useRef(0);

  function seek(position: number): void {
    timeline.seek(position);
    if (timeline.scene) renderer.cut(timeline.scene);
    setShown(timeline.position);
  }
  function step(): void {
    const before = timeline.scene;
    timeline.step();
    const { scene, position, length } = timeline;
    if (!scene) return;
    if (scene !== before) renderer.cut(scene);
    const cues = renderer.follow(scene);
    if (rate <= 2) playCues(cues, scene);
    if (position % SHOWN_EVERY === 0) setShown(position);
    if (position === length) playing.value = false;
  }
  function onTick(): void {
    for (ticksDue.current += playing.peek() ? rate : 0; ticksDue.current >= 1; ticksDue.current--) step();
  }

  useLayoutEffect(() => {
    seek(0);
    function onKey(event: KeyboardEvent): void {
      if (isForGame(event) && latinLetter(event) === "s") saveScreenshot(renderer.canvas);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  // Whenever it stops, the slider shows exactly where.
  useLayoutEffect(() => setShown(timeline.position), [playing.value]);

  const { stage = 1, score = 0 } = timeline.scene ?? {};
  const rates = RATES.map((one) => [one, `${formatNumber(one)}×`] as const);
  const controls = <Select bare label={t`Speed`} choices={rates} value={rate} onChange={setRate} />;
  return (
    <ReplayPlayer
      at={timeline.position}
      last={timeline.length}
      onSeek={seek}
      pace={{ playing, stride: JUMP, format: clockTime, controls }}
    >
      <Display
        renderer={renderer}
        label={t`Stage ${stage}, ${plural(score, { one: "# point", other: "# points" })}`}
        onTick={onTick}
        onFrame={() => renderer.draw({ hud: { isRanked } })}
      />
    </ReplayPlayer>
  );
}

export default function ReplayScreen(recording: Recording) {
  const { replay, rules } = recording;
  const runs = useMemo(
    () =>
      replay.seats
        .map((_, seat) => ({ seat, timeline: new Timeline(recording, seat) }))
        .filter(({ timeline }) => timeline.scene),
    [replay],
  );
  const names = namesInReplay(replay);
  const isShared = (name?: string) => runs.filter(({ seat }) => names[seat] === name).length > 1;
  const labelOf = (seat: number) => `${isShared(names[seat]) ? `${seat + 1}. ` : ""}${names[seat]}`;
  const isRanked = (seat: number) => replay.scores.some((score) => score.seat === seat && "board" in score);
  // A visitor from the leaderboard has come to see the run that is on it.
  const [run, setRun] = useState(runs.find(({ seat }) => isRanked(seat)) ?? runs[0]);
  const { id } = useRoute().params;
  const art = useLoad("", async () => replay.setup.mode !== "endless" || loadClimbArt());
  if (!art.value) return <Pending load={art} />;
  if (!run) return <Empty>{t`Nobody played at this table.`}</Empty>;
  return (
    <div class="hopper-replay">
      <RunReplay key={run.seat} rules={rules} timeline={run.timeline} isRanked={isRanked(run.seat)} />
      <div class="row">
        {runs.length > 1 && (
          <Select
            bare
            label={t`Whose run`}
            choices={runs.map((one) => [one, labelOf(one.seat)] as const)}
            value={run}
            onChange={setRun}
          />
        )}
        <a class="button" href={`/play/hopper/race?table=${id}&seat=${run.seat}`}>{t`Race this run`}</a>
      </div>
    </div>
  );
}

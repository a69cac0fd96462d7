import "../controls/controls.css";
import { commandsFor } from "../controls/commands.ts";
import type { ShotControls } from "../controls/shot-controls.ts";
import { Toolbar } from "../practice/toolbar.tsx";
import { BreakFigures, DailyFigures, SpeedFigures } from "./attempts.tsx";

interface Props {
  controls: ShotControls;
  /** False for someone who is only watching. */
  playing: boolean;
}

/** What takes the scoreboard's place when there is no opponent. */
export default function SoloHeading({ controls, playing }: Props) {
  const view = controls.shown.value;
  if (view.mode === "speed") return <SpeedFigures view={view} source={controls.source} />;
  if (view.mode === "break") return <BreakFigures view={view} />;
  if (view.mode === "daily") return <DailyFigures view={view} source={controls.source} />;
  const commands = commandsFor(controls, false, () => controls.playback.skip());
  return playing ? <Toolbar controls={controls} commands={commands} /> : null;
}

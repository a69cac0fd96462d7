import { Download, FolderOpen, Link, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { toast } from "../../../ui/messages.tsx";
import { download, share } from "../../../ui/share.ts";
import { Problem } from "../../../ui/states.tsx";
import { fromFile, MOST_BYTES, type SetUp, toFile, toFragment } from "./position-file.ts";
import { describeProblem } from "./position-problems.ts";
import type { PanelProps } from "./toolbar.tsx";

export default function Sharing({ controls, onDone }: PanelProps) {
  const [problem, setProblem] = useState("");
  const last = controls.playback.last.value?.trajectory;
  const { variant } = controls.source.view.value;
  const present = { balls: controls.hand.balls.value, stroke: controls.stroke.value, variant };
  const send = (layout: SetUp) =>
    share(t`Watch this pool shot.`, `${location.origin}/play/pool/shot#${toFragment(layout)}`);
  const save = () =>
    download("pool-position.json", new Blob([toFile(present)], { type: "application/json" }));

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
    const layout = fromFile(bytes, controls.source.rules, variant);
    input.value = "";
    if (!layout.ok) {
      const why = describeProblem(layout.error);
      return setProblem(t`That file was not loaded. ${why}`);
    }
    controls.arrange(layout.value);
    onDone();
    toast(t`Position loaded`);
  }

  return (
    <>
      <button type="button" class="button primary" disabled={!last} onClick={() => last && send(last)}>
        <RotateCcw /> {t`Share the last shot`}
      </button>
      <button type="button" class="button" onClick={() => send(present)}>
        <Link /> {t`Share the shot set up now`}
      </button>
      <button type="button" class="button" onClick={save}>
        <Download /> {t`Save this position`}
      </button>
      <label class="button pool-file">
        <FolderOpen /> {t`Load a position`}
        <input
          type="file"
          class="unseen"
          accept=".json,application/json"
          onChange={(event) => load(event.currentTarget)}
        />
      </label>
      <Problem text={problem} />
    </>
  );
}

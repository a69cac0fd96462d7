import { Hand, Link, Sparkles, Triangle, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import type { Commands } from "../controls/commands.ts";
import type { ShotControls } from "../controls/shot-controls.ts";
import { Tool } from "../controls/tool.tsx";

export interface PanelProps {
  controls: ShotControls;
  onDone(): void;
}

const TrickList = deferred<PanelProps>(() => import("./trick-list.tsx"));
const Sharing = deferred<PanelProps>(() => import("./sharing.tsx"));

export function Toolbar({ controls, commands }: { controls: ShotControls; commands: Commands }) {
  const [open, setOpen] = useState<"tricks" | "share" | null>(null);
  const opener = (sheet: typeof open) => controls.active.value && (() => setOpen(sheet));
  const close = () => setOpen(null);
  return (
    <div class="pool-toolbar">
      <Tool label={t`Retake`} caption={t`Retake`} Icon={Undo2} run={commands.retake} />
      <Tool label={t`Pick up`} caption={t`Pick up`} Icon={Hand} run={commands.pick} />
      <Tool label={t`Re-rack`} caption={t`Re-rack`} Icon={Triangle} run={commands.rerack} />
      {!controls.source.view.value.variant && (
        <Tool label={t`Tricks`} caption={t`Tricks`} Icon={Sparkles} run={opener("tricks")} />
      )}
      <Tool label={t`Share`} caption={t`Share`} Icon={Link} run={opener("share")} />
      {open === "tricks" && (
        <Sheet title={t`Trick shots`} onClose={close}>
          <TrickList controls={controls} onDone={close} />
        </Sheet>
      )}
      {open === "share" && (
        <Sheet title={t`Share, save or load`} onClose={close}>
          <Sharing controls={controls} onDone={close} />
        </Sheet>
      )}
    </div>
  );
}

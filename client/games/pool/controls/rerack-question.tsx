import { t } from "#i18n/macro.ts";
import { Confirm } from "../../../ui/sheet.tsx";
import type { ShotControls } from "./shot-controls.ts";

export const RerackQuestion = ({ controls: { source, askingRerack } }: { controls: ShotControls }) => (
  <Confirm
    title={t`Re-rack and break?`}
    verb={t`Re-rack`}
    onConfirm={() => source.send({ type: "rerack" })}
    onClose={() => {
      askingRerack.value = false;
    }}
  >
    {t`The balls are set up again, and you break with two shots. You give up the free shot.`}
  </Confirm>
);

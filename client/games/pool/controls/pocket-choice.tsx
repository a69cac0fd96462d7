import { useSignalEffect } from "@preact/signals";
import { t } from "#i18n/macro.ts";
import { announce } from "../../../ui/messages.tsx";
import type { ShotControls } from "./shot-controls.ts";

/** In the order of the table's pockets, as the player who breaks sees them. */
const pocketNames = () => [
  t`Near right corner`,
  t`Right side pocket`,
  t`Far right corner`,
  t`Near left corner`,
  t`Left side pocket`,
  t`Far left corner`,
];

/** The call for the 8, for someone who cannot see the pockets to tap one. */
export function PocketChoice({ controls }: { controls: ShotControls }) {
  useSignalEffect(() => {
    const pocket = pocketNames()[controls.called.value ?? -1];
    if (pocket) announce(t`Called: ${pocket}`);
  });
  return (
    <div style={{ gridArea: "table", placeSelf: "start" }}>
      <select
        class="unseen"
        aria-label={t`Pocket for the 8`}
        value={controls.called.value ?? ""}
        onChange={({ currentTarget }) => {
          controls.declared.value = { pocket: Number(currentTarget.value) };
        }}
      >
        <option value="" disabled>{t`Not called`}</option>
        {pocketNames().map((name, pocket) => (
          <option key={name} value={pocket}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { select, t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { isLocal } from "../../../table/seats.ts";
import { Segments, Toggle } from "../../../ui/controls/fields.tsx";
import { SoundToggle } from "../../../ui/controls/sound-toggle.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import OptionsForm from "../options-form.tsx";
import { applyFullScreen, changeSettings, settings } from "../settings.ts";
import { sound } from "../sound/effects.ts";
import type { HopperSession } from "./live-run.ts";

function PictureFields() {
  const { palette, detail, scrolling } = settings.value;
  return (
    <>
      <Segments
        label={t`Palette`}
        choices={
          [
            ["normal", t({ message: "Normal", context: "palette" })],
            ["bright", t`Bright`],
          ] as const
        }
        value={palette}
        onChange={(palette) => changeSettings({ palette })}
      />
      <Segments
        label={t`Detail`}
        hint={t`Stripped has a still backdrop, and no ambient sound.`}
        choices={
          [
            ["full", t({ message: "Full", context: "detail" })],
            ["stripped", t`Stripped`],
          ] as const
        }
        value={detail}
        onChange={(detail) => changeSettings({ detail })}
      />
      <Segments
        label={t`Scrolling`}
        hint={t`Limited keeps more of the lower floors in view. Whole tower makes it small enough never to scroll.`}
        choices={
          [
            ["limited", t`Limited`],
            ["continuous", t`Continuous`],
            ["none", t`Whole tower`],
          ] as const
        }
        value={scrolling}
        onChange={(scrolling) => changeSettings({ scrolling })}
      />
    </>
  );
}

function SoundFields() {
  const { volume, music } = settings.value;
  return (
    <>
      <SoundToggle />
      <Toggle
        label={t`Music`}
        hint={t`On the menu and at the end.`}
        value={music}
        onChange={(music) => changeSettings({ music })}
      />
      <label class="field hopper-volume">
        <span>{t`Volume`}</span>
        <input
          type="range"
          min={0}
          max={10}
          value={volume}
          onInput={({ currentTarget }) => {
            changeSettings({ volume: currentTarget.valueAsNumber });
            sound({ hz: 523, seconds: 0.15, volume: 0.35, wave: "triangle" });
          }}
        />
      </label>
    </>
  );
}

export function OptionsSheet({ session, onClose }: { session: HopperSession; onClose(): void }) {
  const table = session.table.value;
  const [options, setOptions] = useState(table.options);
  const { speed, mode } = table.options;
  const { route } = useLocation();
  const { run } = useAction();
  const isUnplayed = table.seats.length === 1 && table.version === 0 && table.cancellable;

  // A table's options are fixed when it is made, so a change means another table, and this one is thrown away.
  async function changeTable(): Promise<void> {
    const next = await api("POST /tables", { json: { game: table.game, options } });
    route(`/t/${next.id}`, true);
    await api("DELETE /tables/:id", { param: { id: table.id } });
  }
  function close(): void {
    onClose();
    if (options.speed !== speed || options.mode !== mode) void run(changeTable);
  }

  return (
    <Sheet title={t`Options`} onClose={close}>
      {isUnplayed ? (
        <OptionsForm options={options} onChange={(change) => setOptions({ ...options, ...change })} />
      ) : isLocal(table) ? null : (
        <p class="soft">{t`This table plays at ${select(speed, { slow: "slow", fast: "fast", other: "normal" })} speed. Speed is chosen for each new game.`}</p>
      )}
      <PictureFields />
      <SoundFields />
      {document.fullscreenEnabled && (
        <Toggle
          label={t`Full screen`}
          value={settings.value.fullScreen}
          onChange={(fullScreen) => {
            changeSettings({ fullScreen });
            applyFullScreen();
          }}
        />
      )}
      <Toggle
        label={t`Battery saver`}
        hint={t`Draws every other frame. The game runs at the same speed.`}
        value={settings.value.batterySaver}
        onChange={(batterySaver) => changeSettings({ batterySaver })}
      />
    </Sheet>
  );
}

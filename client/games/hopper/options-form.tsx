import type { Speed } from "#games/hopper/engine/scene.ts";
import type { Mode, Options } from "#games/hopper/state.ts";
import { t } from "#i18n/macro.ts";
import type { OptionsProps } from "../../table/game.ts";
import { Segments } from "../../ui/controls/fields.tsx";

const OptionsForm = ({ options, onChange }: OptionsProps<Options>) => (
  <>
    {!options.daily && options.mode !== "practice" && (
      <Segments<Mode>
        label={t`Game`}
        choices={[
          ["classic", t`Six stages`],
          ["endless", t`Endless`],
        ]}
        // A table from release 0.1.0 has no mode.
        value={options.mode ?? "classic"}
        onChange={(mode) => onChange({ mode })}
      />
    )}
    <Segments<Speed>
      label={t`Speed`}
      hint={t`Only normal speed is ranked.`}
      choices={[
        ["slow", t`Slow`],
        ["normal", t`Normal`],
        ["fast", t`Fast`],
      ]}
      value={options.speed}
      onChange={(speed) => onChange({ speed })}
    />
  </>
);

export default OptionsForm;

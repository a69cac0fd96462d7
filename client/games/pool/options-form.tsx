import type { Options } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";
import type { OptionsProps } from "../../table/game.ts";
import { Segments } from "../../ui/controls/fields.tsx";
import { NumberField } from "../../ui/controls/number-field.tsx";
import { seatName } from "./text.ts";
import { VariantChoice, variantIn } from "./variants.tsx";

export default function OptionsForm({ options, onChange }: OptionsProps<Options>) {
  if (options.mode !== "match") return <p class="soft">{t`There is nothing to choose.`}</p>;
  return (
    <>
      <VariantChoice value={variantIn(options)} onChange={(variant) => onChange({ variant })} />
      <NumberField
        label={t`Frames`}
        hint={t`An odd number. Whoever wins more than half takes the match.`}
        min={1}
        max={99}
        step={2}
        value={options.frames}
        onChange={(frames) => onChange({ frames })}
      />
      <Segments<Options["first"]>
        label={t`First break`}
        choices={[
          ["random", t`Toss a coin`],
          [0, seatName(0)],
          [1, seatName(1)],
        ]}
        value={options.first}
        onChange={(first) => onChange({ first })}
      />
    </>
  );
}

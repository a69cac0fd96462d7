import { COLOURS } from "#games/spheres/board.ts";
import type { Options } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import type { OptionsProps } from "../../table/game.ts";
import { Segments } from "../../ui/controls/fields.tsx";
import { NumberField } from "../../ui/controls/number-field.tsx";
import { colourName, describeRotation } from "./text.ts";

export default function OptionsForm({ options, onChange }: OptionsProps<Options>) {
  return (
    <>
      <NumberField
        label={options.duel ? t`Turns for each colour` : t`Turns each`}
        min={1}
        max={99}
        value={options.turns}
        onChange={(turns) => onChange({ turns })}
      />
      <Segments
        label={t`First to move`}
        choices={COLOURS.map((_, seat) => [seat, colourName(seat)])}
        value={options.first}
        onChange={(first) => onChange({ first })}
      />
      <Segments<Options["rotation"]>
        label={t`Rotation`}
        hint={`${describeRotation(options.rotation)}.`}
        choices={[
          ["reverse", t`Reverse`],
          ["forward", t`Forward`],
        ]}
        value={options.rotation}
        onChange={(rotation) => onChange({ rotation })}
      />
      <Segments<Options["scoring"]>
        label={t`You score for lines of`}
        choices={[
          ["own", t`Your colour`],
          ["any", t`Any colour`],
        ]}
        value={options.scoring}
        onChange={(scoring) => onChange({ scoring })}
      />
    </>
  );
}

import type { Options } from "#games/pool/state.ts";
import { plural, t } from "#i18n/macro.ts";
import { seatName } from "./text.ts";
import { nameVariant, variantIn } from "./variants.tsx";

export default function optionPhrases(options: Options): string[] {
  const { frames, first } = options;
  const name = first === "random" ? null : seatName(first);
  return [
    nameVariant(variantIn(options)),
    plural(frames, { one: "One frame", other: "Best of # frames" }),
    name ? t`${name} breaks first` : t`A coin toss for the break`,
  ];
}

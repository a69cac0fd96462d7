import type { Options } from "#games/pool/state.ts";
import { plural, t } from "#i18n/macro.ts";
import { seatName } from "./text.ts";

export default function optionPhrases({ frames, first }: Options): string[] {
  const name = first === "random" ? null : seatName(first);
  return [
    plural(frames, { one: "One frame", other: "Best of # frames" }),
    name ? t`${name} breaks first` : t`A coin toss for the break`,
  ];
}

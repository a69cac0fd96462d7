import type { Options } from "#games/hopper/state.ts";
import { t } from "#i18n/macro.ts";

export default function optionPhrases({ speed, mode = "classic" }: Options): string[] {
  return [
    { classic: t`Six stages`, endless: t`Endless`, practice: t`Practice` }[mode],
    { slow: t`Slow speed`, normal: t`Normal speed`, fast: t`Fast speed` }[speed],
  ];
}

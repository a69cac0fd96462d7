import type { Options } from "#games/hopper/state.ts";
import { t } from "#i18n/macro.ts";

export default function optionPhrases({ speed }: Options): string[] {
  return [{ slow: t`Slow speed`, normal: t`Normal speed`, fast: t`Fast speed` }[speed]];
}

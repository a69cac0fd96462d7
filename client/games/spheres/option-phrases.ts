import type { Options } from "#games/spheres/state.ts";
import { plural, t } from "#i18n/macro.ts";
import { colourName } from "./text.ts";

export default function optionPhrases({ turns, first, rotation, scoring }: Options): string[] {
  const colour = colourName(first);
  return [
    plural(turns, { one: "# turn each", other: "# turns each" }),
    t`${colour} moves first`,
    rotation === "forward" ? t`Forward rotation` : t`Reverse rotation`,
    scoring === "any" ? t`Lines of any colour score` : t`Lines of your colour score`,
  ];
}

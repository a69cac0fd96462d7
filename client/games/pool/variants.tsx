import type { Variant } from "#games/pool/balls.ts";
import type { Options } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";
import { Segments } from "../../ui/controls/fields.tsx";

export const variantIn = (options?: Options): Variant =>
  options?.variant === "english" ? undefined : options?.variant;

export function nameVariant(variant: Variant): string {
  if (!variant) return t`English eight-ball`;
  return variant === "american" ? t`American eight-ball` : t`Nine-ball`;
}

function describeVariant(variant: Variant): string {
  if (!variant) return t`Reds and yellows, on a small table. A foul gives two shots.`;
  return variant === "american"
    ? t`Solids and stripes. A foul gives ball in hand.`
    : t`Hit the lowest ball first. The 9 wins.`;
}

export const VariantChoice = ({ value, onChange }: { value: Variant; onChange(variant: Variant): void }) => (
  <Segments<Variant>
    label={t`Game`}
    hint={describeVariant(value)}
    choices={[
      [undefined, t({ message: "English", context: "pool" })],
      ["american", t({ message: "American", context: "pool" })],
      ["nine-ball", t`Nine-ball`],
    ]}
    value={value}
    onChange={onChange}
  />
);

import type { TableView } from "#api";
import type { Daily, View } from "#games/pool/state.ts";
import { formatDay } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";

export const countShots = ({ shots }: Daily): string => plural(shots, { one: "# shot", other: "# shots" });

export function againstPar({ shots, par }: Daily): string {
  const by = Math.abs(shots - par);
  if (by === 0) return t`level par`;
  return shots < par ? t`${by} under par` : t`${by} over par`;
}

/** A line to share. It says nothing of where the balls were. */
export function dailyResult({ state, context }: TableView<View>): string | null {
  if (state.mode !== "daily" || state.left > 0 || !context?.date) return null;
  const [day, shots, standing] = [formatDay(context.date), countShots(state), againstPar(state)];
  return t`Pool, ${day}: cleared in ${shots}, ${standing}.`;
}

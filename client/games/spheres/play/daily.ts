import type { View } from "#games/spheres/state.ts";
import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";

function compare(points: number, best: number): string {
  if (points > best) return t`That beats the best line known, which scores ${best}.`;
  return points === best ? t`That equals the best line known.` : t`The best line known scores ${best}.`;
}

/** What a daily challenge says before its first move and after its last, and to someone who may not see it. */
export function describeDaily({ daily, scores, last, unrankedReason }: View, rule: string): string[] | null {
  if (!daily) return null;
  if (daily.hidden) return [t`This attempt is hidden until the day ends, as others have yet to play.`];
  if (daily.best) return [compare(scores[0] ?? 0, daily.best.points)];
  if (last !== null) return null;
  const why = unrankedReason && say(unrankedReason);
  return [why ? t`Unranked. ${why}` : t`Score all you can in five turns.`, rule];
}

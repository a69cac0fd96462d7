// What the coach says.
import type { Advice, Hint } from "#games/pool/coach/advice.ts";
import type { Fault } from "#games/pool/coach/intent.ts";
import type { Attempt, Verdict } from "#games/pool/coach/verdict.ts";
import type { View } from "#games/pool/state.ts";
import { formatNumber } from "#i18n/format.ts";
import { say } from "#i18n/i18n.ts";
import { msg, plural, t } from "#i18n/macro.ts";
import { pullOf } from "../controls/steps.ts";
import type { Shot } from "../rules.ts";
import { nameBall } from "../shot/report.ts";
import { describeFoul } from "../text.ts";

/** No pot is certain, and none that has been found is impossible. */
const percent = (chance: number) =>
  formatNumber(Math.min(0.99, Math.max(0.01, chance)), { style: "percent" });

const FAULTS = {
  thick: msg`It was hit too thick.`,
  thin: msg`It was hit too thin.`,
  soft: msg`It was hit too softly.`,
  hard: msg`It was hit too hard.`,
  blocked: msg`That line was not on.`,
} satisfies Record<Fault, unknown>;

/** A tip that is nearer the centre than this is not worth mentioning. */
const PLAIN = 100;

/** The power is the number that the bar shows. */
function describeStroke({ power, height = 0 }: Shot): string {
  const bar = Math.round(100 * pullOf(power));
  if (Math.abs(height) < PLAIN) return t`at power ${bar}`;
  return height > 0 ? t`with top, at power ${bar}` : t`with screw, at power ${bar}`;
}

function describeAdvice({ shot, ball, chance }: Advice): string {
  const stroke = describeStroke(shot);
  if (shot.pushOut) return t`Push out ${stroke}.`;
  if (!ball) return t`Play safe ${stroke}.`;
  const [name, odds] = [nameBall(ball), percent(chance)];
  return t`Pot ${name} (${odds}) ${stroke}.`;
}

export function describeHint(hint: Hint, view: View): string {
  if ("shot" in hint) {
    const stroke = describeStroke(hint.shot);
    return view.mode === "match" && view.breaking ? t`Break ${stroke}.` : describeAdvice(hint);
  }
  return hint.decision.type === "pass" ? t`Hand the shot back.` : t`Re-rack and break.`;
}

function describeAttempt({ ball, chance, isDown }: Attempt): string {
  const [name, odds] = [nameBall(ball), percent(chance)];
  const pot = chance >= 0.75 ? t`an easy pot` : chance >= 0.4 ? t`a fair chance` : t`a hard pot`;
  return isDown ? t`Potted ${name}: ${pot} (${odds}).` : t`Missed ${name}: ${pot} (${odds}).`;
}

function describeOutcome({ isBreak, pots, attempt, foul }: Verdict): string | null {
  if (isBreak)
    return plural(pots, {
      0: "The break potted nothing.",
      one: "The break potted # ball.",
      other: "The break potted # balls.",
    });
  if (attempt) return describeAttempt(attempt);
  if (pots > 0) return plural(pots, { one: "Potted # ball.", other: "Potted # balls." });
  return foul ? null : t`No direct pot was tried.`;
}

function describeBetter(better: Advice, attempt: Attempt | null): string {
  const advice = describeAdvice(better);
  return attempt && better.ball && better.chance < attempt.chance
    ? t`The blue line is better for where it leaves the balls. ${advice}`
    : t`The blue line is better. ${advice}`;
}

export function describeVerdict(verdict: Verdict, { mode, variant }: View): string {
  const { attempt, foul, better, isBreak } = verdict;
  return [
    describeOutcome(verdict),
    foul !== "no-hit" && attempt?.fault && say(FAULTS[attempt.fault]),
    foul && (mode === "match" ? describeFoul(foul, variant) : t`The white went in-off.`),
    better ? describeBetter(better, attempt) : !isBreak && t`The coach has nothing better.`,
  ]
    .filter(Boolean)
    .join(" ");
}

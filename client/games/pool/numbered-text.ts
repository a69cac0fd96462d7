// What the referee says in the American games.
import { type Ball, countOf } from "#games/pool/balls.ts";
import type { Match } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";

/** Lowest first. */
export const numbersOf = (balls: readonly Ball[]): number[] =>
  balls.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);

export function describeRack(
  { variant, call, turn, colours, balls, breaking, fouls }: Match,
  name: string,
): string {
  if (breaking) return t`Play from behind the line.`;
  if (call === "illegal-break" || call === "eight-spotted") return t`Play on, or re-rack.`;
  if (call === "pushed-out") return t`${name} may play, or hand it back.`;
  if (fouls?.[turn] === 2) return t`${name} is on two fouls.`;
  const [own, [number = 9]] = [colours[turn], numbersOf(balls)];
  if (variant === "nine-ball") return t`${name} is on the ${number}.`;
  if (!own) return t`The table is open.`;
  if (countOf(balls, own) === 0) return t`${name} is on the 8.`;
  return own === "solid" ? t`${name} is on solids.` : t`${name} is on stripes.`;
}

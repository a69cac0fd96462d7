// What the referee says.
import { countOf, type Suit, type Variant } from "#games/pool/balls.ts";
import type { Match, Move, View } from "#games/pool/state.ts";
import { isolate, stopwatch } from "#i18n/format.ts";
import { say } from "#i18n/i18n.ts";
import { msg, plural, t } from "#i18n/macro.ts";
import { countShots } from "./daily.ts";
import { describeRack, numbersOf } from "./numbered-text.ts";
import type { Call, Foul } from "./rules.ts";

const CALLS = {
  break: msg`To break`,
  "one-shot": msg`One shot`,
  "two-shots": msg`Two shots`,
  "free-shot": msg`Free shot`,
  "free-shot-b": msg`Free shot B`,
  "free-shot-s": msg`Free shot S`,
  rebreak: msg`Please rebreak`,
  nominate: msg`Nominate`,
  "wins-frame": msg`Wins frame`,
  "wins-match": msg`Wins match`,
  "play-on": msg`To play`,
  "ball-in-hand": msg`Ball in hand`,
  "illegal-break": msg`Illegal break`,
  "eight-spotted": msg`8 spotted`,
  "may-push-out": msg`To play`,
  "pushed-out": msg`Push-out`,
} satisfies Record<Call, unknown>;

const FOULS = {
  "in-off": msg`Foul: the cue ball went down.`,
  "no-hit": msg`Foul: no ball was hit.`,
  "wrong-ball": msg`Foul: the wrong ball was hit first.`,
  "opponents-ball": msg`Foul: an opponent’s ball went down.`,
  "bad-break": msg`Bad break: too few balls reached a cushion.`,
  "early-black": msg`The black went down too soon.`,
  "no-cushion": msg`Foul: no ball reached a cushion.`,
  "wrong-pocket": msg`The 8 went down in the wrong pocket.`,
  "three-fouls": msg`Three fouls in a row.`,
} satisfies Record<Foul, unknown>;

export const describeFoul = (foul: Foul, variant: Variant): string =>
  variant && foul === "early-black" ? t`The 8 went down too soon.` : say(FOULS[foul]);

export const nameAt = (names: string[], seat: number) => isolate(names[seat] ?? "");

/** The frames won by a seat, and then by the other. */
export const scoreFor = ({ frames }: Match, seat: number) =>
  [frames[seat] ?? 0, frames[1 - seat] ?? 0] as const;

/** Ended by someone's leaving. The table's own page says who, and there is no score to tell. */
export const wasCutShort = (match: Match) => match.over && 2 * Math.max(...match.frames) < match.bestOf;

export function seatName(seat: number): string {
  const number = seat + 1;
  return t`Player ${number}`;
}

export const describeCall = (match: Match): string =>
  wasCutShort(match) ? t`Match over` : say(CALLS[match.call]);

export function describeSituation(match: Match, names: string[]): string {
  const { call, turn, colours, balls } = match;
  const [name, own] = [nameAt(names, turn), colours[turn]];
  if (wasCutShort(match)) return t`It was not played to the end.`;
  if (call === "wins-match") {
    // The word joiner keeps the score on one line.
    const score = scoreFor(match, turn).join("–\u2060");
    return t`${name} wins ${score}.`;
  }
  if (match.winner !== null) {
    const winner = nameAt(names, match.winner);
    return t`Frame to ${winner}. ${name} breaks.`;
  }
  if (match.variant) return describeRack(match, name);
  if (call === "rebreak") return t`The black went down on the break.`;
  if (call === "nominate") return t`Both colours went down. Choose one.`;
  if (call === "free-shot-s") return t`Snookered: the D is on offer.`;
  if (match.foul) return match.inHand ? t`Play from the D.` : t`Now hit any ball.`;
  if (match.breaking) return t`Play from the D.`;
  if (!own) return t`The table is open: pot either colour.`;
  if (countOf(balls, own) === 0) return t`${name} is on the black.`;
  return own === "red" ? t`${name} is on reds.` : t`${name} is on yellows.`;
}

/** Why the call is what it is, and what it allows. */
export function explainCall(match: Match, names: string[]): string {
  const sentences = [
    ...(match.foul ? [describeFoul(match.foul, match.variant)] : []),
    describeSituation(match, names),
  ];
  return (match.winner === null ? sentences : sentences.reverse()).join(" ");
}

export function describeDecision(view: View, move: Move, names: string[]): string | null {
  const name = nameAt(names, view.turn);
  if (move.type === "rerack") return t`${name} re-racked.`;
  if (move.type === "pass") return t`${name} handed the shot back.`;
  if (move.type === "undo") return t`${name} took a shot back.`;
  if (move.type !== "nominate") return null;
  return move.colour === "red" ? t`${name} nominated reds.` : t`${name} nominated yellows.`;
}

export function describePlaying(names: string[], seat: number): string {
  const name = nameAt(names, seat);
  return t`${name} is playing`;
}

/** For someone who is playing alone, and whose turn it always is. */
export function soloStatus(view: View): string | null {
  if (view.mode === "speed" && view.time !== null) {
    const time = stopwatch(view.time);
    return t`Cleared in ${time}`;
  }
  if (view.mode === "daily" && view.left === 0) {
    const shots = countShots(view);
    return t`Cleared in ${shots}`;
  }
  if (view.mode === "match" || view.over) return null;
  if (view.mode === "practice") return t`Drag any ball, or shoot`;
  const left = view.balls.length - 1;
  if (view.mode === "daily") return view.shots === 0 ? t`Pot all ${left}, in any order` : t`${left} to go`;
  if (view.mode === "speed") return view.startedAt === null ? t`Pot all fifteen` : t`${left} to go`;
  if (view.splitting) return t`Split the pack`;
  return view.current > 0 ? t`Pot to keep the break` : t`Pot to start a break`;
}

/** Such as "3 reds left". */
export function countLeft(suit: Suit, left: number): string {
  if (suit === "red") return plural(left, { one: "# red left", other: "# reds left" });
  if (suit === "yellow") return plural(left, { one: "# yellow left", other: "# yellows left" });
  return suit === "solid"
    ? plural(left, { one: "# solid left", other: "# solids left" })
    : plural(left, { one: "# stripe left", other: "# stripes left" });
}

function describeNeeds({ balls, variant }: View, own: Suit | null | undefined): string {
  const [number = 9] = numbersOf(balls);
  if (variant === "nine-ball") return t`You are on the ${number}.`;
  if (!own) return t`The table is open.`;
  if (countOf(balls, own) === 0) return variant ? t`You are on the 8.` : t`You are on the black.`;
  const left = countLeft(own, countOf(balls, own));
  return t`You have ${left}.`;
}

/** One line for the player whose visit it now is. */
export const tell = (view: View): string =>
  [
    t`Your turn at Pool.`,
    ...(view.call?.startsWith("free-shot") ? [t`I fouled, so it is a free shot.`] : []),
    ...(view.call === "ball-in-hand" ? [t`I fouled, so you have ball in hand.`] : []),
    describeNeeds(view, view.colours[view.turn]),
  ].join(" ");

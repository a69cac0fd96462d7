// Which balls a player is on, in any of the three games.
import { type Ball, OBJECT_BALLS, type Suit, type Target, type Variant } from "./balls.ts";
import { ballsOn, isFreeShot } from "./frame.ts";
import type { View } from "./state.ts";

export const lowestOf = (balls: readonly Ball[]): number =>
  balls.reduce((lowest, { number = lowest }) => Math.min(lowest, number), Infinity);

/** The balls that a player of this suit, or of none, is to pot next. */
export const targetsFor = (
  balls: readonly Ball[],
  own: Suit | null | undefined,
  variant: Variant,
): Target[] => (variant === "nine-ball" ? [lowestOf(balls)] : ballsOn(balls, own, variant));

/** The balls that whoever's turn it is wants to pot. */
export const targetsOf = (view: View): readonly Target[] =>
  view.mode === "match" ? targetsFor(view.balls, view.colours[view.turn], view.variant) : OBJECT_BALLS;

/** The balls that they may hit first. */
export const allowedFirst = (view: View): readonly Target[] =>
  isFreeShot(view.call) || (view.mode === "match" && view.variant === "american" && view.breaking)
    ? OBJECT_BALLS
    : targetsOf(view);

export const mustCallPocket = (view: View): boolean =>
  view.variant === "american" && view.mode === "match" && !view.breaking && targetsOf(view)[0] === "black";

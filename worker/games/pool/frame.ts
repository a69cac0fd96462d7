// How a frame stands between shots, in any of the three games.
import type { Seat } from "#games/contract/seats.ts";
import type { Ball, Colour, Suit, Variant } from "./balls.ts";

export const CALLS = [
  "break",
  "one-shot",
  "two-shots",
  "free-shot",
  "free-shot-b",
  "free-shot-s",
  "rebreak",
  "nominate",
  "wins-frame",
  "wins-match",
  "play-on",
  "ball-in-hand",
  "illegal-break",
  "eight-spotted",
  "may-push-out",
  "pushed-out",
] as const;
export type Call = (typeof CALLS)[number];

export const FOULS = [
  "in-off",
  "no-hit",
  "wrong-ball",
  "opponents-ball",
  "bad-break",
  "early-black",
  "no-cushion",
  "wrong-pocket",
  "three-fouls",
] as const;
export type Foul = (typeof FOULS)[number];

export interface Frame {
  call: Call;
  /** Who the call is for: the player to shoot or nominate, or the winner. */
  turn: Seat;
  /** By seat. Both are null while the table is open. */
  colours: (Suit | null)[];
  /** How many misses it takes to end the visit. */
  chances: 1 | 2;
  /** Whether the next shot is a break, and if so whether it must be a good one. */
  breaking: "tested" | "waived" | null;
  /** Whether the cue ball may be placed. */
  inHand: boolean;
  /** What was wrong with the last shot. */
  foul: Foul | null;
  /** In nine-ball: each seat's fouls in a row. */
  fouls?: number[] | undefined;
}

export const opponentOf = (seat: Seat): Seat => 1 - seat;
export const isFreeShot = (call: Call | null): boolean =>
  call === "free-shot" || call === "free-shot-b" || call === "free-shot-s";

/** Whether the player may have the balls set up again, and break. */
export const mayRerack = (call: Call | null): boolean =>
  call === "free-shot-b" || call === "illegal-break" || call === "eight-spotted";

/** Whether the player may make their opponent play instead. */
export const mayPass = (call: Call | null): boolean => call === "illegal-break" || call === "pushed-out";

export const newFrame = (breaker: Seat, variant?: Variant): Frame => ({
  call: "break",
  turn: breaker,
  colours: [null, null],
  chances: 1,
  breaking: "tested",
  inHand: true,
  foul: null,
  ...(variant === "nine-ball" && { fouls: [0, 0] }),
});

/** The colours that a player may hit first and pot, in either kind of eight-ball. */
export function ballsOn(balls: readonly Ball[], own: Suit | null | undefined, variant?: Variant): Colour[] {
  const suits: Suit[] = own ? [own] : variant ? ["solid", "stripe"] : ["red", "yellow"];
  const left = suits.filter((suit) => balls.some((ball) => ball.colour === suit));
  return left.length > 0 ? left : ["black"];
}

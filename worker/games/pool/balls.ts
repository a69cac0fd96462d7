// The three games, and the balls that each is played with.
import { AMERICAN, ENGLISH, type Physics } from "./physics/constants.ts";
import type { Point } from "./physics/table.ts";

export const NUMBERED_VARIANTS = ["american", "nine-ball"] as const;
export const VARIANTS = ["english", ...NUMBERED_VARIANTS] as const;
/** Only an option names the English game. Everywhere else it has no `variant`, just as in release 0.1.0. */
export type Variant = (typeof NUMBERED_VARIANTS)[number] | undefined;

export const physicsOf = (variant: Variant): Physics => (variant ? AMERICAN : ENGLISH);

export const ENGLISH_COLOURS = ["white", "red", "yellow", "black"] as const;
export const COLOURS = [...ENGLISH_COLOURS, "solid", "stripe"] as const;
export type Colour = (typeof COLOURS)[number];
export const OBJECT_BALLS: readonly Colour[] = COLOURS.slice(1);

/** What a player can be on, other than the black. */
export const SUITS = ["red", "yellow", "solid", "stripe"] as const;
export type Suit = (typeof SUITS)[number];

export interface Ball extends Point {
  colour: Colour;
  /** From 1 to 15, on the object balls of the American games. */
  number?: number | undefined;
}

export const MOST_BALLS = 16;
export const HIGHEST = { american: 15, "nine-ball": 9 };

export const colourOf = (number: number): Colour => (number < 8 ? "solid" : number > 8 ? "stripe" : "black");

/** Picks balls out: all those of a colour, or the one with a number. */
export type Target = Colour | number;

export const isOn = ({ colour, number }: Ball, on: readonly Target[]): boolean =>
  on.includes(colour) || (number !== undefined && on.includes(number));

export const radiusOf = (colour: Colour, { cueBall, objectBall }: Physics): number =>
  (colour === "white" ? cueBall : objectBall).radius;

export const isWhite = (ball: Ball): boolean => ball.colour === "white";
export const whiteOf = (balls: readonly Ball[]): Ball => balls.find(isWhite)!;
export const countOf = (balls: readonly Ball[], colour: Colour): number =>
  balls.filter((ball) => ball.colour === colour).length;

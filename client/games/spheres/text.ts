import type { TableView } from "#api";
import {
  type Board,
  COLOURS,
  COLUMNS,
  type Effect,
  nextColour,
  type Rotation,
  type Scoring,
  SIDE,
  type Square,
} from "#games/spheres/board.ts";
import type { Options, View } from "#games/spheres/state.ts";
import { formatDay, isolate } from "#i18n/format.ts";
import { say } from "#i18n/i18n.ts";
import { msg, plural, select, t } from "#i18n/macro.ts";
import type { Played } from "./played.ts";

const COLOUR_NAMES = [msg`Red`, msg`Green`, msg`Blue`, msg`Orange`];

export const colourName = (colour: number): string => say(COLOUR_NAMES[colour] ?? msg`empty`);

/** A duel's seats have two colours each. */
export function seatName(seat: number, options?: Options): string {
  if (!options?.duel) return colourName(seat);
  return seat === 0 ? t`Red and Blue` : t`Green and Orange`;
}

export const squareName = (square: Square): string =>
  `${COLUMNS[square % SIDE]}${Math.floor(square / SIDE) + 1}`;

export function describeSquare(board: Board, square: Square, effect: Effect | undefined): string {
  const [place, now] = [squareName(square), colourName(board[square] ?? -1)];
  if (!effect) return `${place}, ${now}`;
  const [next, { points }] = [colourName(effect.colour), effect];
  return t`${place}, ${now}. Becomes ${next}, ${plural(points, { one: "# point", other: "# points" })}`;
}

export function describeMove({ square, was, colour: becomes, points }: Played, mover: string): string {
  const [name, place, colour] = [isolate(mover), squareName(square), COLOURS[becomes] ?? ""];
  return was === null
    ? t`${name} took ${place}${plural(points, { 0: "", one: " for # point", other: " for # points" })}.`
    : t`${name} turned ${place} ${select(colour, { Red: "red", Green: "green", Blue: "blue", other: "orange" })}${plural(points, { 0: "", one: " for # point", other: " for # points" })}.`;
}

export const describeRotation = (rotation: Rotation): string =>
  rotation === "forward"
    ? t`Red to Green to Blue to Orange to Red`
    : t`Red to Orange to Blue to Green to Red`;

/** What a square that is being looked at would do. */
export function describePreview(square: Square, { colour: becomes, points }: Effect): string {
  const [place, colour] = [squareName(square), COLOURS[becomes] ?? ""];
  return t`${place} would be ${select(colour, { Red: "red", Green: "green", Blue: "blue", other: "orange" })}, for ${plural(points, { 0: "no points", one: "# point", other: "# points" })}.`;
}

/** Whose spheres this colour can take, if there are any. */
export function describeTaking(
  own: number,
  { board, rotation }: { board: Board; rotation: Rotation },
): string {
  const mover = colourName(own);
  const taken = COLOURS.findIndex((_, other) => nextColour(other, rotation) === own);
  if (!board.includes(taken)) return t`You are ${mover}. Choose a square.`;
  const colour = COLOURS[taken] ?? "";
  return t`You are ${mover}. You can take the marked ${select(colour, { Red: "red", Green: "green", Blue: "blue", other: "orange" })} spheres.`;
}

export const describeScoring = (scoring: Scoring): string =>
  scoring === "any"
    ? t`Lines of any colour score 1, 3, 9 and 27.`
    : t`Lines of your colour score 1, 3, 9 and 27.`;

/** It names no square, so friends who have yet to play can read it. */
export function dailyResult({ state: { daily, scores }, context }: TableView<View>): string | null {
  if (!daily?.best || !context?.date) return null;
  const [day, points = 0] = [formatDay(context.date), scores[0]];
  return t`Spheres, ${day}: ${plural(points, { one: "# point", other: "# points" })} in five turns.`;
}

import type { Advice } from "#games/spheres/coach/coach.ts";
import { plural, t } from "#i18n/macro.ts";
import { colourName, squareName } from "../text.ts";

const lineOf = (length: number) => [t`a pair`, t`three`, t`four`, t`five`][length - 2] ?? "";

function wordsFor({ square, reason }: Advice) {
  return {
    place: squareName(square),
    colour: "colour" in reason ? colourName(reason.colour) : "",
    line: "length" in reason ? lineOf(reason.length) : "",
    points: "points" in reason ? reason.points : 0,
  };
}

/** It follows a sentence about the move that was played. */
export function describeBetter(advice: Advice): string {
  const { place, colour, line, points } = wordsFor(advice);
  switch (advice.reason.kind) {
    case "scores":
      return t`${place} was better: it makes ${line}, for ${plural(points, { one: "# point", other: "# points" })}.`;
    case "stops":
      return t`It lets ${colour} make ${line}. ${place} would have stopped that.`;
    case "prepares":
      return t`${place} was better: it leaves ${colour} ready to make ${line}.`;
    case "position":
      return t`${place} was better: it comes out ahead over the next few turns.`;
  }
}

export function describeHint(advice: Advice): string {
  const { place, colour, line, points } = wordsFor(advice);
  switch (advice.reason.kind) {
    case "scores":
      return t`Try ${place}: it makes ${line}, for ${plural(points, { one: "# point", other: "# points" })}.`;
    case "stops":
      return t`Try ${place}: it stops ${colour} making ${line}.`;
    case "prepares":
      return t`Try ${place}: it leaves ${colour} ready to make ${line}.`;
    case "position":
      return t`Try ${place}: it does best over the next few turns.`;
  }
}

import "../refusals.ts";
import { MOST_BALLS } from "#games/pool/balls.ts";
import { MOST_OFFSET } from "#games/pool/physics/cue.ts";
import { explain } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { nameVariant } from "../variants.tsx";
import type { Problem } from "./position-file.ts";

/** Why a file or a link is not a position. The names in quotes, and the colours, are the file's own. */
export function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case "too-large":
      return t`It is too large to be a pool position.`;
    case "empty":
      return t`It is empty.`;
    case "not-json": {
      const { detail } = problem;
      return t`It is not valid JSON: ${detail}`;
    }
    case "other-format":
      return t`It is not a pool position.`;
    case "unknown-variant":
      return t`Its "variant" must be english, american or nine-ball.`;
    case "other-variant": {
      const game = nameVariant(problem.variant);
      return t`It is for another game: ${game}. Change the game, and load it again.`;
    }
    case "no-number": {
      const { number } = problem;
      return t`Ball ${number} needs a "number", or the "colour" white.`;
    }
    case "no-balls":
      return t`It has no list of "balls".`;
    case "too-many-balls": {
      const [count, most] = [problem.count, MOST_BALLS];
      return t`It has ${count} balls, and the most is ${most}.`;
    }
    case "no-colour":
    case "no-place": {
      const { number } = problem;
      return problem.kind === "no-colour"
        ? t`Ball ${number} needs a "colour": white, red, yellow or black.`
        : t`Ball ${number} needs numbers for "x" and "y".`;
    }
    case "out-of-range": {
      const { part, low, high } = problem;
      return t`The shot's "${part}" must be a whole number from ${low} to ${high}.`;
    }
    case "too-much-spin": {
      const most = MOST_OFFSET;
      return t`Together, the shot's "side" and "height" must be within ${most} of the centre.`;
    }
    case "refused":
      return explain(problem.refusal);
  }
}

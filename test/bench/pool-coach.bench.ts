import { createRandom } from "#games/contract/random.ts";
import { drawWobble, shaken } from "#games/pool/bot/cueing.ts";
import { LEVELS } from "#games/pool/bot/levels.ts";
import { hintFor } from "#games/pool/coach/advice.ts";
import { attemptIn } from "#games/pool/coach/verdict.ts";
import { address, pottedIn, shoot } from "#games/pool/shot.ts";
import { playFrame, winnerOf } from "../games/pool/frames.ts";
import type { Report } from "./report.ts";

export const description = "Whether the pool coach's chances come true, and whether its advice wins";
export const long = true;

const POSITIONS = 2000;
const FRAMES = 300;
/** For each position, with errors that the coach has never seen. */
const TRIES = 20;
const VARIANTS = [undefined, "american", "nine-ball"];
const ORDINARY = LEVELS[3];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const cued = (stroke, random) => shaken(stroke, drawWobble(random), ORDINARY);

function achieved({ balls, stroke }, variant, ball, random): number {
  const tries = Array.from({ length: TRIES }, () => shoot({ balls, stroke: cued(stroke, random), variant }));
  return mean(tries.map((shot) => Number(pottedIn(shot).includes(ball))));
}

function compare(report: Report, what: string, chances: [stated: number, real: number][]): void {
  for (let fifth = 0; fifth < 5; fifth++) {
    const within = chances.filter(([stated]) => Math.min(4, Math.floor(5 * stated)) === fifth);
    const value = 100 * Math.abs(mean(within.map(([stated, real]) => stated - real)));
    const label = `${what}, ${20 * fifth} to ${20 * fifth + 20}% (${within.length}): out by`;
    report({ label, value, unit: "points", target: { atMost: 5 } });
  }
}

export function run(report: Report): void {
  const random = createRandom("errors");
  const [tried, advised] = [[], []];
  for (let number = 0; tried.length < POSITIONS; number++) {
    const variant = VARIANTS[number % 3];
    for (const { before, move } of playFrame([2, 4], number, variant)) {
      const found = move.type === "shot" && !before.breaking && attemptIn(before, move);
      if (found)
        tried.push([found.attempt.chance, achieved(found.mended, variant, found.attempt.ball, random)]);
    }
  }
  compare(report, "pots that were tried", tried.slice(0, POSITIONS));

  function pupil(view, own) {
    const hint = hintFor(view);
    if (hint.decision) return hint.decision;
    const addressed = address(view.balls, hint.shot, view).value;
    if (hint.ball && !view.breaking)
      advised.push([hint.chance, achieved(addressed, view.variant, hint.ball, random)]);
    const { elevation: _, ...stroke } = cued(addressed.stroke, own);
    return { ...hint.shot, ...stroke };
  }
  const wins = Array.from({ length: FRAMES }, (_, n) =>
    Number(winnerOf(playFrame([pupil, 4], n, VARIANTS[n % 3])) === 0),
  );
  compare(report, "pots that were advised", advised);
  report({
    label: "level 4 with advice beats level 4",
    value: 100 * mean(wins),
    unit: "%",
    target: { atLeast: 60 },
  });
  for (const [i, variant = "english"] of VARIANTS.entries())
    report({ label: `  ${variant}`, value: 100 * mean(wins.filter((_, n) => n % 3 === i)), unit: "%" });
}

import type { Advice, Question } from "#games/spheres/coach/coach.ts";
import type { Progress } from "#games/spheres/state.ts";
import { askCoach } from "../../../table/review/coach-worker.ts";
import { describeHint } from "./text.ts";

export const startCoach = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** For whoever is on turn, in a game that nobody has resigned from. */
export async function findHint(progress: Progress) {
  const question: Question = { hint: { ...progress, resigned: [] } };
  const advice = await new Promise<Advice>((onVerdict, onFailure) =>
    askCoach(startCoach(), question, { onVerdict, onFailure }),
  );
  return { square: advice.square, text: describeHint(advice) };
}

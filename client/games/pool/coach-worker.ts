// The coach thinks here, so that the page never stutters.
import { type Hint, hintFor } from "#games/pool/coach/advice.ts";
import { judgeShot, type Verdict } from "#games/pool/coach/verdict.ts";
import { serveCoach } from "../../table/review/coach-worker.ts";
import type { Question } from "./coach/coach.ts";

serveCoach<Question, Hint | Verdict>(function* (question) {
  if ("hintFor" in question) yield hintFor(question.hintFor);
  else for (const { view, move } of question.shots) yield judgeShot(view, move);
});

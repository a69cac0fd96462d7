import { type Advice, hintFor, type Question, review, type Verdict } from "#games/spheres/coach/coach.ts";
import { serveCoach } from "../../../table/review/coach-worker.ts";

serveCoach<Question, Advice | Verdict>((question) =>
  "hint" in question ? [hintFor(question.hint)] : review(question.review),
);

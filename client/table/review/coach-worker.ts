// Both ends of the line to a Web Worker in which a game's coach thinks. A worker answers one question.

type News<Verdict> = { verdict: Verdict } | "done";

/** For the worker's own script. Each verdict is sent as soon as it is given. */
export function serveCoach<Question, Verdict>(judge: (question: Question) => Iterable<Verdict>): void {
  const tell = (news: News<Verdict>) => postMessage(news);
  addEventListener("message", ({ data }: MessageEvent<Question>) => {
    for (const verdict of judge(data)) tell({ verdict });
    tell("done");
  });
}

export interface CoachListener<Verdict> {
  onVerdict(verdict: Verdict): void;
  /** The worker did not load, or could not think. */
  onFailure(): void;
}

/** For the page. It gives the way to stop the worker early. */
export function askCoach<Verdict>(
  worker: Worker,
  question: unknown,
  { onVerdict, onFailure }: CoachListener<Verdict>,
): () => void {
  const stop = () => worker.terminate();
  worker.onmessage = ({ data }: MessageEvent<News<Verdict>>) =>
    data === "done" ? stop() : onVerdict(data.verdict);
  worker.onerror = (event) => {
    event.preventDefault();
    stop();
    onFailure();
  };
  worker.postMessage(question);
  return stop;
}

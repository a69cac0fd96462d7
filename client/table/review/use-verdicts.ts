import { useLayoutEffect, useState } from "preact/hooks";
import { askCoach } from "./coach-worker.ts";

/** Verdicts that come closer together than this are drawn together, which leaves the processor to the coach. */
const GATHER_MS = 250;

/** A coach's verdicts so far. It is asked once, and stopped when the component goes. */
export function useVerdicts<Verdict>(startCoach: () => Worker, question: () => unknown) {
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    const heard: Verdict[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    function show(): void {
      timer = undefined;
      setVerdicts([...heard]);
    }
    const stop = askCoach<Verdict>(startCoach(), question(), {
      onVerdict(verdict) {
        if (heard.push(verdict) === 1) show();
        else timer ??= setTimeout(show, GATHER_MS);
      },
      onFailure: () => setFailed(true),
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return { verdicts, failed };
}

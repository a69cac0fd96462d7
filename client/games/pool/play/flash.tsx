import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { News } from "../shot/report.ts";

const SHOWN_MS = 1900;

/** Hidden from screen readers, which have already been told. */
export function Flash({ news }: { news: Signal<News | null> }) {
  const shown = news.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      news.value = null;
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    shown && (
      <p class="pool-flash" data-bad={shown.bad} aria-hidden="true">
        <strong>{shown.title}</strong> {shown.detail}
      </p>
    )
  );
}

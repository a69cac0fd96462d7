import { useEffect } from "preact/hooks";
import type { Load } from "./use-load.ts";

/** For a page that others change: it loads again whenever the player comes back to it. */
export function useReloadOnReturn({ reload }: Pick<Load<unknown>, "reload">): void {
  useEffect(() => {
    const onReturn = () => document.hidden || reload();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);
}

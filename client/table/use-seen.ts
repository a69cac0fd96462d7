import { useEffect, useRef } from "preact/hooks";
import { commandsAt } from "./parts/commands.ts";
import type { TableSession } from "./session/table-session.ts";
import { isShowing } from "./status.ts";

/** Tells the table once its ending, or new chat, is on a screen that someone is looking at. Until then Home lists it. */
export function useSeen(session: TableSession): void {
  const { unseen, unread } = session.table.value;
  const isDue = (unseen || !!unread) && !isShowing(session) && session.link.value !== "gone";
  const isLost = session.link.value === "lost";
  /** What it is being told of. A screen can become busy and idle again before the answer comes. */
  const telling = useRef("");
  useEffect(() => {
    if (!isDue) return;
    // A request from before the connection was lost may never be answered.
    const news = `${unseen} ${unread} ${isLost}`;
    async function tell(): Promise<void> {
      if (document.hidden || telling.current === news) return;
      telling.current = news;
      // If it fails, the table stays on Home, and a reconnection tries again.
      await commandsAt(session)
        .markSeen()
        .catch(() => {});
      telling.current = "";
    }
    void tell();
    document.addEventListener("visibilitychange", tell);
    return () => document.removeEventListener("visibilitychange", tell);
  }, [isDue, unseen, unread, isLost]);
}

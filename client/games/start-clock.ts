import { t } from "#i18n/macro.ts";
import type { Session } from "../table/session/session.ts";
import { toast } from "../ui/messages.tsx";

let isChecking = false;

/**
 * Calls `start` only if the table can be reached. Like any move, one that starts a clock would otherwise be kept, and
 * sent when the network returns, by which time the player may be on another page or have put the phone away.
 */
export async function startIfReachable(
  session: Pick<Session, "link" | "fullView">,
  start: () => unknown,
): Promise<void> {
  if (isChecking) return;
  // Where sockets are blocked the link is always lost, and plain requests still work.
  if (session.link.peek() === "lost" || !navigator.onLine) {
    isChecking = true;
    const view = await session.fullView().catch(() => null);
    isChecking = false;
    if (!view) return toast(t`There is no connection, so your clock has not started.`);
  }
  start();
}

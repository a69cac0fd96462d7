// Notices when the server can be reached again. Browsers fire `online` only when the device's own link returns,
// which says nothing of a weak signal, a router or the server.
import { signal } from "@preact/signals";

/** A static file, so that asking costs none of the day's requests. */
const PROBE = "/icons/180.png";
const EVERY_MS = 500;
/** Probes overlap, since one that was sent into a dead network may never be answered. */
const PATIENCE_MS = 3000;

const returns = signal(0);
let probing: ReturnType<typeof setInterval> | undefined;

/** Calls back whenever an outage ends. It gives the way to stop. */
export function whenOutageEnds(listener: () => void): () => void {
  const before = returns.peek();
  return returns.subscribe((count) => count > before && listener());
}

/** Something has failed in a way that an outage would explain. If there is one, it is watched until it ends. */
export function suspectOutage(): void {
  if (probing) return;
  let isDown = false;
  const timer = setInterval(probe, EVERY_MS);
  probing = timer;
  void probe();

  async function probe(): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(PROBE, { method: "HEAD", cache: "no-store", signal }).catch(() => null);
    if (probing !== timer) return;
    if (!response || response.status >= 500) {
      isDown = true;
      return;
    }
    clearInterval(timer);
    probing = undefined;
    if (isDown) returns.value++;
  }
}

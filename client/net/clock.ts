import { SECOND } from "#lib/time.ts";

/** The Date header is in whole seconds and takes time to arrive, so a device that is this close knows better. */
const CLOSE_ENOUGH = 3 * SECOND;

let offset = 0;

/** The server's time, to within a few seconds, whatever the device's clock says. A session has a finer one. */
export const serverNow = (): number => Date.now() + offset;

export function setClock(serverTime: number): void {
  const difference = serverTime - Date.now();
  if (!Number.isNaN(difference)) offset = Math.abs(difference) < CLOSE_ENOUGH ? 0 : difference;
}

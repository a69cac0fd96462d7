import { setTimeout as sleep } from "node:timers/promises";

/** Work that a kill cuts off is finished by an alarm a minute later, which another kill may cut off in turn. */
const PATIENCE_MS = 200_000;
const LONGEST_PAUSE_MS = 5000;

/** Tries less and less often until the check passes, and otherwise throws its last failure. */
export async function eventually(check, { patienceMs = PATIENCE_MS, beforeRetry = async () => {} } = {}) {
  const deadline = Date.now() + patienceMs;
  for (let pauseMs = 200; ; pauseMs = Math.min(1.5 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pauseMs);
    await beforeRetry();
  }
}

/** Throws if the promise has not settled in good time. */
export function inTime(promise, what) {
  const late = Promise.withResolvers();
  const timer = setTimeout(() => late.reject(new Error(`Gave up waiting for ${what}.`)), PATIENCE_MS).unref();
  return Promise.race([promise, late.promise]).finally(() => clearTimeout(timer));
}

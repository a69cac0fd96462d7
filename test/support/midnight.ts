import { DAY, MINUTE } from "#lib/time.ts";

/** Longer than any test of a daily challenge, or of a day's leaderboard or counts, takes. */
const END_OF_DAY = 2 * MINUTE;

export const MIDNIGHT_TIMEOUT = 2 * END_OF_DAY;

/** Waits for the new day, if a test that began now could run across midnight UTC. */
export async function avoidMidnight() {
  const left = DAY - (Date.now() % DAY);
  if (left < END_OF_DAY) await new Promise((resolve) => setTimeout(resolve, left));
}

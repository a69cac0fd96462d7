import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { logError } from "#lib/log.ts";
import type { Refusal, Refused, Result } from "#lib/result.ts";
import { DAY, SECOND } from "#lib/time.ts";
import { withEnglish } from "#messages/english.ts";

const CODES: [ContentfulStatusCode, string[]][] = [
  [400, ["malformed", "invalid", "unknown-field", "bad-cursor", "code-mistyped"]],
  [401, ["no-identity"]],
  [403, ["not-allowed", "wrong-origin", "banned", "site-closed", "code-used", "code-expired"]],
  [404, ["not-found", "no-such-table", "no-such-board", "code-unknown"]],
  [
    409,
    [
      "not-your-turn",
      "stale-version",
      "finished",
      "not-finished",
      "not-late",
      "time-up",
      "table-full",
      "club-limit",
      "tournament-limit",
      "too-few-players",
      "started",
      "not-under-way",
      "not-waiting",
    ],
  ],
  [413, ["too-large"]],
  [429, ["rate-limit", "too-many-tables", "too-many-invitations", "too-soon", "allowance"]],
  [500, ["internal"]],
  [503, ["unavailable", "quota"]],
];

/** Any code not listed is a game's own refusal. */
const statusOf = (code: string) => CODES.find(([, codes]) => codes.includes(code))?.[0] ?? 422;

class Failure extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.reason);
    this.refusal = refusal;
  }
}

/** Ends the request with this refusal. */
export function fail({ error }: Refused): never {
  throw new Failure(error);
}

export const unwrap = <T>(result: Result<T>): T => (result.ok ? result.value : fail(result));

/** D1's failures, SQLite's when it cannot write, and the runtime's own, which it gives for a full disk among others. */
const OUTAGE = /^(D1_|Failed query|internal error)|SQLITE_(FULL|IOERR|CANTOPEN)/;

/** Whether D1 or a Durable Object failed us, rather than our own code. */
function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const flagged = "retryable" in error || "overloaded" in error || "durableObjectReset" in error;
  return flagged || OUTAGE.test(error.message) || isOutage(error.cause);
}

/** D1 and Durable Objects both name the free tier when a day's quota has run out. */
const isQuota = (error: unknown): boolean =>
  error instanceof Error &&
  (error.cause === undefined ? /exceeded.*free tier/i.test(error.message) : isQuota(error.cause));

function refusalFor(error: Error, c: Context): Refusal {
  if (error instanceof Failure) return error.refusal;
  logError("request-failed", error, { request: c.get("requestId") });
  if (isQuota(error))
    return {
      code: "quota",
      reason: "request.quota",
    };
  return isOutage(error)
    ? { code: "unavailable", reason: "request.unavailable" }
    : { code: "internal", reason: "request.internal" };
}

export function answerError(thrown: Error, c: Context): Response {
  const error = refusalFor(thrown, c);
  const status = statusOf(error.code);
  const untilMidnight = error.code === "quota" || error.code === "allowance";
  const resetsAt = Number(error.params?.resetsAt);
  const wait = untilMidnight ? DAY - (Date.now() % DAY) : resetsAt - Date.now() || 10 * SECOND;
  if (status === 429 || status === 503) c.header("Retry-After", String(Math.ceil(wait / SECOND)));
  return c.json({ error: withEnglish(error) }, status);
}

import { formatDate } from "#i18n/format.ts";
import { addMessages, explain, loadRefusals } from "#i18n/i18n.ts";
import type { Refusal } from "#lib/result.ts";
import { DAY, MINUTE, SECOND } from "#lib/time.ts";
import allowanceEnglish from "#messages/en/allowance.ts";
import deviceEnglish from "#messages/en/device.ts";
import { serverNow, setClock } from "./clock.ts";
import type { Answer, Endpoint, InputArgument } from "./endpoints.ts";
import { suspectOutage } from "./outage.ts";

addMessages({ ...deviceEnglish, ...allowanceEnglish });

/** A request that did not succeed. Status 0 means that it got no answer at all. */
export class ApiError extends Error implements Refusal {
  readonly status: number;
  readonly code: string;
  readonly reason: Refusal["reason"];
  readonly params: Refusal["params"];

  constructor(status: number, error: Refusal & { message?: string }) {
    super(explain(error));
    const { code, reason, params } = error;
    this.reason = reason;
    this.params = params;
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may well succeed later. */
  get retryable(): boolean {
    return this.status === 0 || this.status > 500 || this.code === "rate-limit";
  }
}

const UNREACHABLE: Refusal = { code: "offline", reason: "device.offline" };
const UNAVAILABLE: Refusal = { code: "unavailable", reason: "device.no-answer" };
const FAULT: Refusal = { code: "internal", reason: "device.fault" };
const TOO_FAST: Refusal = { code: "rate-limit", reason: "device.too-fast" };
const PATIENCE_MS = 15 * SECOND;
const QUOTA_PAUSE_MS = 5 * MINUTE;

/** How each browser says that a script or a file could not be fetched. */
const FETCH_FAILED =
  /failed to fetch|load failed|unable to preload|imported module|module script|NetworkError/i;

let quietUntil = 0;
let explainUnidentified: (askedAt: number) => Refusal | null = () => null;

/** The listener hears of each request that needed a player and had none, and may give a better reason for it. */
export function whenUnidentified(listener: typeof explainUnidentified): void {
  explainUnidentified = listener;
}

function quotaError(): ApiError {
  const midnightUtc = Math.ceil(serverNow() / DAY) * DAY;
  const time = formatDate(midnightUtc, { timeStyle: "short" });
  return new ApiError(503, { code: "quota", reason: "device.quota", params: { time } });
}

interface AnyInput {
  param?: Record<string, unknown>;
  query?: Record<string, unknown>;
  json?: unknown;
  token?: string;
}

/** An endpoint's address and method, with its headers and body, as `fetch` takes them. */
export function requestFor<E extends Endpoint>(
  endpoint: E,
  ...[input]: InputArgument<E>
): [string, RequestInit] {
  const { param = {}, query = {}, json, token } = (input ?? {}) as AnyInput;
  const [method, pattern = ""] = endpoint.split(" ");
  const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(String(param[name])));
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const search = given.length > 0 ? `?${new URLSearchParams(given)}` : "";
  const headers = {
    ...(json !== undefined && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return [`/api${path}${search}`, { method, headers, body: JSON.stringify(json) }];
}

/** Asks the Worker, as in `api("GET /tables/:id", { param: { id } })`. Any failure is an `ApiError`. */
export async function api<E extends Endpoint>(endpoint: E, ...input: InputArgument<E>): Promise<Answer<E>> {
  if (Date.now() < quietUntil) throw quotaError();
  const [url, request] = requestFor(endpoint, ...input);
  const askedAt = performance.now();
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    suspectOutage();
    throw new ApiError(0, UNREACHABLE);
  });
  setClock(Date.parse(response.headers.get("Date") ?? ""));
  if (response.status === 204) return undefined as Answer<E>;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  // Cloudflare answers in the Worker's place with a page and status 429, either for the operator's own rate rule,
  // which soon lifts, or because the day's requests are spent.
  const isTurnedAway = response.status === 429 && !answer;
  const wait = Number(response.headers.get("Retry-After")) * SECOND;
  if (isTurnedAway && wait > 0 && wait <= MINUTE) throw new ApiError(429, TOO_FAST);
  if (isTurnedAway || answer?.error?.code === "quota") {
    quietUntil = Date.now() + QUOTA_PAUSE_MS;
    throw quotaError();
  }
  if (!answer?.error) {
    suspectOutage();
    throw new ApiError(503, UNAVAILABLE);
  }
  await loadRefusals();
  const isUnidentified = answer.error.reason === "account.no-identity";
  throw new ApiError(response.status, (isUnidentified && explainUnidentified(askedAt)) || answer.error);
}

/** Whether the server is out of reach or out of quota, so that only what is on this device can be played. */
export const isUnreachable = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status > 500);

export function messageOf(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  if (error instanceof Error && FETCH_FAILED.test(error.message)) return explain(UNREACHABLE);
  console.error(error);
  return explain(FAULT);
}

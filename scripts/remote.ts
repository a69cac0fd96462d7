import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "./launcher/failure.js";

const ATTEMPTS = 4;
const PATIENCE_MS = 60_000;

/** An install's address as people type it: with or without its scheme, or with a page's path after it. */
export function readOrigin(typed: string | undefined): string {
  const text = typed?.trim() ?? "";
  const scheme = /^(localhost|[\d.]+|\[.*\])(:|\/|$)/.test(text) ? "http" : "https";
  const url = URL.parse(text.includes("://") ? text : `${scheme}://${text}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Failure(`"${text}" is not the address of an install. See --help.`);
  return url.origin;
}

export type Call = <T>(method: string, path: string, body?: unknown) => Promise<T>;

/** Asking again is of no use until tomorrow. */
export class QuotaSpent extends Failure {
  constructor(origin: string) {
    super(`${origin} has used up a daily quota of Cloudflare's Free plan, which resets at 00:00 UTC.`);
  }
}

function parseAnswer(text: string): { error?: { code?: string; message?: string } } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Cloudflare answers in Parlour's place with HTML, text or JSON, each of which gives the number after "error". */
const cloudflareError = (text: string): string | undefined =>
  /error[\s_-]*(?:code)?\W*(1027|1102)\b/i.exec(text.replace(/<[^>]*>/g, " "))?.[1];

const wasDropped = ({ cause }: Error): boolean =>
  ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"].includes(Object(cause).code);

/** Calls an install's API. An outage, a dropped connection or an overrun of CPU is tried again, and any other failure becomes one line. */
export function caller(origin: string, token?: string, pauseMs = 500): Call {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  function unreachable(error: Error): never {
    throw new Failure(
      `Cannot reach ${origin}: ${error.cause instanceof Error ? error.cause.message : error.message}.`,
    );
  }
  return async function call<T>(method: string, path: string, body?: unknown, attempt = 1): Promise<T> {
    const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    async function again(): Promise<T> {
      await sleep(pauseMs * 2 ** attempt);
      return call(method, path, body, attempt + 1);
    }
    const reply = await fetch(`${origin}/api${path}`, { ...request, redirect: "manual" })
      .then(async (response) => ({ response, text: await response.text() }))
      .catch((error) => (wasDropped(error) && attempt < ATTEMPTS ? null : unreachable(error)));
    if (!reply) return again();
    const { response, text } = reply;
    if (response.status === 204) return undefined as T;
    const answer = parseAnswer(text);
    if (response.ok && answer) return answer as T;
    const code = answer?.error?.code ?? cloudflareError(text);
    if (code === "quota" || code === "1027") throw new QuotaSpent(origin);
    if ((code === "unavailable" || code === "1102") && attempt < ATTEMPTS) return again();
    if (code === "1102")
      throw new Failure(`${origin} keeps going over Cloudflare's limit of CPU or memory (error 1102).`);
    throw new Failure(
      answer?.error?.message ?? `${origin} answered with status ${response.status}, and not as Parlour does.`,
    );
  };
}

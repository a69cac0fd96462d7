// What the proxy lets through. Miniflare trusts its callers: it takes the URL, the client's address and
// much else from their headers, and answers /cdn-cgi/ itself.
import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";

const PLATFORM_HEADER = /^(mf-|cf-|x-forwarded-)/;
const HOP_BY_HOP = new Set(["connection", "keep-alive", "proxy-connection", "te", "upgrade", "expect"]);
/** Workerd joins the host and the path as text, so a looser host could carry a path of its own. */
const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

export interface Refusal {
  status: number;
  code: string;
  message: string;
}

export function refusalFor({ url = "", headers: { host = "" } }: IncomingMessage): Refusal | null {
  const target = HOST.test(host) && url.startsWith("/") && URL.parse(`http://${host}${url}`);
  if (!target) return { status: 400, code: "bad-request", message: "The request's address is malformed." };
  if (/^\/cdn-cgi(\/|$)/.test(target.pathname))
    return { status: 404, code: "not-found", message: "There is nothing here." };
  return null;
}

/** Host is kept, so that the Worker sees the origin that the browser used. */
export function requestHeaders({ headers, socket }: IncomingMessage): OutgoingHttpHeaders {
  const kept: OutgoingHttpHeaders = {};
  for (const name in headers) {
    if (!HOP_BY_HOP.has(name) && !PLATFORM_HEADER.test(name)) kept[name] = headers[name];
  }
  // wrangler.toml turns compression off for sockets, but Miniflare's own Worker answers them and would agree to it.
  delete kept["sec-websocket-extensions"];
  kept["cf-connecting-ip"] = (socket.remoteAddress ?? "").replace(/^::ffff:/, "");
  return kept;
}

export function responseHeaders({ headers }: IncomingMessage): OutgoingHttpHeaders {
  const { connection: _connection, "transfer-encoding": _framing, ...kept } = headers;
  return kept;
}

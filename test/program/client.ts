// An outside program's end of the API, for tests and benchmarks that run against a real server.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 120_000;

/**
 * Gives `{status, body}`. It tries again while the server is down or answers 503, so a request must be safe to repeat.
 * The answer then has `repeated`, since an earlier attempt may have done the work.
 */
async function request(url, method, path, { token, body } = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  let repeated = false;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(150)) {
    const answer = await fetch(`${url}/api${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    })
      .then(async (response) => ({
        status: response.status,
        body: response.status === 204 ? null : await response.json(),
      }))
      .catch(() => null);
    if (answer && answer.status !== 503) return { ...answer, ...(repeated && { repeated }) };
    repeated = true;
  }
  throw new Error(`${method} ${path} got no answer.`);
}

/** `call` gives the body of an answer that must succeed. */
export function client(url, token) {
  const send = (method, path, body) => request(url, method, path, { token, body });
  async function call(method, path, body) {
    const answer = await send(method, path, body);
    if (answer.status >= 300)
      throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
  return {
    url,
    token,
    send,
    call,
    get: (path) => call("GET", path),
    post: (path, body = {}) => call("POST", path, body),
  };
}

export async function newPlayer(url, name = "Player") {
  const { player, token } = await client(url).post("/players", { name });
  return { ...client(url, token), ...player };
}

/** Everything in a paged list. */
export async function everyPage(player, path, field) {
  const items = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await player.get(`${path}?cursor=${cursor}`);
    items.push(...page[field]);
    cursor = page.cursor;
  }
  return items;
}

/** A socket that has been sent its first message. It throws if the socket closes first. */
export async function openSocket({ url, token }, tableId, { query = "", onmessage = null } = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/tables/${tableId}/socket${query}`, {
    headers,
  });
  socket.onmessage = onmessage;
  const closed = new AbortController();
  socket.addEventListener("close", () => closed.abort());
  await once(socket, "message", { signal: AbortSignal.any([closed.signal, AbortSignal.timeout(30_000)]) });
  return socket;
}

export async function until(test, what, patienceMs = 30_000) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(50)) {
    const result = await test();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
  }
}

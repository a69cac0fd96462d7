// Talks to the Worker as an outside program would.
import { exports } from "cloudflare:workers";
import { expect } from "vitest";

export const ORIGIN = "https://parlour.test";

let count = 0;
/** A new address for each call, so that only the tests of rate limits meet them. */
const nextAddress = () => `192.0.${(++count >> 8) & 255}.${count & 255}`;

export async function request(method, path, { body, token, headers = {} } = {}) {
  const response = await exports.default.fetch(`${ORIGIN}${path}`, {
    method,
    body: typeof body === "string" || body === undefined ? body : JSON.stringify(body),
    headers: {
      "CF-Connecting-IP": nextAddress(),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const text = response.webSocket ? "" : await response.text();
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const { status, webSocket } = response;
  return { status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined, webSocket };
}

/** The body of an answer that must have succeeded. */
export async function okay(pending) {
  const { status, body, text } = await pending;
  expect(status, text).toBeLessThan(300);
  return body;
}

/** An answer's status and error code, such as "409 not-your-turn". It must also carry a sentence. */
export async function refusal(pending) {
  const { status, body } = await pending;
  if (body?.error) expect(body.error.message).toMatch(/^\S.*[.]$/s);
  return `${status} ${body?.error?.code}`;
}

/** An open socket, with everything that it has been sent. */
async function listen(id, { query = "", ...options }) {
  const { webSocket, status } = await request("GET", `/api/tables/${id}/socket${query}`, {
    ...options,
    headers: { Upgrade: "websocket" },
  });
  expect(status).toBe(101);
  const socket = {
    messages: [],
    closedWith: null,
    send: (message) => webSocket.send(typeof message === "string" ? message : JSON.stringify(message)),
    close: () => webSocket.close(1000),
    /** Waits for a message that passes the test. */
    async heard(test) {
      await expect.poll(() => socket.messages.some(test), { interval: 5, timeout: 10_000 }).toBe(true);
      return socket.messages.find(test);
    },
    /** Sends a move and waits for its answer. */
    move(move, fields = {}) {
      const moveId = fields.id ?? crypto.randomUUID();
      const from = socket.messages.length;
      socket.send({ type: "move", id: moveId, move, ...fields });
      return socket.heard((message, i) => i >= from && (message.ack === moveId || message.id === moveId));
    },
  };
  webSocket.addEventListener("message", ({ data }) => {
    socket.messages.push(data === "pong" ? data : JSON.parse(data));
  });
  webSocket.addEventListener("close", ({ code }) => {
    socket.closedWith = code;
  });
  webSocket.accept();
  await socket.heard((message) => message.type === "table");
  return socket;
}

/** Requests with a token, or with none. Each gives the whole answer, except where it says otherwise. */
export function client(token) {
  const send = (method) => (path, body) => request(method, `/api${path}`, { body, token });
  const post = send("POST");
  const get = send("GET");
  return {
    token,
    get,
    post,
    put: send("PUT"),
    patch: send("PATCH"),
    delete: send("DELETE"),
    join: (id, body = {}) => post(`/tables/${id}/join`, body),
    move: (id, move, fields = {}) =>
      post(`/tables/${id}/moves`, { id: crypto.randomUUID(), move, ...fields }),
    /** These give the table itself. */
    create: (body) => okay(post("/tables", { game: "spheres", ...body })),
    table: (id) => okay(get(`/tables/${id}`)),
    socket: (id, query = "") => listen(id, { token, query }),
  };
}

export const stranger = client();

export async function newPlayer(name = "Player") {
  const { player, token } = await okay(stranger.post("/players", { name }));
  return { ...client(token), ...player };
}

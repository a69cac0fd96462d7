// Every route and socket message is sent a good example, spoilt in each of its fields. The example itself is sent last
// and must succeed, which shows that the spoilt ones were stopped by what was wrong with them and by nothing else.
import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, test } from "vitest";
import { current } from "#games/list.ts";
import { CATALOGUE } from "#messages/catalogue.ts";
import { app } from "../../../worker/api/app.ts";
import { describeApi } from "../../../worker/api/openapi.ts";
import { refusal, request, stranger } from "../client.ts";
import { mockPushService } from "../push-service.ts";
import { duel } from "../tables.ts";
import { GAMES, MESSAGES, operator, REQUESTS } from "./examples.ts";
import { spoil, spoilings } from "./spoil.ts";

const { paths, components } = JSON.parse(JSON.stringify(describeApi(app)));

function descriptionOf(route) {
  const [method, path] = route.split(" ");
  return paths[path.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()] ?? {};
}

const isSocket = (route) => "101" in (descriptionOf(route).responses ?? {});

/** Follows a reference, taking `GameMove` for `PoolMove` at a table of Pool. */
const resolverFor = (game) => (reference) => {
  const name = reference.split("/").at(-1);
  const own = game && name.replace(/^Game/, game[0].toUpperCase() + game.slice(1));
  return components.schemas[own ?? name];
};

const messageSchemas = Object.fromEntries(
  components.schemas.ClientMessage.anyOf.map((schema) => [schema.properties.type.enum[0], schema]),
);

/** Each example, with a name for its test. */
const named = (examples) =>
  Object.entries(examples).flatMap(([key, scenes]) =>
    [scenes].flat().map((setUp, i, all) => [all.length > 1 ? `${key} (${i + 1})` : key, key, setUp]),
  );

const inUrl = (value = "") =>
  encodeURIComponent(String(typeof value === "object" ? JSON.stringify(value) : value).toWellFormed());

async function send(route, { as = stranger, path, params, query = {}, body, headers, text }) {
  const [method, pattern] = route.split(" ");
  const search = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${inUrl(value)}`,
  );
  const url = `${(path ?? pattern).replace(/:(\w+)/g, (_, name) => inUrl(params[name]))}?${search.join("&")}`;
  const sent = text ?? JSON.stringify(body);
  const answer = await request(method, url, {
    body: sent,
    token: as.token,
    headers: { ...headers, ...(isSocket(route) && { Upgrade: "websocket" }) },
  });
  answer.webSocket?.accept();
  answer.webSocket?.close(1000);
  return { ...answer, what: `${url.slice(0, 200)} ${sent?.slice(0, 400)} -> ${answer.text.slice(0, 200)}` };
}

/** The ways to spoil each parameter of a request, and its body. */
async function spoilingsOf(name, route, scene) {
  const { parameters = [], requestBody } = descriptionOf(route);
  const schemas = (place) =>
    parameters.filter((one) => one.in === place).map((one) => [one.name, one.schema]);
  const texts = (names) => names.map((key) => [key, { type: "string" }]);
  const inPath = [...(scene.path ?? route).matchAll(/:(\w+)/g)].map(([, key]) => key);
  const parts = [
    ...new Map([...texts(inPath), ...schemas("path")]).entries().map(([key, one]) => [["params", key], one]),
    ...[...texts(Object.keys(scene.query)), ...schemas("query")].map(([key, one]) => [["query", key], one]),
    ...(requestBody ? [[["body"], requestBody.content["application/json"].schema]] : []),
  ];
  const all = requestBody ? [{ path: ["text"], value: '{"' }, UNKNOWN_FIELD] : [];
  for (const [at, schema] of parts) {
    const good = at.reduce((part, key) => part[key], scene);
    for (const { path, value } of await spoilings(`${name} ${at}`, good, schema, resolverFor(scene.game)))
      all.push({ path: [...at, ...path], value });
  }
  return all;
}

const BEFORE_HANDLER = /^request\.(invalid|unknown-field|not-json|no-route)/;
const UNKNOWN_FIELD = { path: ["body", "constructor"], value: 1 };

function expectExplained(error, what) {
  expect(error, what).toEqual({
    code: expect.any(String),
    message: expect.stringMatching(/\.$/),
    reason: expect.toSatisfy((reason) => reason in CATALOGUE),
    ...(error?.params && { params: expect.any(Object) }),
  });
}

async function stateOf({ as, watch }) {
  if (!watch) return null;
  const { text } = await as.get(watch);
  return text.replace(/"now":\d+/, "");
}

beforeEach(() => {
  Object.assign(env, { ADMIN_TOKEN: operator.token, RATE_LIMITS: "off" });
  mockPushService();
});

test("every route, socket, type of message and game has an example", () => {
  // Middleware, and the answer that there is no such route, are for any method and any path below some point.
  const routes = app.routes.filter(({ method, path }) => !(method === "ALL" && path.endsWith("/*")));
  const names = [...new Set(routes.map(({ method, path }) => `${method} ${path}`))].sort();
  expect(Object.keys(REQUESTS).sort()).toEqual(names);
  expect(Object.keys(MESSAGES).sort()).toEqual(names.filter(isSocket));
  expect(Object.values(MESSAGES).flatMap(Object.keys).sort()).toEqual(Object.keys(messageSchemas).sort());
  expect(Object.keys(GAMES)).toEqual(current.map(({ game }) => game.id));
});

describe("bad input never gets a 500, and a refusal is explained and changes nothing", () => {
  test.for(named(REQUESTS))("%s", async ([name, route, setUp]) => {
    const isRead = route.startsWith("GET");
    async function fresh() {
      const { params, query = {}, body, ...rest } = await setUp();
      const good = { params, query, body: descriptionOf(route).requestBody && (body ?? {}) };
      return { scene: { ...rest, ...good }, good, before: isRead ? null : await stateOf(rest) };
    }
    let { scene, good, before } = await fresh();
    for (const spoiling of await spoilingsOf(name, route, scene)) {
      const { status, body, what } = await send(route, { ...scene, ...spoil(good, spoiling) });
      expect(status, what).toBeLessThan(500);
      // Only a browser's list of players says who is asking, and no limit should be met.
      if (!spoiling.path.includes("players")) expect([401, 429], what).not.toContain(status);
      if (status >= 400 && route.includes("/api/")) expectExplained(body?.error, what);
      if (isRead || scene.lasts) continue;
      if (status < 400) ({ scene, good, before } = await fresh());
      else if (!BEFORE_HANDLER.test(body.error.reason)) expect(await stateOf(scene), what).toBe(before);
    }
    if (!isRead) expect(await stateOf(scene)).toBe(before);
    const { status, what } = await send(route, scene);
    expect(status, what).toBeLessThan(300);
  });
});

describe("a table's socket answers a bad message, stays open, and changes nothing if it refuses", () => {
  test.for(named(MESSAGES["GET /api/tables/:id/socket"]))("%s", async ([name, type, setUp]) => {
    async function fresh() {
      const { as, id, game, body } = await setUp();
      return { socket: await as.socket(id), game, good: { type, ...body } };
    }
    /** Not every message has an answer, so each is followed by one that has. */
    async function exchange(socket, text) {
      const [from, id] = [socket.messages.length, crypto.randomUUID()];
      socket.send(text);
      socket.send({ id });
      const { table } = await socket.heard((message) => message.id === id);
      const changed = table.revision !== socket.messages[from - 1].table.revision;
      return { answers: socket.messages.slice(from, -1), changed };
    }
    let { socket, game, good } = await fresh();
    const all = [
      ...(await spoilings(name, good, messageSchemas[type], resolverFor(game))),
      { path: ["constructor"], value: 1 },
    ];
    for (const spoiling of all) {
      const text = JSON.stringify(spoil(good, spoiling)) ?? '{"';
      const { answers, changed } = await exchange(socket, text);
      const { error } = answers.find((answer) => answer.type === "refused") ?? {};
      if (type === "move") expect(answers, text).toHaveLength(1);
      if (error) expectExplained(error, text);
      if (error)
        expect([changed, error.code], text).toEqual([false, expect.not.stringMatching(/^rate-limit$/)]);
      if (!changed) continue;
      socket.close();
      ({ socket, good } = await fresh());
    }
    const { answers } = await exchange(socket, good);
    expect(answers.map(({ ack }) => ack)).toEqual(type === "move" ? [good.id] : []);
    expect(socket.closedWith).toBeNull();
  });
});

test("a tournament's socket takes no message: it closes, and nothing changes", async () => {
  const scene = await REQUESTS["GET /api/tournaments/:id/socket"]();
  const before = await stateOf(scene);
  for (const message of ['{"type": "start"}', '{"', "", new Uint8Array(3)]) {
    const options = { token: scene.as.token, headers: { Upgrade: "websocket" } };
    const { webSocket } = await request("GET", `/api${scene.watch}/socket`, options);
    const closed = new Promise((resolve) => webSocket.addEventListener("close", resolve));
    webSocket.accept();
    webSocket.send(message);
    expect((await closed).code).toBe(1003);
  }
  expect(await stateOf(scene)).toBe(before);
});

test("deeply nested JSON is refused", async () => {
  const { id, ann } = await duel();
  const nest = "[".repeat(30_000) + "]".repeat(30_000);
  expect((await ann.post(`/tables/${id}/moves`, `{"id": "1", "move": ${nest}}`)).status).toBe(400);
  const nested = (depth) => `{"id": "1", "move": ${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect(await refusal(ann.post(`/tables/${id}/moves`, nested(32)))).toBe("400 invalid");
  expect(await refusal(ann.post(`/tables/${id}/moves`, nested(33)))).toBe("400 malformed");
  expect((await ann.post("/tables", `{"game": "spheres", "options": ${nest}}`)).status).toBe(400);
});

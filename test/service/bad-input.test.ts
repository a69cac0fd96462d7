import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { current } from "#games/list.ts";
import { CATALOGUE } from "#messages/catalogue.ts";
import { client, newPlayer, okay, refusal, request, stranger } from "./client.ts";
import { mockPushService } from "./push-service.ts";

const OPERATOR = "operator";
const NASTY = [
  "",
  " ",
  "\u0000",
  "\ud800",
  "__proto__",
  "constructor",
  "' OR 1=1 --",
  "%",
  "../..",
  "x".repeat(3000),
  "😀",
  "-1",
  "1e309",
  "NaN",
];

const junk = fc.oneof(
  fc.constantFrom(...NASTY, null, true, -1, 0.5, 2 ** 53, 1e308, [], {}, [[]]),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Values shaped like a JSON Schema, so that they get past the first check, with junk at any depth. */
function nearly(schema, document) {
  const deeper = (inner) => nearly(inner, document);
  if (schema?.$ref) return deeper(document.components.schemas[schema.$ref.split("/").at(-1)]);
  const choices = schema?.anyOf ?? schema?.oneOf;
  const shaped = () => {
    if (choices) return fc.oneof(...choices.map(deeper));
    if (schema?.enum || schema?.const !== undefined)
      return fc.constantFrom(...(schema.enum ?? [schema.const]));
    if (schema?.properties) {
      const fields = Object.fromEntries(
        Object.entries(schema.properties).map(([name, inner]) => [name, deeper(inner)]),
      );
      return fc.record(fields, { requiredKeys: schema.required ?? [] });
    }
    if (schema?.type === "array") return fc.array(deeper(schema.items), { maxLength: 5 });
    if (schema?.type === "integer" || schema?.type === "number") return fc.integer({ min: -1, max: 30 });
    return schema?.type === "boolean" ? fc.boolean() : fc.string({ maxLength: 12 });
  };
  return fc.oneof({ arbitrary: shaped(), weight: 5 }, junk);
}

async function tablesFor(player) {
  const guest = await newPlayer();
  return Promise.all(
    current.map(async ({ game }) => {
      const { id } = await player.create({
        game: game.id,
        seats: (game.id === "spheres" ? ["me", "open", "me", "me"] : ["me", "open"]).map((kind) => ({
          kind,
        })),
      });
      await okay(guest.join(id));
      return id;
    }),
  );
}

const inUrl = (value) =>
  encodeURIComponent(String(typeof value === "object" ? JSON.stringify(value) : value).toWellFormed());

test("generated bad input to every route never gets a 500, and a refusal changes nothing", {
  timeout: 300_000,
}, async () => {
  env.ADMIN_TOKEN = OPERATOR;
  env.RATE_LIMITS = "off";
  mockPushService();
  const document = await okay(stranger.get("/openapi.json"));
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, route]) => ({ path, method: method.toUpperCase(), ...route })),
  );
  const statuses = new Set();

  // The operator's come last, since a request that happens to be good can close the site.
  for (const { path, method, parameters = [], requestBody, tags } of routes.toSorted(
    (a, b) => Number(!!a.tags) - Number(!!b.tags),
  )) {
    await client(OPERATOR).patch("/admin/site", { closed: false });
    await client(OPERATOR).post("/admin/restore/finish");
    const player = await newPlayer();
    const ids = path.startsWith("/api/tables/{id}")
      ? await tablesFor(player)
      : [player.id, "spheres-solo", "players"];
    const snapshot = async (id) => [
      (await stranger.get(`/tables/${id}`)).body.revision,
      (await player.get("/me")).body,
    ];
    const input = fc.record({
      id: fc.constantFrom(...ids),
      values: fc.tuple(...parameters.map(({ schema }) => nearly(schema, document))),
      spoilId: fc.nat(7),
      body: requestBody
        ? fc.oneof(
            {
              arbitrary: nearly(requestBody.content["application/json"].schema, document).map(JSON.stringify),
              weight: 9,
            },
            fc.string(),
          )
        : fc.constant(undefined),
    });
    for (const { id, values, spoilId, body } of await fc.sample(input, {
      numRuns: method === "POST" && /(moves|tables)$/.test(path) ? 100 : 12,
      seed: 1,
    })) {
      let url = `${path}?`;
      for (const [i, parameter] of parameters.entries()) {
        const value = inUrl(["id", "part"].includes(parameter.name) && spoilId > 0 ? id : values[i]);
        url =
          parameter.in === "path"
            ? url.replace(`{${parameter.name}}`, () => value)
            : `${url}${parameter.name}=${value}&`;
      }
      const before = method === "GET" ? null : await snapshot(id);
      const answer = await request(method, url, { body, token: tags ? OPERATOR : player.token });
      const what = `${method} ${url.slice(0, 200)} ${body?.slice(0, 400)} -> ${answer.text.slice(0, 200)}`;
      statuses.add(answer.status);
      expect(answer.status, what).toBeLessThan(500);
      if (answer.status < 400) continue;
      expect(answer.body?.error, what).toEqual({
        code: expect.any(String),
        message: expect.stringMatching(/\.$/),
        reason: expect.toBeOneOf(Object.keys(CATALOGUE)),
        ...(answer.body.error.params && { params: expect.any(Object) }),
      });
      if (before) expect(await snapshot(id), what).toEqual(before);
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 403, 404, 409]));
  await client(OPERATOR).post("/admin/restore/finish");
  await client(OPERATOR).patch("/admin/site", { closed: false });
});

test("generated bad messages on a socket of each game are each answered, and a refusal changes nothing", async () => {
  env.RATE_LIMITS = "off";
  const document = await okay(stranger.get("/openapi.json"));
  const { properties, required } =
    document.paths["/api/tables/{id}/moves"].post.requestBody.content["application/json"].schema;
  const anything = nearly(
    { properties: { ...properties, type: { const: "move" } }, required: [...required, "type", "move"] },
    document,
  );
  const player = await newPlayer();
  for (const [i, id] of (await tablesFor(player)).entries()) {
    const move = nearly(document.components.schemas.GameMove.anyOf[i], document);
    const message = fc.oneof(
      {
        arbitrary: fc.record({ type: fc.constant("move"), id: fc.uuid(), move }).map(JSON.stringify),
        weight: 6,
      },
      { arbitrary: anything.map(JSON.stringify), weight: 3 },
      fc.string(),
    );
    const socket = await player.socket(id);
    const codes = new Set();
    for (const text of await fc.sample(message, { numRuns: 120, seed: 2 })) {
      const before = socket.messages.length;
      socket.send(text);
      const answer = await socket.heard((one, n) => n >= before && (one.type === "refused" || "ack" in one));
      codes.add(answer.error?.code);
      if (answer.type === "table") continue;
      expect(answer.error.message, text).toMatch(/\.$/);
      expect(answer.table.revision, text).toBe(socket.messages[before - 1].table.revision);
    }
    const byTheGame = codes.difference(new Set([undefined, "malformed", "invalid", "unknown-field"]));
    expect(byTheGame.size, "some moves got as far as the rules").toBeGreaterThan(0);
    expect(socket.closedWith).toBeNull();
  }
});

test("deeply nested JSON is refused", async () => {
  const player = await newPlayer();
  const [id] = await tablesFor(player);
  const nest = "[".repeat(30_000) + "]".repeat(30_000);
  expect((await player.post(`/tables/${id}/moves`, `{"id": "1", "move": ${nest}}`)).status).toBe(400);
  const nested = (depth) => `{"id": "1", "move": ${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect(await refusal(player.post(`/tables/${id}/moves`, nested(32)))).toBe("400 invalid");
  expect(await refusal(player.post(`/tables/${id}/moves`, nested(33)))).toBe("400 malformed");
  expect((await player.post("/tables", `{"game": "spheres", "options": ${nest}}`)).status).toBe(400);
});

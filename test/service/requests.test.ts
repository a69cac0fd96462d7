import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import staticHeaders from "../../client/public/_headers?raw";
import { newPlayer, okay, refusal, request, stranger } from "./client.ts";
import { alarmOf, bot, duel, ME, OPEN, stubOf } from "./tables.ts";

test("health gives the version", async () => {
  expect(await okay(stranger.get("/health"))).toEqual({
    ok: true,
    version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
  });
});

test("the OpenAPI document describes requests with the schemas that check them", async () => {
  const { openapi, paths, components } = await okay(stranger.get("/openapi.json"));
  expect(openapi).toBe("3.1.0");
  const { schema } = paths["/api/tables/{id}/moves"].post.requestBody.content["application/json"];
  expect(schema.additionalProperties).toBe(false);
  expect(JSON.stringify(components.schemas.SpheresMove)).toContain('"maximum":24');
});

describe("bad input gets its status and a sentence, and changes nothing", () => {
  const square = { square: 3 };
  test.each([
    ["malformed JSON", '{"id": "1", "move": ', "400 malformed", "JSON"],
    ["a list for a body", "[]", "400 invalid", "object"],
    ["an oversized body", { id: "1", move: { square: "x".repeat(65_536) } }, "413 too-large", "65536"],
    ["an unknown field", { id: "1", move: square, score: 9 }, "400 unknown-field", '"score"'],
    [
      "an unknown field in the move",
      { id: "1", move: { square: 3, colour: 1 } },
      "400 unknown-field",
      '"move.colour"',
    ],
    ["no id", { move: square }, "400 invalid", '"id"'],
    ["an id of 65 characters", { id: "x".repeat(65), move: square }, "400 invalid", "64"],
    ["no move", { id: "1" }, "400 invalid", '"move"'],
    ["a square off the board", { id: "1", move: { square: 25 } }, "400 invalid", '"move.square"'],
    ["a square that is text", { id: "1", move: { square: "3" } }, "400 invalid", '"move.square"'],
    ["someone else's seat", { id: "1", move: square, seat: 1 }, "403 not-allowed", "not your seat"],
    ["a seat whose turn it is not", { id: "1", move: square, seat: 2 }, "409 not-your-turn", "Red"],
    ["a stale version", { id: "1", move: square, version: 4 }, "409 stale-version", "moved on"],
    ["a move that the game refuses", { id: "1", move: { type: "end" } }, "422 not-alone", "every human seat"],
  ])("%s", async (_, body, expected, words) => {
    const { id, ann } = await duel();
    const before = await ann.table(id);
    const answer = await ann.post(`/tables/${id}/moves`, body);
    expect(await refusal(answer)).toBe(expected);
    expect(answer.body.error.message).toContain(words);
    expect(await ann.table(id)).toEqual({ ...before, now: expect.any(Number) });
  });

  test("a move out of turn, from a watcher and from nobody", async () => {
    const { id, bo } = await duel();
    expect(await refusal(bo.move(id, square))).toBe("409 not-your-turn");
    expect(await refusal((await newPlayer()).move(id, square))).toBe("403 not-allowed");
    expect(await refusal(stranger.move(id, square))).toBe("401 no-identity");
    expect((await bo.table(id)).version).toBe(0);
  });

  test.each([
    ["an unknown game", { game: "chess" }, "400 invalid"],
    ["an unknown option", { options: { size: 6 } }, "400 unknown-field"],
    ["an option out of range", { options: { turns: 100 } }, "400 invalid"],
    ["too few seats", { seats: [ME, OPEN] }, "400 invalid"],
    ["no seat of one's own", { seats: [bot(1), bot(1), bot(1), OPEN] }, "400 invalid"],
    ["a bot level that the game lacks", { seats: [ME, bot(5), bot(1), bot(1)] }, "400 invalid"],
    ["a negative deadline", { turnHours: -1 }, "400 invalid"],
  ])("a new table with %s", async (_, fields, expected) => {
    const ann = await newPlayer();
    expect(await refusal(ann.post("/tables", { game: "spheres", ...fields }))).toBe(expected);
    expect((await okay(ann.get("/me/tables"))).tables).toEqual([]);
  });

  test("an unknown table stores nothing", async () => {
    const ann = await newPlayer();
    for (const id of ["0000000000", "too-short", "%00"]) {
      expect(await refusal(ann.get(`/tables/${id}`))).toBe("404 no-such-table");
      expect(await refusal(ann.join(id))).toBe("404 no-such-table");
      expect(
        await refusal(request("GET", `/api/tables/${id}/socket`, { headers: { Upgrade: "websocket" } })),
      ).toBe("404 no-such-table");
    }
    const stored = await runInDurableObject(stubOf("0000000000"), (_, { storage }) =>
      storage.sql.exec("SELECT name FROM sqlite_master").toArray(),
    );
    expect(stored).toEqual([]);
    expect(await alarmOf("0000000000")).toBeNull();
  });

  test("an unknown route or method is JSON too", async () => {
    expect(await refusal(stranger.get("/nothing"))).toBe("404 not-found");
    expect(await refusal(stranger.delete("/health"))).toBe("404 not-found");
  });
});

test("a table's id is accepted as people type it", async () => {
  const { id, ann } = await duel();
  const typed = `${id.slice(0, 3)} ${id.slice(3, 6)}-${id.slice(6)}`
    .toLowerCase()
    .replaceAll("0", "O")
    .replaceAll("1", "l");
  expect((await ann.table(encodeURIComponent(typed))).id).toBe(id);
});

describe("pages", () => {
  test("the API, pages and static files all carry the same strict policy", async () => {
    for (const path of ["/api/health", "/api/nothing", "/t/0000000000"]) {
      const policy = (await request("GET", path)).headers.get("Content-Security-Policy");
      expect(policy).toMatch(
        /^default-src 'none'; script-src 'self' 'sha256-[\w+/]{43}='; style-src 'self';/,
      );
      expect(staticHeaders).toContain(`Content-Security-Policy: ${policy}\n`);
    }
  });

  test("every answer has an id of the server's choosing, and no header that static files lack", async () => {
    for (const path of ["/api/health", "/api/nothing", "/t/0000000000", "/assets/gone.js"]) {
      const { headers } = await request("GET", path, {
        headers: { "CF-Ray": "ray", "X-Request-Id": "mine" },
      });
      expect(Object.fromEntries(headers)).toEqual({
        "cache-control": path.startsWith("/t/") ? "private, no-store" : "no-store",
        "content-security-policy": expect.any(String),
        "content-type": expect.any(String),
        "referrer-policy": "same-origin",
        "x-content-type-options": "nosniff",
        "x-request-id": "ray",
      });
    }
  });

  test("a missing script is a 404, not a page", async () => {
    const { status, headers } = await request("GET", "/assets/gone.js");
    expect([status, headers.get("Content-Type")]).toEqual([404, expect.stringContaining("text/plain")]);
  });

  test("opening a table's link takes no seat", async () => {
    const ann = await newPlayer();
    const bo = await newPlayer();
    const { id, revision } = await ann.create();
    expect((await request("GET", `/t/${id}`, { token: bo.token })).text).toContain('<div id="app">');
    await bo.socket(id);
    expect(await bo.table(id)).toMatchObject({ revision, you: [] });
  });
});

// Every release's stored data and API, against today's code.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { createRandom } from "#games/contract/random.ts";
import { verifyReplay } from "#games/contract/verify.ts";
import { findListing } from "#games/list.ts";
import { fromFile, fromFragment } from "../../client/games/pool/practice/position-file.ts";
import { versions } from "../../client/games/pool/rules.ts";
import { ROOT } from "../../scripts/project.ts";
import { runNode } from "../cli/helpers.ts";
import { client, newPlayer } from "../program/client.ts";
import { play } from "../program/moves.ts";
import { Server } from "../support/server.ts";
import { breaks } from "./breaks.ts";

const env = { ADMIN_TOKEN: "operator" };
const releases = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

const empty = await Server.start({ env });
afterAll(() => empty.stop());
const document = await client(empty.url).get("/openapi.json");

test("there is a release to test against", () => expect(releases).toContain("0.1.0"));

describe.each(releases)("release %s", (release) => {
  const pathOf = (name) => join(import.meta.dirname, release, name);
  const read = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));
  const { players, recoveryCode, inPlay, answers } = read("install.json");

  async function start(options) {
    const server = await Server.start({ env, ...options });
    onTestFinished(() => server.stop());
    return server;
  }

  async function carryOn({ url }) {
    const seated = players.map(({ id, token }) => ({ id, ...client(url, token) }));
    for (const [path, answer] of Object.entries(answers))
      expect(await seated[0].get(path), path).toMatchObject(answer);
    expect((await client(url).post("/devices", { code: recoveryCode })).player.id).toBe(players[0].id);
    for (const id of inPlay) expect((await play(id, seated, createRandom(id))).status).toBe("finished");
  }

  test("its data folder opens whole, and its games play on to the end", async () => {
    await carryOn(await start({ archive: pathOf("data.tar.gz") }));
  });

  test("its backup restores whole, and its games play on to the end", async () => {
    const server = await start();
    const restore = [join(ROOT, "scripts/parlour.ts"), "restore", server.url, pathOf("backup.jsonl")];
    expect(await runNode(restore, { env: { ...process.env, ...env } })).toMatchObject({ status: 0 });
    await carryOn(server);
  });

  test("its replays verify", () => {
    const replays = Object.entries(answers).filter(([path]) => path.endsWith("/replay"));
    expect(new Set(replays.map(([, { game }]) => game)).size).toBeGreaterThanOrEqual(4);
    for (const [path, replay] of replays)
      expect(verifyReplay(findListing(replay.game, replay.rules).game, replay), path).toMatchObject({
        ok: true,
      });
  });

  test("its pool positions open, from a file and from a link", () => {
    const { layout, file, link } = read("position.json");
    const [rules] = versions;
    expect([fromFile(Buffer.from(file), rules).value, fromFragment(link, rules).value]).toEqual([
      layout,
      layout,
    ]);
  });

  test("a program written against its API still works", () => {
    expect(breaks(read("openapi.json"), document)).toEqual([]);
  });
});

describe("a change to the API", () => {
  const newTable = ({ paths }) => paths["/api/tables"].post.requestBody.content["application/json"].schema;
  const schema = ({ components }, name) => components.schemas[name];
  const makeOptional = ({ required }, field) => required.splice(required.indexOf(field), 1);
  const after = (change) => {
    const changed = structuredClone(document);
    change(changed);
    return breaks(document, changed).join("\n");
  };

  test.each([
    ["GET /api/me is gone", (api) => delete api.paths["/api/me"].get],
    ["now needs seats", (api) => newTable(api).required.push("seats")],
    ["turnHours has a lower maximum", (api) => newTable(api).properties.turnHours.maximum--],
    ["turnHours has another default", (api) => newTable(api).properties.turnHours.default--],
    ["game has lost a value", (api) => newTable(api).properties.game.enum.pop()],
    ["turns is gone", (api) => delete schema(api, "SpheresOptions").properties.turns],
    ["version is gone", (api) => delete schema(api, "Table").properties.version],
    ["may lack rematch", (api) => makeOptional(schema(api, "Table"), "rematch")],
    [
      "name may have another type",
      (api) => Object.assign(schema(api, "Player").properties.name, { type: ["string", "null"] }),
    ],
    ["socket", (api) => schema(api, "ClientMessage").anyOf.shift()],
  ])("is caught: %s", (words, change) => expect(after(change)).toContain(words));

  test("that only adds is allowed", () => {
    const adding = (api) => {
      newTable(api).properties.game.enum.push("darts");
      newTable(api).properties.theme = { type: "string" };
      schema(api, "Table").properties.theme = { type: "string" };
      schema(api, "Table").required.push("theme");
    };
    expect(after(adding)).toBe("");
  });
});

test("a replay's scores and details have no new field, which release 0.1.0's verifier would refuse", async () => {
  const player = await newPlayer(empty.url);
  const { id } = await player.post("/tables", { game: "pool", options: { mode: "practice" } });
  await player.post(`/tables/${id}/moves`, { id: "1", move: { type: "rerack" } });
  const [{ detail }] = (await player.get(`/tables/${id}/replay`)).moves;
  expect(Object.keys(detail).sort().join(" ")).toBe("balls call colours frames inHand mode over racks turn");
  const other = await player.post("/tables", { game: "spheres" });
  await player.post(`/tables/${other.id}/resign`);
  expect((await player.get(`/tables/${other.id}/replay`)).scores).toEqual([
    { seat: 0, unranked: expect.any(String) },
  ]);
});

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { messageOf, requestFor } from "../../client/net/api.ts";
import { ROOT } from "../../scripts/project.ts";

test("a request's parameters are escaped, and those not given are left out", () => {
  const input = { param: { id: "a/b?" }, query: { cursor: undefined, period: "a&b" }, token: "secret" };
  expect(requestFor("GET /leaderboards/:id", input)).toEqual([
    "/api/leaderboards/a%2Fb%3F?period=a%26b",
    { method: "GET", headers: { Authorization: "Bearer secret" } },
  ]);
});

const RIGHT = [
  '(await api("GET /me")).player.name.trim();',
  'api("PATCH /me", { json: { name: "Ann" } });',
  'api("GET /tables/:id", { param: { id: "a" } });',
];
const WRONG = [
  'api("GET /mee");',
  'api("PUT /me");',
  'api("GET /tables/:id");',
  'api("POST /players");',
  'api("PATCH /me", { json: { name: 1 } });',
  'api("PATCH /me", { json: { name: "Ann", nickname: "A" } });',
  'api("GET /leaderboards/:id", { param: { id: "a" }, query: { period: "year" } });',
  '(await api("GET /me")).player.email;',
  '(await api("DELETE /me")).player;',
];

test("a wrong path, method, parameter, body or field of an answer is a type error", () => {
  const tsc = (project) =>
    spawnSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", project], {
      encoding: "utf8",
    }).stdout;
  tsc(ROOT);
  const folder = mkdtempSync(join(ROOT, "dist/requests-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const lines = ['import { api } from "../../client/net/api.ts";', ...RIGHT, ...WRONG];
  writeFileSync(join(folder, "requests.ts"), lines.join("\n"));
  const config = { extends: "../../client/tsconfig.json", include: ["."], exclude: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const refused = Array.from(tsc(folder).matchAll(/requests\.ts\((\d+),/g), ([, line]) => lines[line - 1]);
  expect([...new Set(refused)]).toEqual(WRONG);
});

test("only a failure to fetch is blamed on the connection", () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  expect(messageOf(new TypeError("Failed to fetch dynamically imported module"))).toContain("connection");
  expect(messageOf(new TypeError("seat is undefined"))).toContain("Something went wrong on this page");
});

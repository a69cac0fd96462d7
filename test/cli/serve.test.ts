import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/project.ts";
import { processes } from "../support/processes.ts";
import { Server, type ServerOptions } from "../support/server.ts";
import { echoBuild } from "./echo-build.ts";
import { folderWith, runNode } from "./helpers.ts";

const ECHO = { PARLOUR_BUILD: await echoBuild(), ADMIN_TOKEN: "" };
const PATIENTLY = { timeout: 15_000 };

async function start(options?: ServerOptions) {
  const server = await Server.start(options);
  onTestFinished(() => server.stop());
  return server;
}

const echo = async (server: Server) => (await fetch(`${server.url}/api/echo`)).json();
const groupOf = (server: Server) => processes().filter(({ group }) => group === server.pid);
const workerdOf = (server: Server) => groupOf(server).find(({ name }) => name.endsWith("workerd"))!;

test("it serves the client, and players outlive SIGKILL of the whole group", async () => {
  const server = await start();
  expect(await (await fetch(server.url)).text()).toMatch(/<script [^>]*data-src="\/assets\/index-[\w-]+\.js/);
  const created = await fetch(`${server.url}/api/players`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name: "Ada" }),
  });
  const { token } = await created.json();

  await server.restart();
  const me = await fetch(`${server.url}/api/me`, { headers: { authorization: `Bearer ${token}` } });
  expect((await me.json()).player.name).toBe("Ada");
});

test("by default it limits rates, and makes a private operator's token that it keeps", async () => {
  const server = await start({ rateLimits: true, env: ECHO });
  const file = join(server.data, "admin-token");
  const adminToken = readFileSync(file, "utf8").trim();
  expect(adminToken).toMatch(/^[\w-]{43}$/);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await server.restart();
  expect(await echo(server)).toMatchObject({ adminToken, limiter: true, rateLimits: null });
  expect(server.log).not.toContain(adminToken);
});

test("ADMIN_TOKEN and --no-rate-limit reach the Worker", async () => {
  const server = await start({ env: { ...ECHO, ADMIN_TOKEN: "sesame" } });
  expect(await echo(server)).toMatchObject({ adminToken: "sesame", limiter: false, rateLimits: "off" });
  expect(existsSync(join(server.data, "admin-token"))).toBe(false);
});

test.each(["SIGINT", "SIGTERM", "SIGKILL"])("%s to Node alone leaves nothing running", async (signal) => {
  const server = await start({ env: ECHO });
  expect(workerdOf(server)).toBeDefined();
  process.kill(server.pid, signal);
  await expect.poll(() => groupOf(server), PATIENTLY).toEqual([]);
});

test("it answers again after workerd crashes", async () => {
  const server = await start({ env: ECHO });
  process.kill(workerdOf(server).pid, "SIGKILL");
  await expect.poll(() => echo(server), PATIENTLY).toHaveProperty("url");
});

describe("a mistake gets one line and a failing exit", () => {
  async function expectComplaint(args: string[], complaint: string) {
    const result = await runNode([join(ROOT, "scripts/parlour.ts"), ...args], { cwd: folderWith() });
    expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^parlour: .*\n$/) });
    expect(result.stderr).toContain(complaint);
  }

  test.each([
    [["dance"], 'no command "dance"'],
    [["serve", "--prot", "1"], "Unknown option '--prot'"],
    [["serve", "--port"], "argument missing"],
    [["serve", "--port", "-1"], "--port"],
    [["serve", "--port", "eighty"], 'not "eighty"'],
    [["serve", "--port", "65536"], "0 to 65535"],
    [["serve", "--host", ""], "--host takes an address"],
    [["serve", "now"], "Unexpected argument 'now'"],
  ])("%j", expectComplaint);

  test("a data folder that cannot be written", async () => {
    const data = join(folderWith({ file: "" }), "file", "data");
    await expectComplaint(
      ["serve", "--port", "0", "--data", data],
      `Cannot write to the data folder ${data}`,
    );
  });

  test("a port or a data folder that another server has, which carries on", async () => {
    const server = await start({ env: ECHO });
    const { port } = new URL(server.url);
    await expectComplaint(["serve", "--port", port], `Port ${port} is in use`);
    await expectComplaint(["serve", "--port", "0", "--data", server.data], "Another Parlour is using");
    expect(await echo(server)).toHaveProperty("url");
  });
});

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { build } from "../../scripts/build/build.ts";
import { chooseAccount } from "../../scripts/deploy/account.ts";
import { signIn } from "../../scripts/deploy/cloudflare.ts";
import { planDeploy } from "../../scripts/deploy/plan.ts";
import { readSettings, settingsFor } from "../../scripts/deploy/settings.ts";
import { NO_CALLS_HOME, ROOT } from "../../scripts/project.ts";
import { ACCOUNT, mockCloudflare } from "./cloudflare.ts";
import { folderWith, runNode } from "./helpers.ts";
import firstRelease from "./uploaded-by-0.1.0.json" with { type: "json" };

vi.setConfig({ testTimeout: 180_000 });

const BUILD = await build();
const COMMAND = [join(ROOT, "scripts/parlour.ts"), "deploy"];
const SHOP = { bindings: [{ name: "DB", type: "d1", database_id: "orders" }] };

const bindingOf = (worker, name) => worker.bindings.find((one) => one.name === name);

async function setUp() {
  const cloudflare = await mockCloudflare();
  const { account, install } = cloudflare;
  const env = {
    PATH: process.env.PATH,
    HOME: folderWith(),
    PARLOUR_BUILD: BUILD,
    ...NO_CALLS_HOME,
    ...cloudflare.env,
  };
  async function deploy(flags = [], options = {}) {
    const ran = await runNode([...COMMAND, ...flags], { ...options, env: { ...env, ...options.env } });
    expect(account.unknown, ran.stdout + ran.stderr).toEqual([]);
    return ran;
  }
  function installFirstRelease(more = {}) {
    account.databases.push({ name: "parlour", uuid: "database-1", num_tables: 16 });
    install("parlour", firstRelease, { secrets: { ADMIN_TOKEN: "the old token" }, ...more });
  }
  return { ...cloudflare, env, deploy, installFirstRelease };
}

describe("with the real Wrangler", () => {
  test("a first deploy from inside another Worker's project makes a Parlour, and leaves that Worker alone", async () => {
    const written = readFileSync(join(ROOT, "wrangler.toml"), "utf8");
    const { account, install, deploy } = await setUp();
    install("shop", SHOP);
    const project = folderWith({
      "wrangler.jsonc": '{ "name": "shop", "compatibility_date": "2026-01-01" }',
    });
    const release = join(project, "node_modules/parlour/dist/release");
    cpSync(BUILD, release, { recursive: true });

    const env = { PARLOUR_BUILD: release, TMPDIR: project, CLOUDFLARE_ENV: "staging" };
    const { status, stdout, stderr } = await deploy([], { cwd: project, env });
    expect(status, stderr).toBe(0);
    expect(stdout.split("\n")[0]).toBe(
      `Creating the Worker "parlour", with the database "parlour", on account "The Club" (${ACCOUNT}).`,
    );
    expect(stdout).toContain("Parlour is at https://parlour.club.workers.dev\n");
    expect([...account.workers.keys()]).toEqual(["shop", "parlour"]);
    expect(account.changes.filter((change) => change.includes("shop"))).toEqual([]);

    const worker = account.workers.get("parlour");
    expect(worker.secrets.ADMIN_TOKEN).toMatch(/^[\w-]{43}$/);
    expect(stdout).toContain(worker.secrets.ADMIN_TOKEN);
    expect(worker.bindings.map(({ name }) => name).sort()).toEqual([
      "ARCHIVES",
      "ASSETS",
      "COURIERS",
      "DB",
      "LIMITER",
      "MATCHMAKERS",
      "METER",
      "TABLES",
      "TOURNAMENTS",
    ]);
    expect(worker.modules.filter((name) => name.endsWith(".sql"))).toHaveLength(
      readdirSync(join(ROOT, "migrations")).length - 1,
    );
    expect(worker.files).toEqual(expect.arrayContaining(["/index.html", "/sw.js"]));
    expect(worker.observability).toMatchObject({ enabled: true, logs: { invocation_logs: false } });
    expect(readFileSync(join(ROOT, "wrangler.toml"), "utf8")).toBe(written);
  });

  test("an install from 0.1.0 is upgraded with its data and token, and a second install shares nothing with it", async () => {
    const { account, deploy, installFirstRelease } = await setUp();
    installFirstRelease();
    const { status, stdout, stderr } = await deploy();
    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(/^Upgrading the Worker "parlour"/);
    expect(stdout).not.toContain("operator's token");
    const first = account.workers.get("parlour");
    expect(first.modules).toContain("index.js");
    expect(first.secrets).toEqual({ ADMIN_TOKEN: "the old token" });
    expect(bindingOf(first, "DB")).toMatchObject({ database_id: "database-1" });
    for (const name of ["TABLES", "COURIERS"])
      expect(bindingOf(first, name)).toEqual(bindingOf(firstRelease, name));
    expect(first.exports).toMatchObject(firstRelease.exports);
    expect(account.databases).toHaveLength(1);

    account.changes.length = 0;
    expect((await deploy(["--name", "school"])).stdout).toContain(
      "Parlour is at https://school.club.workers.dev\n",
    );
    const second = account.workers.get("school");
    expect(account.databases[1]).toMatchObject({ name: "school", uuid: bindingOf(second, "DB").database_id });
    expect(bindingOf(second, "LIMITER").namespace_id).not.toBe(bindingOf(first, "LIMITER").namespace_id);
    expect(second.secrets.ADMIN_TOKEN).toMatch(/^[\w-]{43}$/);
    expect(account.changes.filter((change) => change.includes("parlour"))).toEqual([]);
  });

  test("a deploy that fails part way says how far it got, and the same command finishes it", async () => {
    const { account, deploy, installFirstRelease } = await setUp();
    installFirstRelease();
    const replaceToken = () => deploy(["--new-admin-token"]);
    account.refused = ["PUT /workers/scripts/:name"];
    const notUploaded = await replaceToken();
    expect([notUploaded.status, notUploaded.stdout.includes("Parlour is")]).toEqual([1, false]);
    expect(notUploaded.stderr).toContain("The deploy did not finish.");

    account.refused = ["PUT /workers/scripts/:name/secrets"];
    const noToken = await replaceToken();
    expect([noToken.status, noToken.stdout.includes("operator's token")]).toEqual([1, false]);
    expect(noToken.stderr).toContain("The site is deployed, but the operator's token could not be set.");

    account.refused = [];
    const { stdout } = await replaceToken();
    expect(stdout).toContain(`again:\n${account.workers.get("parlour").secrets.ADMIN_TOKEN}\n`);
  });

  // util-linux's `script` gives the command a terminal.
  test.runIf(process.platform === "linux")("answering No is reported as cancelled", async () => {
    const { account, env, installFirstRelease } = await setUp();
    installFirstRelease({ from: "api" });
    const line = '"$NODE" --no-warnings "$PARLOUR" deploy --new-admin-token';
    const child = spawn("script", ["-qec", line, "/dev/null"], {
      env: { ...env, NODE: process.execPath, PARLOUR: COMMAND[0] },
    });
    onTestFinished(() => void child.kill());
    const closed = once(child, "close");
    let shown = "";
    child.stdout.on("data", (data) => {
      shown += data;
    });
    await vi.waitFor(() => expect(shown).toContain("Would you like to continue?"), 60_000);
    child.stdin.write("n");
    expect(await closed).toEqual([1, null]);
    expect(shown).toContain("The deploy was cancelled.");
    expect([shown.includes("Parlour is"), account.changes]).toEqual([false, []]);
  });
});

test.each([
  [["--name", "../shop"], {}, "A name is up to 54"],
  [[], { WRANGLER_CI_OVERRIDE_NAME: "shop" }, 'can deploy only to the Worker "shop"'],
  [[], { CLOUDFLARE_API_TOKEN: undefined }, "You are not signed in"],
  [["--name", "shop"], {}, `The Worker "shop" on account "The Club" (${ACCOUNT}) is not a Parlour.`],
])("deploy %j with %j changes nothing", async (flags, env, complaint) => {
  const { account, install, deploy } = await setUp();
  install("shop", SHOP);
  const { status, stderr } = await deploy(flags, { env });
  expect([status, account.changes]).toEqual([1, []]);
  expect(stderr).toContain(complaint);
});

describe("before anything is changed", () => {
  async function plan(arrange, name = "parlour") {
    const cloudflare = await setUp();
    arrange(cloudflare);
    vi.stubEnv("CLOUDFLARE_API_BASE_URL", cloudflare.env.CLOUDFLARE_API_BASE_URL);
    vi.stubEnv("CLOUDFLARE_ACCOUNT_ID", "");
    onTestFinished(() => void vi.unstubAllEnvs());
    const read = await signIn({ ask: () => ({ ok: true, stdout: '{ "token": "mock" }' }) });
    return planDeploy(read, await chooseAccount(read), settingsFor(name, readSettings()));
  }

  test.each([
    ["has no workers.dev subdomain", ({ account }) => Object.assign(account, { subdomain: null })],
    ["is not a Parlour", ({ install }) => install("parlour", { bindings: [] })],
    ["is already in use", ({ account }) => account.databases.push({ name: "parlour", num_tables: 3 })],
    ["has been deleted", ({ install }) => install("parlour", firstRelease)],
    ["Set CLOUDFLARE_ACCOUNT_ID", ({ account }) => account.accounts.push({ id: "1", name: "Work" })],
    ["Not allowed", ({ account }) => account.refused.push("GET /workers/scripts/:name/settings")],
  ])("it stops with: %s", async (complaint, arrange) => {
    await expect(plan(arrange)).rejects.toThrow(complaint);
  });

  test("an empty database from a failed deploy, and the Deploy button's empty Worker, are taken over", async () => {
    const planned = await plan(({ account, install }) => {
      account.databases.push({ name: "parlour", num_tables: 0 });
      install("parlour", { bindings: [] });
      vi.stubEnv("WRANGLER_CI_OVERRIDE_NAME", "parlour");
    });
    expect(planned).toMatchObject({ upgrade: false, hasToken: false });
  });

  test("a Parlour under another name keeps the database that it has", async () => {
    const { settings } = await plan(({ account, install }) => {
      account.databases.push({ name: "parlour", uuid: "database-1" });
      install("games", firstRelease);
    }, "games");
    expect(settings.d1_databases).toMatchObject([{ binding: "DB", database_id: "database-1" }]);
  });
});

test("git ignores the backup that the docs describe", () => {
  const folder = folderWith({ ".gitignore": readFileSync(join(ROOT, ".gitignore"), "utf8") });
  const git = (...args) => spawnSync("git", args, { cwd: folder, encoding: "utf8" }).stdout;
  git("init");
  expect(git("check-ignore", "parlour.jsonl", "README.md", "test/released/1.0.0/backup.jsonl")).toBe(
    "parlour.jsonl\n",
  );
});

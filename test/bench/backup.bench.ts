import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "../../scripts/project.ts";
import { newPlayer } from "../program/client.ts";
import { processes } from "../support/processes.ts";
import { Server } from "../support/server.ts";
import { timed } from "./measure.ts";

export const description = "Backing up ten times the tables, with 1,024 descriptors (Linux only)";
export const long = false;

const FEW = 60;
const DESCRIPTORS = 1024;
const env = { ADMIN_TOKEN: "operator" };
/** Memory is the same if it is within what two runs of the same work differ by. */
const SAME = { atMost: 1.1 };
const PRINT_PEAK =
  "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";

/** Runs the command, and gives its peak memory in MB. */
async function parlour(...args) {
  const child = spawn(process.execPath, ["--import", PRINT_PEAK, join(ROOT, "scripts/parlour.ts"), ...args], {
    env: { ...process.env, ...env },
  });
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  if (status !== 0) throw new Error(errors);
  return Number(output.trim().split("\n").at(-1)) / 1024;
}

/** All at once, and none is tried again. */
async function makeTables(server, count) {
  const players = await Promise.all(Array.from({ length: count / FEW }, () => newPlayer(server.url)));
  const made = Array.from({ length: count }, async (_, i) => {
    const headers = { Authorization: `Bearer ${players[i % players.length].token}` };
    const response = await fetch(`${server.url}/api/tables`, {
      method: "POST",
      headers,
      body: '{"game": "pool"}',
    });
    if (response.status !== 201) throw new Error(await response.text());
    await response.arrayBuffer();
  });
  await Promise.all(made);
}

/** From a restart, so that every table is asleep, as most of a real install's are. */
async function backUp(server, file) {
  await server.restart();
  const { pid } = processes().find(({ group, name }) => group === server.pid && name === "workerd");
  const cpuMs = () => Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
  // This sets the peak back to the present size.
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  const before = cpuMs();
  let [descriptors, commandMb] = [0, 0];
  const watch = setInterval(() => {
    descriptors = Math.max(descriptors, readdirSync(`/proc/${pid}/fd`).length);
  }, 20);
  const ms = await timed(async () => {
    commandMb = await parlour("backup", server.url, file);
  }).finally(() => clearInterval(watch));
  const serverMb = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
  return { ms, cpuMs: cpuMs() - before, commandMb, serverMb, descriptors };
}

/**
 * V8 leaves garbage for as long as memory is plentiful, and 60 tables are fewer than the server keeps awake. Without
 * those two effects, what is left is what the backup itself holds.
 */
async function measureHeld(report) {
  const flags = { MINIFLARE_WORKERD_V8_FLAGS: "--gc-global --max-semi-space-size=1" };
  const server = await Server.start({ env: { ...env, ...flags }, descriptors: DESCRIPTORS });
  try {
    const file = (name) => join(server.data, "..", name);
    await makeTables(server, 3 * FEW);
    const few = await backUp(server, file("few.jsonl"));
    for (let n = 0; n < 3; n++) await makeTables(server, 9 * FEW);
    const many = await backUp(server, file("many.jsonl"));
    report({ label: `${3 * FEW} tables, garbage collected: the server`, value: few.serverMb, unit: "MB" });
    const value = many.serverMb / few.serverMb;
    report({ label: `${30 * FEW} tables, against that`, value, unit: "times", target: SAME });
  } finally {
    await server.stop();
  }
}

export async function run(report) {
  const servers = [];
  try {
    for (let n = 0; n < 2; n++) servers.push(await Server.start({ env, descriptors: DESCRIPTORS }));
    const [from, to] = servers;
    const file = join(from.data, "..", "backup.jsonl");
    await makeTables(to, FEW);
    const few = await backUp(to, file);
    await to.stop();
    await makeTables(from, 10 * FEW);
    const many = await backUp(from, file);
    for (const [label, key, unit, target] of [
      ["time", "ms", "ms", { atMost: 10 }],
      ["the server's processor time", "cpuMs", "ms", { atMost: 10 }],
      ["the command's memory", "commandMb", "MB", SAME],
      ["the server's memory", "serverMb", "MB", SAME],
    ]) {
      report({ label: `${FEW} tables: ${label}`, value: few[key], unit });
      report({
        label: `${10 * FEW} tables, against that`,
        value: many[key] / few[key],
        unit: "times",
        target,
      });
    }
    report({
      label: "Most descriptors open",
      value: many.descriptors,
      unit: "files",
      target: { atMost: DESCRIPTORS - 1 },
    });
    const empty = await Server.start({ env, descriptors: DESCRIPTORS });
    servers.push(empty);
    report({
      label: `Restoring ${10 * FEW} tables`,
      value: await timed(() => parlour("restore", empty.url, file)),
      unit: "ms",
    });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
  await measureHeld(report);
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { client } from "../program/client.ts";
import { median, timed, usage } from "./measure.ts";
import { parlourRig } from "./rigs/parlour.ts";
import { TURNS } from "./rigs/rig.ts";
import { wrappedBuild } from "./rigs/wrapped.ts";

export const description =
  "What a script that does its worst can spend, and what it does to a bystander (Linux only)";
export const long = false;

const FREE_ROWS = 100_000;
/** With the share of a day's rows that each may have, in percent. */
const SCRIPTS = [
  { who: "One player", players: 1, share: 10 },
  { who: "Eight players at one address", players: 8, share: 50 },
];
const BYSTANDER_PACE_MS = 300;
/** At the rates allowed, an allowance lasts some minutes. The opening is its busiest part, since every burst is unspent. */
const [OPENING_MS, REST_MS] = [20_000, 80_000];

/** The times of a bystander's moves, at a person's quickest pace, until `done` settles. */
async function bystander(rig, done) {
  let isDone = false;
  void done.finally(() => (isDone = true));
  const times = [];
  while (!isDone) {
    const table = await rig.openTable();
    for (let n = 0; n < 4 * TURNS && !isDone; n++)
      times.push((await Promise.all([timed(table.move), sleep(BYSTANDER_PACE_MS)]))[0]);
    table.close();
  }
  return times;
}

async function measure(folder, { who, players, share }, report) {
  const rig = await parlourRig({ rateLimits: true, env: { PARLOUR_BUILD: folder } });
  const written = () => client(rig.server.url).get("/written");
  let script = null;
  try {
    await bystander(rig, sleep(5000));
    const usual = median(await bystander(rig, sleep(12_000)));
    const before = await written();
    const path = join(import.meta.dirname, "rigs/greedy-script.ts");
    script = spawn(process.execPath, [path, new URL(rig.server.url).port, `${players}`], {
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    });
    const exit = once(script, "exit");
    const [began, idle] = [performance.now(), usage(rig.server)];
    const opening = await bystander(rig, sleep(OPENING_MS));
    const during = median([...opening, ...(await bystander(rig, sleep(REST_MS)))]);
    const busy = (usage(rig.server).ms - idle.ms) / (performance.now() - began);
    report({ label: `${who}: a bystander's usual move`, value: usual, unit: "ms" });
    report({
      label: "  meanwhile, against that",
      value: during / usual,
      unit: "times",
      target: { atMost: 2 },
    });
    report({ label: "  in the first 20 s alone", value: median(opening) / usual, unit: "times" });
    report({ label: "  of the time, the server is busy", value: 100 * busy, unit: "%" });
    await client(rig.server.url).get("/hurry");
    script.send("hurry");
    if ((await exit)[0] !== 0) throw new Error("The script was never stopped by its allowance.");
    const after = await written();
    const [objects, d1] = [after.objects - before.objects, after.d1 - before.d1];
    for (const [where, rows] of Object.entries({ objects, D1: d1 }))
      report({
        label: `  of a day's rows in ${where}, the bystander's included`,
        value: (100 * rows) / FREE_ROWS,
        unit: "%",
        target: { atMost: share },
      });
  } finally {
    script?.kill();
    await rig.stop();
  }
}

export async function run(report) {
  const folder = await wrappedBuild(new URL("rigs/counting-worker.js", import.meta.url));
  try {
    for (const script of SCRIPTS) await measure(folder, script, report);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

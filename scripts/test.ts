// Usage: npm test [-- STEP...]. Runs the named steps, or all but the slow one.

import { join } from "node:path";
import { findBrowser, NO_BROWSER } from "./browser.ts";
import { build } from "./build/build.ts";
import { exitWith, Failure } from "./launcher/failure.js";
import { findTextFaults } from "./lint/text.ts";
import { ROOT } from "./project.ts";
import { runTool } from "./tools.ts";

type Verdict = "passed" | "failed" | "skipped";

const OTHER_PROJECTS = [
  "client/tsconfig.json",
  "client/service-worker/tsconfig.json",
  "scripts/tsconfig.json",
];

const verdict = (passed: boolean): Verdict => (passed ? "passed" : "failed");

async function lint(): Promise<Verdict> {
  const passes = [
    await runTool("biome", ["check", "--error-on-warnings"]),
    await runTool("knip", []),
    await lintText(),
  ];
  return verdict(passes.every(Boolean));
}

async function lintText(): Promise<boolean> {
  const faults = await findTextFaults();
  if (!(await runTool("lingui", ["check", "sync", "--clean", "--overwrite", "--workers", "1"])))
    faults.push("The catalogues are out of date. Run: npm run messages");
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}

async function types(): Promise<Verdict> {
  const check = (project: string) => runTool("tsc", ["--project", project]);
  // Checking the Worker also writes its declarations, from which the client's requests are typed.
  const worker = await check("tsconfig.json");
  const others = await Promise.all(OTHER_PROJECTS.map(check));
  return verdict(worker && others.every(Boolean));
}

async function vitest(project: string): Promise<Verdict> {
  await pinBuild();
  return verdict(await runTool("vitest", ["run", "--project", project]));
}

async function browser(project: string): Promise<Verdict> {
  if (!findBrowser()) {
    console.error(NO_BROWSER);
    return process.env.CI ? "failed" : "skipped";
  }
  await pinBuild();
  return verdict(await runTool("playwright", ["test", "--config", "test/browser", "--project", project]));
}

async function slow(): Promise<Verdict> {
  const [inNode, inBrowser] = [await vitest("slow"), await browser("slow")];
  return inNode === "passed" ? inBrowser : inNode;
}

async function pinBuild(): Promise<Verdict> {
  process.env.PARLOUR_BUILD = await build();
  return "passed";
}

const STEPS = new Map([
  ["lint", lint],
  ["types", types],
  ["build", pinBuild],
  ["node", () => vitest("node")],
  ["workerd", () => vitest("workerd")],
  ["browser", () => browser("quick")],
  ["slow", slow],
]);

async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !STEPS.has(name));
  if (unknown) throw new Failure(`There is no step "${unknown}". Try: ${[...STEPS.keys()].join(", ")}.`);

  // The tests start Miniflare and Wrangler dozens of times.
  process.env.NODE_COMPILE_CACHE ??= join(ROOT, "node_modules/.cache/node");
  const summary: string[] = [];
  for (const [name, step] of STEPS) {
    if (names.length > 0 ? !names.includes(name) : name === "slow") continue;
    console.error(`\n== ${name}`);
    const start = performance.now();
    const result = await step();
    const seconds = (performance.now() - start) / 1000;
    summary.push(`${name.padEnd(8)} ${result.padEnd(8)} ${seconds.toFixed(1).padStart(5)} s`);
    if (result === "failed") process.exitCode = 1;
  }
  console.error(`\n${summary.join("\n")}`);
}

await main(process.argv.slice(2)).catch(exitWith);
